//! A match on the screen: one large board, the others small, and all that flies between them.
//!
//! The stage knows no connection. Give it each [`RoomView`] to [`follow`](Stage::follow), each cue
//! to [`hear`](Stage::hear), and then [`paint`](Stage::paint) it. It works in a board's true cells
//! and mirrors by the layout, so that a board drawn turned is still flipped left to right.

mod cards;
mod cues;
mod effects;
mod header;
mod plan;

use std::collections::BTreeMap;

use egui::{Pos2, Rect, Ui};
use sanpan_battle::{Emote, MemberId, Mode, Phase, PlayerView, RoomView, Verdict};
use sanpan_grid::{Cell, Millis};
use sanpan_play::review::Note;
use sanpan_play::{Theme, t};

pub(crate) use self::effects::paint_pill;
use self::effects::{Flight, News};
pub(super) use self::header::clock_runs;
use self::plan::Plan;
use crate::board::{BoardShape, BoardWidget, Input, Layout, Surface};
use crate::link::{self, Faces, LinkBoard, paint};
use crate::replay::gestures;
use crate::shell::Shell;
use crate::solo::confetti;

/// The ranking waits this long, so that the last move is seen and a key meant for it presses nothing.
const RESULT_DELAY: Millis = Millis(900);

/// What is in motion on one board.
#[derive(Default)]
struct Side {
    board: LinkBoard,
    /// Whether it has been mirrored since it was last painted.
    flips: bool,
    /// Where and when a bomb went off.
    blast: Option<([Cell; 2], Millis)>,
}

#[derive(Default)]
pub(crate) struct Stage {
    round: Option<u64>,
    surface: Surface,
    /// By player. A shared board is under `None`.
    sides: BTreeMap<Option<MemberId>, Side>,
    flights: Vec<Flight>,
    emotes: BTreeMap<MemberId, (Emote, Millis)>,
    news: Option<News>,
    /// Whose board is large for someone who is not playing.
    watched: Option<MemberId>,
    /// The target that the player chose, as against whoever leads.
    aim: Option<MemberId>,
    /// When play began or went on.
    began: Option<Millis>,
    ended: Option<Millis>,
    /// The last of the final seconds that has ticked.
    ticked: Option<u64>,
}

/// Whether the viewer is in the match, and it is not over.
pub(super) fn is_playing(room: &RoomView) -> bool {
    room.phase != Phase::Finished && room.own_player().is_some_and(|own| own.out.is_none())
}

fn is_shared(room: &RoomView) -> bool {
    room.battle.as_ref().is_some_and(|battle| battle.mode == Mode::Coop)
}

fn shape(player: &PlayerView) -> BoardShape {
    BoardShape { mirrored: player.mirrored, ..paint::shape(player.board.size()) }
}

impl Stage {
    /// Starts afresh for each new match. Call it before hearing the cues that led to `room`.
    pub(crate) fn follow(&mut self, room: &RoomView, shell: &Shell) {
        let Some(battle) = &room.battle else { return };
        if self.round != Some(battle.round) {
            *self = Self { round: Some(battle.round), ..Self::default() };
            for player in &battle.players {
                self.side(player.member, room).board = LinkBoard::dealt(shell.now());
            }
        }
        self.ended = battle.summary.as_ref().and(self.ended.or(Some(shell.now())));
        if is_playing(room) {
            self.watched = Some(room.you);
        } else if self.ended.is_none() && self.watched.is_none() {
            self.watched = self.shown(room).map(|player| player.member);
        }
    }

    /// Stops all that is in motion, as a replay has jumped to another moment.
    pub(crate) fn come_to_rest(&mut self) {
        (self.sides, self.flights, self.news) = Default::default();
    }

    fn side(&mut self, member: MemberId, room: &RoomView) -> &mut Side {
        self.sides.entry((!is_shared(room)).then_some(member)).or_default()
    }

