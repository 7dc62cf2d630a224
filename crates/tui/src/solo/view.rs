//! What a game tells the solo screen, and what it is told.

use sanpan_client::Table;
use sanpan_client::solo::Playable;
use sanpan_grid::{Cell, Millis};
use sanpan_play::Language;

use crate::board::{Layout, Shape, Viewport};
use crate::shell::Shell;
use crate::ui::{Key, Ui};

/// One game's board: how it looks, and what input means on it.
pub(crate) trait View: Default + 'static {
    type Table: Playable;

    fn shape(table: &Self::Table) -> Shape;

    /// Where the cursor starts, if not in the middle.
    fn first_cursor(_table: &Self::Table) -> Option<Cell> {
        None
    }

    /// Keys that act at the cursor, for the dock to remind the player of.
    fn cursor_keys(_language: Language) -> Vec<(Key, String)> {
        Vec::new()
    }

    fn input(
        &mut self,
        table: &mut Self::Table,
        board: BoardArea<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    );

    /// Takes in news. It may name a cell for the cursor to go to.
    fn hear(
        &mut self,
        table: &Self::Table,
        news: <Self::Table as Table>::News,
        shell: &mut Shell,
    ) -> Option<Cell>;

    fn paint(&self, table: &Self::Table, board: BoardArea<'_>, ui: &mut Ui<'_>, shell: &mut Shell);

    /// The time left and the time at the start, in a game against the clock.
    fn clock(_table: &Self::Table, _shell: &Shell) -> Option<(Millis, Millis)> {
        None
    }
}

/// Where the board is, and where its cursor.
pub(crate) struct BoardArea<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) viewport: &'a mut Viewport,
}
