//! The choices made before a game starts.

use serde::{Deserialize, Serialize};

use crate::Tile;

/// The size of the board and which tiles appear. The default is 4 × 4 with 2s and 4s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    side: u16,
    only_twos: bool,
}

/// The side asked for is not one that games are played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the side is {0}, but must be from {min} to {max}", min = Rules::MIN_SIDE, max = Rules::MAX_SIDE)]
pub struct SideError(pub u16);

impl Rules {
    /// The side of the smallest board.
    pub const MIN_SIDE: u16 = 3;
    /// The side of the largest board.
    pub const MAX_SIDE: u16 = 10;

    /// Rules for a board of `side` by `side`.
    pub fn new(side: u16, only_twos: bool) -> Result<Self, SideError> {
        let allowed = (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side);
        allowed.then_some(Self { side, only_twos }).ok_or(SideError(side))
    }

    /// The number of rows, and of columns.
    pub fn side(self) -> u16 {
        self.side
    }

    /// Whether every new tile is a 2. Otherwise one in ten is a 4.
    pub fn only_twos(self) -> bool {
        self.only_twos
    }

    /// The tile that wins: 2048, but on 3 × 3 it is 512, or 256 with only 2s.
    pub fn goal(self) -> Tile {
        Tile::power(match (self.side, self.only_twos) {
            (3, true) => 8,
            (3, false) => 9,
            _ => 11,
        })
    }

    pub(crate) fn deals(self, tile: Tile) -> bool {
        tile == Tile::TWO || (tile == Tile::FOUR && !self.only_twos)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { side: 4, only_twos: false }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    side: u16,
    only_twos: bool,
}

impl TryFrom<Unchecked> for Rules {
    type Error = SideError;

    fn try_from(rules: Unchecked) -> Result<Self, SideError> {
        Self::new(rules.side, rules.only_twos)
    }
}
