//! What a solo game must offer for the clock, undo, saves and records to work on it.

use std::fmt::{Debug, Display};

use sanpan_grid::{Millis, Outcome};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Language, Mode, t};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum GameId {
    /// Lianliankan.
    #[serde(rename = "link")]
    Link,
    /// Minesweeper.
    #[serde(rename = "mines")]
    Mines,
    /// 2048.
    #[serde(rename = "2048")]
    Merge,
}

impl GameId {
    /// The games in the order that menus show them.
    pub const ALL: [Self; 3] = [Self::Link, Self::Mines, Self::Merge];

    /// The game's name in commands and file names.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Mines => "mines",
            Self::Merge => "2048",
        }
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

/// Why a mode has no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undealable {
    /// The campaign has no such level.
    NoSuchLevel,
    /// The Lianliankan map cannot be filled.
    Map(sanpan_link::DealError),
}

impl Undealable {
    /// The reason in words.
    pub fn text(self, language: Language) -> String {
        use sanpan_link::DealError;
        match self {
            Self::NoSuchLevel => t!(language, "no-such-level"),
            Self::Map(DealError::Stranded(cell)) => {
                t!(language, "link-stranded", row = cell.row + 1, column = cell.col + 1)
            }
            Self::Map(DealError::TooManyKinds { kinds, pairs }) => {
                t!(language, "link-too-many-kinds", kinds = kinds, pairs = pairs)
            }
            Self::Map(_) => t!(language, "link-no-pairs"),
        }
    }
}

/// The state of a solo game. It reads no clock, and its moves carry their random outcomes.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// Which game this is.
    const ID: GameId;
    /// What a player chooses before a game: a preset, a level or their own rules.
    type Mode: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Into<Mode> + Send;
    /// Something a player does.
    type Move: Clone + Serialize + DeserializeOwned;
    /// Something that a move made happen.
    type Event;
    /// Why a move is not allowed.
    type Refusal: Display;

    /// A new game, the same for one `seed` everywhere, or the reason why `mode` has none.
    fn deal(mode: &Self::Mode, seed: u64) -> Result<Self, Undealable>;

    /// A level of the game's campaign, from 1, if it has one.
    fn level(number: usize) -> Option<Self::Mode>;

    /// The same deals as a mode that earns no stars and unlocks nothing.
    fn outside_campaign(mode: &Self::Mode) -> Self::Mode {
        mode.clone()
    }

    /// Plays a move at a game time. A refusal changes nothing.
    fn apply(&mut self, play: &Self::Move, at: Millis) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether it is won although play goes on.
    fn is_past_goal(&self) -> bool {
        false
    }

    /// Whether the game has reached the point from which time counts.
    fn is_timed(&self) -> bool {
        true
    }

    /// Whether the rules let a turn be taken back.
    fn allows_undo(&self) -> bool;

    /// Whether a move changes the board, unlike a hint. Undo goes back a turn at a time.
    fn is_turn(play: &Self::Move) -> bool;

    /// The points so far, or 0 in a game without points.
    fn score(&self) -> u128;

    /// Whether any aid was used.
    fn is_assisted(&self) -> bool;
}
