//! A move in time.

use sanpan_grid::Millis;

/// A move and the game time at which it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<M> {
    /// The game time.
    pub at: Millis,
    /// The move.
    pub play: M,
}
