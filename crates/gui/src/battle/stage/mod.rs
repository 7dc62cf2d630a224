//! A match of any game on the screen. [`battle`] and [`race`] paint the boards, and this adds what
//! both have: the countdown, the news, the sounds and the ending.
//!
//! The stage knows no connection. Give it each [`RoomView`] to [`follow`](Stage::follow), each cue
//! to [`hear`](Stage::hear), and then [`paint`](Stage::paint) it.

mod battle;
mod cards;
mod common;
mod effects;
mod facts;
mod header;
mod lanes;
mod news;
mod plan;
mod player_board;
mod race;
mod race_board;
mod sounds;

use egui::{Rect, Ui};
use sanpan_battle::{Client, Cue, MemberId, RoomView, Verdict};
use sanpan_client::battle::{Viewpoint, is_playing, news_text, race_figures, race_parts};
use sanpan_client::contest::{contest_figures, round_parts_of};
use sanpan_grid::{Cell, Millis};
use sanpan_play::review::Note;

use self::battle::BattleStage;
use self::common::{Common, Painted};
pub(crate) use self::effects::paint_pill;
pub(super) use self::facts::clock_runs;
use self::news::NewsLine;
use self::race::RaceStage;
use crate::board::{Input, Ticker};
use crate::shell::Shell;
use crate::solo::{Header, confetti};

/// The ranking waits this long, so that the last move is seen and a key meant for it presses nothing.
const RESULT_DELAY: Millis = Millis(900);

#[derive(Default)]
pub(crate) struct Stage {
    round: Option<u64>,
    common: Common,
    battle: BattleStage,
    race: RaceStage,
    news: NewsLine,
    /// When play began or went on.
    began: Option<Millis>,
    ended: Option<Millis>,
    ticker: Ticker,
}

impl Stage {
    pub(crate) fn viewpoint(&mut self) -> &mut Viewpoint {
        &mut self.common.viewpoint
    }

    /// Starts afresh for each new match. Call it before hearing the cues that led to `room`.
    pub(crate) fn follow(&mut self, room: &RoomView, shell: &Shell) {
        let round =
            room.battle.as_ref().map(|it| it.round).or(room.race.as_ref().map(|it| it.round));
        if round.is_none() {
            return;
        }
        if self.round != round {
            *self = Self { round, ..Self::default() };
            self.battle.deal(room, shell);
        }
        self.ended = room.summary().and(self.ended.or(Some(shell.now())));
        self.common.viewpoint.follow(room);
    }

    /// Animates, sounds and tells a cue. `room` already shows its outcome.
    pub(crate) fn hear(&mut self, cue: Cue, room: &RoomView, shell: &mut Shell) {
        let now = shell.now();
        let viewpoint = &mut self.common.viewpoint;
        viewpoint.hear(&cue, room);
        shell.sound(
            viewpoint.shown_member(room).and_then(|shown| sounds::of_cue(&cue, shown, room)),
        );
        match news_text(&cue, room, shell.language).filter(|_| !matches!(cue, Cue::Finished(_))) {
            // The ranking card hides the line of news, so a toast shows it.
            Some(text) if self.has_settled(shell) => shell.toasts.say(text),
            Some(text) => self.news.tell(text, &cue, room.you, now),
            None => {}
        }
        match cue {
            Cue::Count(0) => self.began = Some(now),
            Cue::Emote { from, emote } => _ = self.common.emotes.insert(from, (emote, now)),
            _ if room.race.is_some() => self.race.hear(cue, &self.common.viewpoint, room, shell),
            _ => self.battle.hear(cue, room, shell),
        }
    }

    /// Stops all that is in motion, as a replay has jumped to another moment.
    pub(crate) fn come_to_rest(&mut self) {
        (self.battle, self.race, self.news) = Default::default();
    }

    /// Whether the match has been over for long enough to show its ranking.
    pub(crate) fn has_settled(&self, shell: &Shell) -> bool {
        self.ended.is_some_and(|at| !shell.motion.before(at + RESULT_DELAY))
    }

    /// Throws confetti if the viewer has won.
    pub(crate) fn celebrate(&self, ui: &Ui, room: &RoomView, shell: &Shell) {
        let own = room.summary().and_then(|summary| summary.standing(room.you));
        if let Some(at) = self.ended.filter(|_| own.is_some_and(|own| own.verdict == Verdict::Won))
        {
            confetti::paint(ui.painter(), ui.max_rect(), at + RESULT_DELAY, &shell.motion);
        }
    }

    pub(crate) fn header(&self, room: &RoomView, shell: &Shell) -> Header {
        if let Some(board) = &room.contest {
            let (figures, bar) = contest_figures(board, room, shell.language);
            return Header { figures, bar };
        }
        let viewpoint = &self.common.viewpoint;
        if let Some((battle, shown)) = room.battle.as_ref().zip(viewpoint.shown(room)) {
            return header::figures(battle, shown, shell);
        }
        let race = room.race.as_ref().zip(viewpoint.shown_racer(room));
        let (figures, bar) =
            race.map(|(race, shown)| race_figures(race, shown, shell.language)).unwrap_or_default();
        Header { figures, bar }
    }

    pub(crate) fn details(
        &mut self,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> String {
        if let Some(board) = &room.contest {
            return round_parts_of(board, shell.language).swap_remove(0);
        }
        let Some(race) = &room.race else {
            return BattleStage::details(&mut self.common, ui, area, room, shell);
        };
        let mut parts = race_parts(race.rules, shell.language);
        parts.truncate(if area.width() < 600.0 { 1 } else { parts.len() });
        parts.join(" · ")
    }

    /// This frame's clicks and keys, in order.
    pub(crate) fn inputs(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> Vec<Input> {
        let inputs = if room.race.is_some() { RaceStage::inputs } else { BattleStage::inputs };
        inputs(&mut self.common, ui, area, room, shell)
    }

    /// Makes the move that `input` asks for on the viewer's own board, which is shown in `place`.
    pub(super) fn take(
        &mut self,
        input: Input,
        place: (&Ui, Rect),
        room: &RoomView,
        client: &mut Client,
        shell: &Shell,
    ) {
        if room.race.is_some() {
            self.race.take(&mut self.common, input, place, room, client, shell);
        } else {
            self.battle.take(&mut self.common, input, place, room, client, shell);
        }
    }

    /// The cell of a race's board that the viewer points at.
    pub(super) fn pointed(&self) -> Option<Cell> {
        self.race.pointed()
    }

    /// Paints the match in `area`, with a review's `moment` on the large board, and gives the
    /// player whose card was pressed.
    pub(crate) fn paint(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        moment: Option<&Note>,
        shell: &mut Shell,
    ) -> Option<MemberId> {
        let Painted { shown, panel, news, clock, pressed } = if room.race.is_some() {
            self.race.paint(&mut self.common, ui, area, room, moment, shell)
        } else {
            self.battle.paint(&mut self.common, ui, area, room, moment, shell)
        }?;
        effects::paint_count(ui, panel, room, self.began, shell);
        self.news.paint(ui, news, shown, room, shell);
        shell.sound(self.ticker.follow(clock.filter(|_| is_playing(room) && clock_runs(room))));
        pressed
    }
}
