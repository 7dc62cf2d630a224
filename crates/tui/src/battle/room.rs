//! The screen of a visit to a room.

use sanpan_battle::{Cue, Nickname, Phase, RoomView, Summary, Verdict};
use sanpan_client::battle::{
    Entrance, RoomCommand, RoomEffect, RoomRequest, Venue, Visit, awaited_text, match_name,
    news_text, ranking_controls, standing_name, standing_parts, team_name, verdict_text,
};
use sanpan_client::contest::Lesson;
use sanpan_client::fresh_seed;
use sanpan_client::solo::RESULT_DELAY;
use sanpan_grid::Millis;
use sanpan_play::t;

use super::contest::ContestPage;
use super::lobby;
use super::play::MatchPage;
use super::race::RacePage;
use crate::shell::{Route, Screen, Shell};
use crate::solo::confetti;
use crate::ui::{Button, Card, Key, Ui, bold, ink};

/// How often the clocks are drawn anew.
const TICK: Millis = Millis(100);

pub(super) struct RoomScreen {
    visit: Visit,
    play: MatchPage,
    race: RacePage,
    contest: ContestPage,
    /// When the latest ranking may show.
    ranking_at: Millis,
}

/// The player's name, which is invented for one who has none.
pub(super) fn nickname(shell: &mut Shell) -> Nickname {
    let language = shell.language();
    shell.profile.change_battle(|battle| battle.name(language, fresh_seed()))
}

/// Opens a room in this process, which bots fill.
pub(crate) fn against_bots(shell: &mut Shell) {
    match RoomScreen::new(Venue::Local.by(Entrance::Create), shell) {
        Ok(screen) => shell.open(screen),
        Err(problem) => shell.say(problem),
    }
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (room, effects) = self.visit.update(shell.now, &mut shell.profile, ui.language);
        for effect in effects {
            self.carry_out(effect, room.as_ref(), shell);
        }
        shell.wake_in(TICK);
        let command = match &room {
            None => self.show_entry(ui),
            Some(room) => self.show_inside(room, ui, shell),
        };
        if let Some(effect) = command.and_then(|it| self.visit.apply(it, &mut shell.profile)) {
            self.carry_out(effect, None, shell);
        }
    }
}

impl RoomScreen {
    pub(super) fn new(request: RoomRequest, shell: &mut Shell) -> Result<Self, String> {
        let language = shell.language();
        let name = nickname(shell);
        let seed = shell.launcher.next_deal();
        let Shell { profile, connect, waker, .. } = shell;
        let visit =
            Visit::open(request, name, seed, profile, language, |venue, identity, name| {
                let server = venue.remote().ok_or_else(|| t!(language, "terminal-no-server"))?;
                Ok(connect(server, waker.clone(), identity, name))
            })?;
        Ok(Self {
            visit,
            play: MatchPage::default(),
            race: RacePage::default(),
            contest: ContestPage::default(),
            ranking_at: Millis::ZERO,
        })
    }

    fn carry_out(&mut self, effect: RoomEffect, room: Option<&RoomView>, shell: &mut Shell) {
        match effect {
            RoomEffect::Say(text) | RoomEffect::Refuse(text) => shell.say(text),
            RoomEffect::Show(Cue::Finished(_)) => self.ranking_at = shell.now + RESULT_DELAY,
            RoomEffect::Show(cue) => {
                let Some(room) = room else { return };
                if let Some(text) = news_text(&cue, room, shell.language()) {
                    shell.say(text);
                }
                if room.race.is_some() {
                    self.race.hear(cue, room, shell.now);
                } else {
                    self.play.hear(cue, room, shell.now);
                }
            }
            RoomEffect::Left | RoomEffect::GaveUp => shell.go(Route::Back),
            RoomEffect::Reopen(request) => match Self::new(request, shell) {
                Ok(other) => *self = other,
                Err(problem) => shell.say(problem),
            },
        }
    }