    /// The player whose board is large: the viewer, their choice, or else whoever leads.
    fn shown<'a>(&self, room: &'a RoomView) -> Option<&'a PlayerView> {
        let battle = room.battle.as_ref()?;
        let leader =
            || battle.players.iter().min_by_key(|player| (player.out.is_some(), player.rank));
        self.watched.and_then(|member| battle.player(member)).or_else(leader)
    }

    pub(crate) fn shows_board_of(&self, member: MemberId, room: &RoomView) -> bool {
        is_shared(room) || self.shown(room).is_some_and(|shown| shown.member == member)
    }

    /// Makes `member`'s board the large one, for a viewer who is not playing.
    pub(crate) fn watch(&mut self, member: MemberId) {
        self.watched = Some(member);
    }

    /// Chooses `member` as the target, or lets go of them if they were it, and gives the choice.
    pub(super) fn toggle_aim(&mut self, member: MemberId) -> Option<MemberId> {
        self.aim = (self.aim != Some(member)).then_some(member);
        self.aim
    }

    /// The player after the one aimed at, or watched.
    pub(super) fn next_choice(&self, room: &RoomView) -> Option<MemberId> {
        let battle = room.battle.as_ref()?;
        let current = if is_playing(room) { battle.target } else { self.watched }?;
        let around = battle.players.iter().chain(&battle.players);
        let mut after = around.skip_while(|player| player.member != current).skip(1);
        after.find(|player| cards::can_choose(player, room)).map(|player| player.member)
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
        let plan = Plan::new(area, room.battle.as_ref()?, self.shown(room)?);
        let layout = self.surface.layout(ui, plan.board, shape(plan.shown));
        Some((plan, layout))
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
        let mirror = plan.shown.mirror();
        let board = mirror.board(&plan.shown.board);
        let seen = link::Seen { board: &board, faces: Faces::Theme(Theme::Pets), selection: None };
        let picked = self.side(room.you, room).board.input(input, &layout, &seen, &shell.motion)?;
        Some(picked.map(|cell| mirror.cell(cell)))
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
        let (shown, faces) =
            (plan.shown, Faces::WithItems(Faces::chosen(Theme::Pets, shell).into()));
        self.paint_board(ui, &layout, shown, &faces, room, shell);
        effects::paint_selections(ui, &layout, room, shell);
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        self.surface.finish(ui, plan.board, shape(shown), shell, |cell| {
            let seen = shown.mirror().cell(cell);
            let what =
                faces.describe(shown.board[seen], shown.selected == Some(seen), shell.language);
            gestures::describe(what, moment, cell, shell.language)
        });
        effects::paint_state(ui, layout.panel, shown, room, shell);

        let mut pressed = None;
        for &(player, card) in &plan.cards {
            pressed = self
                .show_card(ui, card, player, &faces, room, shell)
                .then_some(player.member)
                .or(pressed);
        }
        let place = |member| -> Pos2 {
            let card = plan.cards.iter().find(|(player, _)| player.member == member);
            card.map_or(layout.panel.center(), |(_, card)| card.center())
        };
        self.flights
            .retain(|flight| flight.paint(ui.painter(), place, shown.member, &shell.motion));
        self.paint_count(ui, layout.panel, room, shell);
        self.paint_news(ui, plan.news, shown, room, shell);
        self.tick(shown, room, shell);
        pressed
    }

    fn paint_board(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        player: &PlayerView,
        faces: &Faces,
        room: &RoomView,
        shell: &Shell,
    ) {
        let (painter, mirror) = (ui.painter_at(layout.panel), player.mirror());
        let (side, board) = (self.side(player.member, room), mirror.board(&player.board));
        if std::mem::take(&mut side.flips) {
            side.board.flip(&board, layout.is_turned(), shell.now());
        }
        let selected = player.selected.map(|cell| mirror.cell(cell));
        layout.paint_panel(&painter);
        let seen = link::Seen { board: &board, faces: faces.clone(), selection: selected };
        side.board.paint(&painter, layout, &seen, &shell.motion);
        side.blast.take_if(|(cells, at)| {
            !effects::paint_blast(&painter, layout, *cells, *at, &shell.motion)
        });
        effects::paint_cover(&painter, layout, player, selected);
    }
}
