//! A match on the screen: one large board, the others small, and all that flies between them.
//!
//! The stage knows no connection. Give it each [`RoomView`] to [`follow`](Stage::follow), each cue
//! to [`hear`](Stage::hear), and then [`paint`](Stage::paint) it.

mod cards;
mod effects;
mod facts;
mod header;
mod news;
mod plan;
mod player_board;
mod sounds;

use std::collections::BTreeMap;

use egui::{Pos2, Rect, Ui};
use sanpan_battle::{Cue, Emote, MemberId, RoomView, Verdict};
use sanpan_client::battle::{Viewpoint, is_playing, is_shared, news_text};
use sanpan_grid::{Cell, Millis};
use sanpan_play::review::Note;
use sanpan_play::{PictureSet, t};

use self::cards::Card;
use self::effects::Flight;
pub(crate) use self::effects::paint_pill;
pub(super) use self::facts::clock_runs;
use self::facts::shape;
use self::news::NewsLine;
use self::plan::Plan;
use self::player_board::PlayerBoard;
use crate::board::{Input, Layout, Surface, Ticker};
use crate::link::Faces;
use crate::replay::gestures;
use crate::shell::Shell;
use crate::solo::{Header, confetti};

/// The ranking waits this long, so that the last move is seen and a key meant for it presses nothing.
const RESULT_DELAY: Millis = Millis(900);

#[derive(Default)]
pub(crate) struct Stage {
    round: Option<u64>,
    surface: Surface,
    /// By player. A shared board is under `None`.
    boards: BTreeMap<Option<MemberId>, PlayerBoard>,
    flights: Vec<Flight>,
    emotes: BTreeMap<MemberId, (Emote, Millis)>,
    news: NewsLine,
    pub(crate) viewpoint: Viewpoint,
    /// When play began or went on.
    began: Option<Millis>,
    ended: Option<Millis>,
    ticker: Ticker,
}

fn faces(shell: &Shell) -> Faces {
    Faces::WithItems(Faces::chosen(PictureSet::Pets, shell).into())
}

impl Stage {
    /// Starts afresh for each new match. Call it before hearing the cues that led to `room`.
    pub(crate) fn follow(&mut self, room: &RoomView, shell: &Shell) {
        let Some(battle) = &room.battle else { return };
        if self.round != Some(battle.round) {
            *self = Self { round: Some(battle.round), ..Self::default() };
            for player in &battle.players {
                self.board_of(player.member, room).deal(shell.now());
            }
        }
        self.ended = battle.summary.as_ref().and(self.ended.or(Some(shell.now())));
        self.viewpoint.follow(room);
    }

    /// Animates, sounds and tells a cue. `room` already shows its outcome.
    pub(crate) fn hear(&mut self, cue: Cue, room: &RoomView, shell: &mut Shell) {
        let now = shell.now();
        self.viewpoint.hear(&cue, room);
        match news_text(&cue, room, shell.language).filter(|_| !matches!(cue, Cue::Finished(_))) {
            // The ranking covers the line.
            Some(text) if self.has_settled(shell) => shell.toasts.say(text),
            Some(text) => self.news.tell(text, &cue, room.you, now),
            None => {}
        }
        shell.sound(
            self.viewpoint.shown(room).and_then(|shown| sounds::of_cue(&cue, shown.member, room)),
        );
        match cue {
            Cue::Count(0) => self.began = Some(now),
            Cue::Attacked { from, to, item, .. } => {
                self.flights.push(Flight { from, to, item, at: now });
            }
            Cue::Emote { from, emote } => _ = self.emotes.insert(from, (emote, now)),
            _ => {}
        }
        let owner = match cue {
            Cue::Mismatch { .. } => room.you,
            Cue::Removed { player, .. }
            | Cue::Shuffled { player, .. }
            | Cue::Attacked { to: player, .. } => player,
            _ => return,
        };
        if let Some(player) = room.battle.as_ref().and_then(|battle| battle.player(owner)) {
            self.board_of(owner, room).animate(cue, player, &shell.motion);
        }
    }

    /// Stops all that is in motion, as a replay has jumped to another moment.
    pub(crate) fn come_to_rest(&mut self) {
        (self.boards, self.flights, self.news) = Default::default();
    }

    fn board_of(&mut self, member: MemberId, room: &RoomView) -> &mut PlayerBoard {
        self.boards.entry((!is_shared(room)).then_some(member)).or_default()
    }

