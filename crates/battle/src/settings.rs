//! What a room plays.

use sanpan_grid::Millis;
use sanpan_link::{Difficulty, Shift};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Arena, Patience};

/// The most players in a match.
pub const MAX_SEATS: usize = 6;
/// How many play a quick match.
pub const QUICK_SEATS: usize = 4;
/// How long a quick match waits for people before bots take the empty seats.
pub const QUICK_WAIT: Millis = Millis::from_secs(12);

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
}

/// A room's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Who plays against whom.
    pub mode: Mode,
    /// The map, or none for a random one each match. Co-op has its own, sized to the players.
    pub map: Option<Arena>,
    /// How tiles move after a removal.
    pub shift: Shift,
    /// How many kinds there are, and how well pairs are hidden.
    pub difficulty: Difficulty,
    /// Whether there are items.
    pub items: bool,
    /// Whether the room is in the public list.
    pub public: bool,
    /// How long a player may go without a pair. Co-op has one shared clock instead.
    pub patience: Patience,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            map: None,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            items: true,
            public: false,
            patience: Patience::CHOICES[0],
        }
    }
}

impl Settings {
    /// What a quick match plays.
    pub fn quick() -> Self {
        Self { public: true, ..Self::default() }
    }
}
