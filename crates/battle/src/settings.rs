//! What a room plays.

use sanpan_grid::Millis;
use sanpan_link::{Difficulty, Shift};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Arena, DrawnMap, MergeRace, MinesRace, Mode, Patience, RaceRules};

/// The most players in a match.
pub const MAX_SEATS: usize = 6;
/// How many play a quick match.
pub const QUICK_SEATS: usize = 4;
/// How long a quick match waits for people before bots take the empty seats.
pub const QUICK_WAIT: Millis = Millis::from_secs(12);

/// The games that a room can hold.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RoomGame {
    /// Lianliankan's battles.
    #[default]
    Link,
    /// Races in Minesweeper.
    Mines,
    /// Races in 2048.
    #[serde(rename = "2048")]
    #[strum(serialize = "2048")]
    Merge,
}

impl RoomGame {
    /// Every game.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// The game of `race`, where no race means a battle.
    pub const fn of(race: Option<RaceRules>) -> Self {
        match race {
            None => Self::Link,
            Some(RaceRules::Mines(_)) => Self::Mines,
            Some(RaceRules::Merge(_)) => Self::Merge,
        }
    }

    /// The modes that it is played in.
    pub const fn modes(self) -> &'static [Mode] {
        match self {
            Self::Link | Self::Mines => &Mode::ALL,
            Self::Merge => &[Mode::FreeForAll, Mode::TwoTeams, Mode::ThreeTeams],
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
    /// The host's own map, which is played in place of `map`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<DrawnMap>,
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
    /// The race that is played in place of a battle. Of the other choices, only `mode` and `public`
    /// apply to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceRules>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            map: None,
            drawn: None,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            items: true,
            public: false,
            patience: Patience::CHOICES[0],
            race: None,
        }
    }
}

impl Settings {
    /// What a quick match plays.
    pub fn quick() -> Self {
        Self { public: true, ..Self::default() }
    }

    /// The game that is played.
    pub const fn game(self) -> RoomGame {
        RoomGame::of(self.race)
    }

    /// These settings for `game`. A change of game gives the default choices of the new one. If
    /// that game lacks the present mode, the mode becomes free for all.
    #[must_use]
    pub fn with_game(self, game: RoomGame) -> Self {
        let race = match game {
            _ if game == self.game() => self.race,
            RoomGame::Link => None,
            RoomGame::Mines => Some(RaceRules::Mines(MinesRace::default())),
            RoomGame::Merge => Some(RaceRules::Merge(MergeRace::default())),
        };
        let mode = if game.modes().contains(&self.mode) { self.mode } else { Mode::FreeForAll };
        Self { mode, race, ..self }
    }
}
