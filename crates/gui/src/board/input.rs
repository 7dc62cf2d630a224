//! What a player did to a board, before any game gives it a meaning.

use egui::{PointerButton, Pos2};
use sanpan_grid::{Cell, Direction};

use super::{Layout, Shortcut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    /// A mouse button went down on the board.
    Press(Pos2, PointerButton),
    /// A mouse button that went down on the board came up, anywhere.
    Release(Pos2, PointerButton),
    /// A finger came down. It may yet turn out to be a pinch or a pan.
    Touch(Pos2),
    /// A finger came up where it went down.
    Tap(Pos2),
    /// A finger has rested, so no tap follows. It may yet turn out to be a pinch or a pan.
    Rest(Pos2),
    /// A finger that had rested came up where it went down.
    Hold(Pos2),
    /// What was pressed or touched will not be a click after all.
    Cancel,
    /// A drag, or an arrow or its letter, on a board without a cursor.
    Push(Direction),
    /// Enter on the cursor's cell, or a screen reader's click.
    Choose(Cell),
    /// Any other key, with the cell under the cursor or the mouse.
    Key(Shortcut, Option<Cell>),
}

impl Input {
    /// The cell that a plain click, a tap or Enter picks.
    pub(crate) fn picked(self, layout: &Layout) -> Option<Cell> {
        match self {
            Self::Release(at, PointerButton::Primary) | Self::Tap(at) | Self::Hold(at) => {
                layout.cell_at(at)
            }
            Self::Choose(cell) => Some(cell),
            _ => None,
        }
    }
}
