//! What a game tells the solo screen, and what it is told.

use egui::{Rect, Ui};
use sanpan_client::solo::{Banner, Command, Playable};
use sanpan_client::{Figures, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_play::Shareable;
use sanpan_play::lab::{Sketchable, SolverWalk};

use crate::board::{BoardShape, Input, Layout};
use crate::shell::Shell;

/// Paints a picture into the room it is given.
pub(crate) type Illustration = Box<dyn Fn(&egui::Painter, egui::Rect)>;

/// What joins one game's table to its board widget.
pub(crate) trait View: 'static {
    type Table: Playable<Game: Shareable + Sketchable + Figures>;

    /// The view of a board that is dealt now.
    fn new(now: Millis) -> Self;
    fn shape(table: &Self::Table) -> BoardShape;
    fn input(&mut self, table: &mut Self::Table, input: Input, layout: &Layout, shell: &Shell);
    /// Turns news into sound and animation. It may name a cell that should be in view.
    fn hear(
        &mut self,
        table: &Self::Table,
        news: <Self::Table as Table>::News,
        shell: &mut Shell,
    ) -> Option<Cell>;
    fn paint(&mut self, table: &Self::Table, ui: &mut Ui, layout: &Layout, shell: &mut Shell);
    /// What a cell holds, for screen readers.
    fn describe(&self, table: &Self::Table, cell: Cell, shell: &Shell) -> String;

    /// The part of `room` for the board, which leaves the rest to [`show_around`](Self::show_around).
    fn board_room(_table: &Self::Table, room: Rect) -> Rect {
        room
    }

    /// Shows what stands around a board in its whole room, and gives what was pressed there.
    fn show_around(
        &mut self,
        _table: &mut Self::Table,
        _ui: &mut Ui,
        _place: (Rect, &Layout),
        _shell: &mut Shell,
    ) -> Option<Command<<Self::Table as Playable>::Action>> {
        None
    }

    /// The solver's way through a game that was lost, if the game has a solver to watch.
    fn proof(_table: &Self::Table) -> Option<SolverWalk> {
        None
    }

    /// A passing message about what has just happened.
    fn remark(
        &self,
        _table: &Self::Table,
        _shell: &Shell,
    ) -> Option<Banner<<Self::Table as Playable>::Action>> {
        None
    }

    /// The player has asked to go on, so a remark that waits for that is put away.
    fn go_on(&mut self) {}

    /// The picture that goes with the lesson, if there is one.
    fn lesson(_table: &Self::Table, _layout: &Layout, _shell: &Shell) -> Option<Illustration> {
        None
    }
}
