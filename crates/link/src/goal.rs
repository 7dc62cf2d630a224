//! What wins a game.

use serde::{Deserialize, Serialize};

/// What wins a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Removing every tile.
    #[default]
    Clear,
    /// Freeing all the ice.
    Thaw,
    /// Removing every firecracker.
    Defuse,
    /// A combo of this length, before the tiles run out.
    Combo(u8),
    /// Clearing a board under each shift rule in turn: the classic [`Run`](crate::Run).
    Run,
}

impl Goal {
    /// Whether it is the usual goal.
    pub fn is_clear(&self) -> bool {
        *self == Self::Clear
    }
}
