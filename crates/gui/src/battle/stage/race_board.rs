//! The board of a race, in either game: it joins what the viewer may see to that game's widget.

use egui::{Painter, Ui};
use sanpan_battle::{Client, Cue, RaceBoard};
use sanpan_grid::{Cell, Grid};
use sanpan_mines::{Event, Look};
use sanpan_play::Language;
use sanpan_sound::Effect;

use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::look::motion::Motion;
use crate::merge::{self, MergeBoard};
use crate::mines::{self, MinesBoard};
use crate::shell::Shell;

#[derive(Default)]
pub(super) struct RaceWidget {
    mines: MinesBoard,
    merge: MergeBoard,
    /// The cell that the player points at, or last touched.
    pub(super) pointed: Option<Cell>,
    /// A cell that a zoomed board must bring into view.
    pub(super) focus: Option<Cell>,
}

fn mines_seen<'a>(looks: &'a Grid<Look>, asked: &'a [Cell], flag_mode: bool) -> mines::Seen<'a> {
    mines::Seen { asked, flag_mode, ..mines::Seen::new(looks.size(), |cell| looks[cell]) }
}

pub(super) fn shape(board: &RaceBoard) -> BoardShape {
    match board {
        RaceBoard::Mines { looks, .. } => MinesBoard::shape(&mines_seen(looks, &[], false)),
        // A race has no hints, whose arrows need the margin.
        RaceBoard::Merge { board, .. } => {
            BoardShape { margin: 0.0, ..MergeBoard::shape(&merge::Seen::new(board, None)) }
        }
    }
}

impl RaceWidget {
    /// Makes the move that `input` asks for, if any.
    pub(super) fn take(
        &mut self,
        input: Input,
        layout: &Layout,
        board: &RaceBoard,
        client: &mut Client,
        shell: &Shell,
    ) {
        match (board, input) {
            (RaceBoard::Mines { looks, pressed, .. }, _) => {
                let seen = mines_seen(looks, pressed, shell.settings().mines.flag_mode);
                if let Some((click, cell)) = self.mines.input(input, layout, &seen, &shell.motion) {
                    self.pointed = Some(cell);
                    client.click(click, cell);
                }
            }
            (RaceBoard::Merge { .. }, Input::Push(direction)) => client.slide(direction),
            (RaceBoard::Merge { .. }, _) => {}
        }
    }

    /// Starts the animation of a cue that `board` already shows, and gives its sound.
    pub(super) fn hear(&mut self, cue: Cue, board: &RaceBoard, motion: &Motion) -> Option<Effect> {
        match (cue, board) {
            (Cue::Swept { event, .. }, RaceBoard::Mines { looks, .. }) => {
                let open = looks.values().iter().filter(|look| matches!(look, Look::Number(_)));
                let is_start =
                    matches!(&event, Event::Revealed(cells) if cells.len() == open.count());
                let place = MinesBoard::place_of(&event);
                let sound = self.mines.hear(event, &mines_seen(looks, &[], false), motion);
                if is_start {
                    self.focus = place;
                    self.mines.skip_blast();
                }
                sound
            }
            (Cue::Slid { slide, .. }, RaceBoard::Merge { board, newest }) => {
                let event = sanpan_merge::Event::Slid(slide);
                self.merge.hear(event, &merge::Seen::new(board, *newest), motion)
            }
            (Cue::Blocked(direction), _) => {
                self.merge.blocked = Some((direction, motion.now));
                None
            }
            _ => None,
        }
    }

    pub(super) fn follow_pointer(&mut self, ui: &Ui, layout: &Layout) {
        if let Some(at) =
            ui.input(|input| input.pointer.hover_pos().filter(|_| input.pointer.is_moving()))
        {
            self.pointed = layout.cell_at(at);
        }
    }

    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        layout: &Layout,
        board: &RaceBoard,
        shell: &Shell,
    ) {
        layout.paint_panel(painter);
        match board {
            RaceBoard::Mines { looks, pressed, .. } => {
                let seen = mines_seen(looks, pressed, shell.settings().mines.flag_mode);
                self.mines.paint(painter, layout, &seen, &shell.motion);
            }
            RaceBoard::Merge { board, newest } => {
                self.merge.paint(painter, layout, &merge::Seen::new(board, *newest), &shell.motion);
            }
        }
    }

    pub(super) fn describe(&self, cell: Cell, board: &RaceBoard, language: Language) -> String {
        match board {
            RaceBoard::Mines { looks, .. } => {
                self.mines.describe(cell, &mines_seen(looks, &[], false), language)
            }
            RaceBoard::Merge { board, newest } => {
                self.merge.describe(cell, &merge::Seen::new(board, *newest), language)
            }
        }
    }
}
