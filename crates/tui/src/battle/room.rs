//! A room, from knocking at its door to leaving it.

use sanpan_battle::{Client, Connection, Cue, Mode, Phase, RoomCode, RoomView, Summary, Verdict};
use sanpan_client::battle::{
    connection_text, fill_with_bots, news_text, refusal_text, standing_name, standing_text,
    team_name, toggle_rematch, verdict_text,
};
use sanpan_client::{BattleReplay, ServerAddress};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::lobby;
use super::stage::Stage;
use crate::shell::{Route, Screen, Shell};
use crate::solo::{RESULT_DELAY, confetti};
use crate::ui::{Button, Card, Key, Leaving, Ui, bold, ink};

/// How often a client must be updated.
const BEAT: Millis = Millis(100);

pub(crate) struct Room {
    client: Client,
    /// `None` is a table in this process.
    server: Option<ServerAddress>,
    /// The room that the player asked for or is in.
    code: Option<RoomCode>,
    stage: Stage,
    /// Why the player is not in the room, and will not be.
    shut_out: Option<String>,
    is_asking: bool,
    /// When the latest ranking may show.
    ranking_at: Millis,
}

impl Screen for Room {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        self.catch_up(shell);
        let leaves = match self.client.view() {
            None => self.show_door(ui),
            Some(room) => self.show_inside(&room, ui, shell),
        };
        if leaves {
            if let Some(room) = self.client.confirmed().filter(|_| self.server.is_some()) {
                shell.profile.change_battle(|kept| kept.leave_seat(room.code()));
            }
            self.client.leave();
            self.keep_replay(shell);
            shell.go(Route::Back);
        }
    }
}

impl Room {
    pub(crate) fn new(
        mut client: Client,
        server: Option<ServerAddress>,
        code: Option<RoomCode>,
    ) -> Self {
        client.record_matches();
        Self {
            client,
            server,
            code,
            stage: Stage::default(),
            shut_out: None,
            is_asking: false,
            ranking_at: Millis::ZERO,
        }
    }

    fn catch_up(&mut self, shell: &mut Shell) {
        self.client.update(shell.now);
        self.keep_replay(shell);
        shell.wake_in(BEAT);
        let (room, language) = (self.client.view(), shell.language());
        for cue in self.client.take_cues() {
            match (&cue, &room) {
                (Cue::Denied(why) | Cue::Exited(why), _) => {
                    self.shut_out = Some(refusal_text(*why, language));
                    if let Some(code) = self.code {
                        shell.profile.change_battle(|kept| kept.note_refusal(code, *why));
                    }
                }
                (Cue::Entered, _) if self.server.is_none() => {
                    fill_with_bots(&mut self.client, shell.profile.battle().strength);
                }
                (Cue::Entered | Cue::Countdown, Some(_)) => {
                    self.is_asking = false;
                    self.keep_seat(shell);
                }
                (Cue::Finished(_), _) => self.ranking_at = shell.now + RESULT_DELAY,
                _ => {}
            }
            if let Some(room) = &room {
                if let Some(text) =
                    news_text(&cue, room, language).filter(|_| !matches!(cue, Cue::Finished(_)))
                {
                    shell.say(text);
                }
                self.stage.hear(cue, room, shell.now);
            }
        }
    }

    fn keep_replay(&mut self, shell: &mut Shell) {
        if let Some(replay) = BattleReplay::take(&mut self.client) {
            shell.profile.keep_battle(&replay);
        }
    }

    fn keep_seat(&mut self, shell: &mut Shell) {
        if self.server.is_some() {
            self.code = self.client.confirmed().map(sanpan_battle::RoomState::code);
            shell.profile.change_battle(|kept| kept.keep_seat(self.server.as_ref(), &self.client));
        }
    }

