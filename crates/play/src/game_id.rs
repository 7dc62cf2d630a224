//! The three games by name.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Language, t};

/// One of the three games.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    /// Lianliankan.
    Link,
    /// Minesweeper.
    Mines,
    /// 2048.
    #[serde(rename = "2048")]
    #[strum(serialize = "2048")]
    Merge,
}

impl GameId {
    /// The games in the order that menus show them.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// The game's name in commands and file names.
    pub const fn name(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// What the game is, in a line.
    pub fn tagline(self, language: Language) -> String {
        match self {
            Self::Link => t!(language, "link-tagline"),
            Self::Mines => t!(language, "mines-tagline"),
            Self::Merge => t!(language, "merge-tagline"),
        }
    }

    /// The game's name as a player reads it.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Link => t!(language, "link-name"),
            Self::Mines => t!(language, "mines-name"),
            Self::Merge => self.name().to_owned(),
        }
    }
}
