//! What a game tells the solo screen, and what it is told.

use egui::Ui;
use sanpan_client::solo::{Banner, Playable};
use sanpan_client::{Figures, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_play::Shareable;

use crate::board::{BoardShape, Input, Layout};
use crate::shell::Shell;

/// Paints a picture into the room it is given.
pub(crate) type Illustration = Box<dyn Fn(&egui::Painter, egui::Rect)>;

/// The joint between one game's table and its board widget.
pub(crate) trait View: 'static {
    type Table: Playable<Game: Shareable + Figures>;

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
