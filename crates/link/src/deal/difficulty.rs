//! How hard a deal is made.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// How hard a game is. It sets how many links a deal shows, and the presets' clocks and aids.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// Many pairs lie side by side.
    Easy,
    /// Some pairs lie side by side.
    #[default]
    Normal,
    /// Most pairs must be uncovered first.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// Of a hundred moves in a rehearsal, how many look for two tiles that start side by side.
    pub(super) const fn neighbours_percent(self) -> usize {
        match self {
            Self::Easy => 42,
            Self::Normal => 16,
            Self::Hard => 5,
        }
    }

    /// How many kinds are drawn for a pair, to keep the one that touches its own kind least.
    pub(super) const fn kind_draws(self) -> usize {
        match self {
            Self::Easy | Self::Normal => 1,
            Self::Hard => 2,
        }
    }
}