    fn show_door(&self, ui: &mut Ui<'_>) -> bool {
        let waiting = || connection_text(self.client.connection(), false, ui.language);
        let mut notes = vec![self.shut_out.clone().unwrap_or_else(waiting)];
        notes.extend(self.server.as_ref().map(ToString::to_string));
        let back = Button::new((), t!(ui.language, "back")).key(Key::Escape);
        Card::new("door", t!(ui.language, "battle"), notes, vec![back])
            .show(ui, ui.screen)
            .is_some()
    }

    /// Says whether the player leaves.
    fn show_inside(&mut self, room: &RoomView, ui: &mut Ui<'_>, shell: &mut Shell) -> bool {
        let (language, connection) = (ui.language, self.client.connection());
        let trouble =
            (connection != Connection::Online).then(|| connection_text(connection, true, language));
        let message = trouble.or_else(|| shell.remark());
        let summary = room.battle.as_ref().and_then(|battle| battle.summary.as_ref());
        let is_in =
            room.own_player().is_some_and(|player| player.out.is_none()) && summary.is_none();
        self.is_asking &= is_in;
        let leaves = match summary {
            _ if room.phase == Phase::Lobby => {
                lobby::show(&mut self.client, room, self.server.as_ref(), ui, shell)
            }
            Some(summary) if !shell.before(self.ranking_at) => {
                self.show_ranking(room, summary, ui, shell)
            }
            _ if self.is_asking => {
                let buttons = vec![
                    Button::new(false, t!(language, "cancel")).key(Key::Escape),
                    Button::new(true, t!(language, "battle-leave")).letter('y'),
                ];
                let card = Card::new(
                    "leave",
                    t!(language, "battle-leave-question"),
                    vec![t!(language, "battle-leave-detail")],
                    buttons,
                );
                let answer = card.show(ui, ui.screen);
                self.is_asking = answer.is_none();
                answer == Some(true)
            }
            _ => {
                let wants_out = self.stage.show(&mut self.client, room, message, ui, shell);
                self.is_asking = wants_out && is_in;
                return wants_out && !is_in;
            }
        };
        ui.footnote(message.as_deref());
        leaves
    }

    fn show_ranking(
        &mut self,
        room: &RoomView,
        summary: &Summary,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) -> bool {
        let (language, me) = (ui.language, room.member(room.you));
        let is_ready = me.is_some_and(|me| me.ready);
        ui.scope("ranking");
        if summary.standing(room.you).is_some_and(|own| own.verdict == Verdict::Won) {
            confetti(ui, ui.screen, self.ranking_at, shell);
        }
        let rematch = if is_ready {
            t!(language, "battle-cancel-ready")
        } else {
            t!(language, "battle-rematch")
        };
        let buttons =
            [Button::new(true, rematch), Button::new(false, t!(language, "battle-to-lobby"))];
        let mut wants_rematch = None;
        let left = ui.page::<()>(&t!(language, "battle"), 76, &[], |form| {
            let (row, palette) = (form.rows(2), form.ui.palette);
            form.ui.centre(row, &verdict_text(summary, room.you, language), bold(palette.key));
            for standing in &summary.standings {
                let mut row = form.rows(2).row(0);
                let mut name =
                    format!("{}  {}", standing.rank, standing_name(summary, standing, language));
                if matches!(summary.mode, Mode::TwoTeams | Mode::ThreeTeams) {
                    name = format!("{name} · {}", team_name(standing.team, language));
                }
                let is_own = standing.member == room.you;
                form.ui.fill(row, palette.card);
                form.ui.label(
                    row.take_left(2),
                    if is_own { "►" } else { "" },
                    bold(palette.action),
                );
                form.ui.label(
                    row.take_left(row.w * 9 / 20),
                    &name,
                    bold(if is_own { palette.action } else { palette.text }),
                );
                form.ui.label(row, &standing_text(standing, language), ink(palette.quiet));
            }
            wants_rematch = form.buttons(&buttons[usize::from(!me.is_some_and(|me| me.seated))..]);
        });
        match wants_rematch {
            Some(true) => self.client.act(toggle_rematch(room)),
            Some(false) => self.client.dismiss_result(),
            None => {}
        }
        matches!(left, Some(Leaving::Back))
    }
}