    /// Whether the match has been over for long enough to show its ranking.
    pub(crate) fn has_settled(&self, shell: &Shell) -> bool {
        self.ended.is_some_and(|at| !shell.motion.before(at + RESULT_DELAY))
    }

    /// Throws confetti if the viewer has won.
    pub(crate) fn celebrate(&self, ui: &Ui, room: &RoomView, shell: &Shell) {
        let own =
            room.battle.as_ref().and_then(|battle| battle.summary.as_ref()?.standing(room.you));
        if let Some(at) = self.ended.filter(|_| own.is_some_and(|own| own.verdict == Verdict::Won))
        {
            confetti::paint(ui.painter(), ui.max_rect(), at + RESULT_DELAY, &shell.motion);
        }
    }

    fn lay_out<'a>(
        &mut self,
        ui: &Ui,
        area: Rect,
        room: &'a RoomView,
    ) -> Option<(Plan<'a>, Layout)> {
        let plan = Plan::new(area, room.battle.as_ref()?, self.viewpoint.shown(room)?);
        let layout = self.surface.layout(ui, plan.board, shape(plan.shown));
        Some((plan, layout))
    }

    pub(crate) fn header(&self, room: &RoomView, shell: &Shell) -> Header {
        match room.battle.as_ref().zip(self.viewpoint.shown(room)) {
            Some((battle, shown)) => header::figures(battle, shown, shell),
            None => Header { figures: Vec::new(), bar: None },
        }
    }

    pub(crate) fn details(
        &mut self,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> String {
        let Some((plan, layout)) = self.lay_out(ui, area, room) else { return String::new() };
        header::details(room, plan.shown, layout.is_turned(), area.width() < 600.0, shell.language)
    }

    /// This frame's clicks and keys, in order.
    pub(crate) fn inputs(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> Vec<Input> {
        let Some((plan, _)) = self.lay_out(ui, area, room) else { return Vec::new() };
        self.surface.inputs(ui, plan.board, shape(plan.shown), &t!(shell, "battle"), shell)
    }

    /// The cell, as the client counts it, that `input` picks on the viewer's own board.
    #[expect(clippy::option_option, reason = "a pick is of a tile, of no tile, or no pick")]
    pub(super) fn pick(
        &mut self,
        input: Input,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> Option<Option<Cell>> {
        let (plan, layout) = self.lay_out(ui, area, room).filter(|_| is_playing(room))?;
        self.board_of(room.you, room).pick(input, &layout, plan.shown, faces(shell), &shell.motion)
    }

    /// Paints the match in `area`, with a review's `moment` on the large board, and gives the
    /// player whose small board was pressed.
    pub(crate) fn paint(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        moment: Option<&Note>,
        shell: &mut Shell,
    ) -> Option<MemberId> {
        let (plan, layout) = self.lay_out(ui, area, room)?;
        let shown = plan.shown;
        let faces = faces(shell);
        self.board_of(shown.member, room).paint(
            ui.painter(),
            &layout,
            shown,
            faces.clone(),
            &shell.motion,
        );
        effects::paint_selections(ui, &layout, room, shell);
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        self.surface.finish(ui, plan.board, shape(shown), shell, |cell| {
            let seen = shown.mirror().cell(cell);
            let what =
                faces.describe(&shown.board, seen, shown.selected == Some(seen), shell.language);
            gestures::describe(what, moment, cell, shell.language)
        });
        effects::paint_state(ui, layout.panel, shown, room, shell);

        let mut pressed = None;
        for &(player, place) in &plan.cards {
            let emote = self.emotes.get(&player.member).copied();
            let card = Card {
                player,
                room,
                is_aimed_at: self.viewpoint.aim == Some(player.member),
                emote,
            };
            if card.show(ui, place, self.board_of(player.member, room), faces.clone(), shell) {
                pressed = Some(player.member);
            }
        }
        let place = |member| -> Pos2 {
            let card = plan.cards.iter().find(|(player, _)| player.member == member);
            card.map_or(layout.panel.center(), |(_, card)| card.center())
        };
        self.flights
            .retain(|flight| flight.paint(ui.painter(), place, shown.member, &shell.motion));
        effects::paint_count(ui, layout.panel, room, self.began, shell);
        self.news.paint(ui, plan.news, shown.member, room, shell);
        let is_running = is_playing(room) && clock_runs(room);
        shell.sound(self.ticker.follow(is_running.then_some(shown.clock)));
        pressed
    }
}
