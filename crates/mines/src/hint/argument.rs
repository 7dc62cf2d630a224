//! The proof that a cell is safe.

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

use crate::logic::Spot;

/// A safe cell, and the numbers that prove it.
pub(super) struct Argument {
    pub(super) safe: Spot,
    pub(super) reason: Reason,
    pub(super) numbers: Vec<Spot>,
}

/// The kinds of argument, from the simplest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The one number already touches all its mines (none, if it is a zero), so its other
    /// neighbours are safe.
    Satisfied,
    /// The first number must put `mines` mines in the cells that it shares with the second. That
    /// is all that the second still needs, so the second's other neighbours are safe.
    Pair {
        /// The covered cells that both numbers touch, given mines aside.
        shared: Vec<Cell>,
        /// How many mines those hold.
        mines: u8,
    },
    /// With a mine in this cell, the numbers could not all be right.
    Several,
    /// Only `left` mines remain besides the given ones, and no way to place them that fits the
    /// numbers uses this cell.
    MineCount {
        /// The mines of the board less the given ones. With none left, no number is needed.
        left: u32,
    },
}