    fn show_entry(&self, ui: &mut Ui<'_>) -> Option<RoomCommand> {
        let entry = self.visit.entry_status(false, ui.language);
        let mut notes = vec![entry.status];
        notes.extend(self.visit.venue().remote().map(ToString::to_string));
        notes.extend(entry.cause);
        let mut buttons = entry.offers.iter().map(lobby::button).collect::<Vec<_>>();
        buttons.push(Button::new(&RoomCommand::Leave, t!(ui.language, "back")).key(Key::Escape));
        Card::new("entry", entry.title, notes, buttons).show(ui, ui.screen).cloned()
    }

    fn show_inside(
        &mut self,
        room: &RoomView,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let message = self.visit.trouble(ui.language).or_else(|| shell.remark());
        let summary = room.summary();
        let command = match (self.visit.question(ui.language), summary) {
            (Some((question, milder)), _) => {
                let Card { name, title, notes, buttons, .. } = Card::asking(question, ui.language);
                let answer = |button: Button<bool>| {
                    button.map(|yes| {
                        if yes { &RoomCommand::Answer(true) } else { &RoomCommand::Answer(false) }
                    })
                };
                let mut buttons: Vec<_> = buttons.into_iter().map(answer).collect();
                buttons.splice(1..1, milder.iter().map(lobby::button));
                Card::new(name, title, notes, buttons).show(ui, ui.screen).cloned()
            }
            _ if let Some(board) = &room.contest
                && (room.phase == Phase::Lobby
                    || (summary.is_some() && !shell.before(self.ranking_at))
                    || Lesson::new(board, room, ui.language).is_some()) =>
            {
                self.contest.show(board, room, ui)
            }
            _ if room.phase == Phase::Lobby => lobby::show(&self.visit, room, ui, shell),
            (_, Some(summary)) if !shell.before(self.ranking_at) => {
                self.show_ranking(room, summary, ui, shell)
            }
            _ => {
                let client = self.visit.client();
                let leaves = if room.race.is_some() {
                    self.race.show(client, room, message, ui, shell)
                } else {
                    self.play.show(client, room, message, ui, shell)
                };
                return leaves.then_some(RoomCommand::Leave);
            }
        };
        ui.footnote(message.as_deref());
        command
    }

    fn show_ranking(
        &self,
        room: &RoomView,
        summary: &Summary,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let language = ui.language;
        ui.scope("ranking");
        if summary.standing(room.you).is_some_and(|own| own.verdict == Verdict::Won) {
            confetti(ui, ui.screen, self.ranking_at, shell);
        }
        let palette = ui.palette;
        let mut pressed = None;
        let left =
            ui.page::<()>(&match_name(summary.game(), summary.mode, language), 76, &[], |form| {
                let row = form.rows(2);
                form.ui.centre(row, &verdict_text(summary, room.you, language), bold(palette.key));
                for standing in &summary.standings {
                    let mut row = form.rows(2).row(0);
                    let mut name = format!(
                        "{}  {}",
                        standing.rank,
                        standing_name(summary, standing, language)
                    );
                    if summary.mode.teams().is_some() {
                        name = format!("{name} · {}", team_name(standing.team, language));
                    }
                    let is_own = standing.member == room.you;
                    let (mark, colour) =
                        if is_own { ("►", palette.action) } else { ("", palette.text) };
                    form.ui.fill(row, palette.card);
                    form.ui.label(row.take_left(2), mark, bold(colour));
                    form.ui.label(row.take_left(row.w * 9 / 20), &name, bold(colour));
                    form.ui.label(
                        row,
                        &standing_parts(summary, standing, language).join(" · "),
                        ink(palette.quiet),
                    );
                }
                if let Some(rank) = self.visit.rank(language) {
                    form.body(&format!("{} · {}", rank.headline, rank.next));
                }
                pressed = lobby::show_controls(form, &ranking_controls(room, language));
                awaited_text(room, language).inspect(|awaited| form.body(awaited));
            });
        pressed.or(left.map(|_| RoomCommand::Leave))
    }
}
