//! The ways to divide the players of a match.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Who plays against whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// A board each, and one winner.
    #[default]
    FreeForAll,
    /// A board each, in two teams.
    TwoTeams,
    /// A board each, in three teams.
    ThreeTeams,
    /// One board, one dock and one clock for all.
    Coop,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("one of each");

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// How many teams there are to choose from, in the team modes.
    pub const fn teams(self) -> Option<u8> {
        match self {
            Self::TwoTeams => Some(2),
            Self::ThreeTeams => Some(3),
            Self::FreeForAll | Self::Coop => None,
        }
    }

    /// How many boards a match of this many `players` has.
    pub(crate) fn boards(self, players: usize) -> usize {
        if self == Self::Coop { 1 } else { players }
    }
}
