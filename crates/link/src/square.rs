//! What a cell can hold.

use std::fmt::{self, Display};
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// Which picture a tile shows, from 1 to 255 whatever the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Kind(NonZeroU8);

impl Kind {
    /// Kind 1.
    pub const FIRST: Self = Self(NonZeroU8::MIN);

    /// The kind with this number, unless it is 0.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The kinds from 1 to `count`.
    pub fn up_to(count: u8) -> impl Iterator<Item = Self> + Clone {
        (1..=count).filter_map(Self::new)
    }

    /// The number, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The place of this kind in a list of pictures, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The length of a table with an entry for each [`Kind::index`].
pub(crate) const KINDS: usize = u8::MAX as usize;

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Paths run through it, and tiles slide into it.
    Empty,
    /// It blocks paths and tiles, and never moves.
    Wall,
    /// A tile.
    Tile(Kind),
}

impl Square {
    /// The kind of the tile, if this is one.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Wall => None,
        }
    }

    pub(crate) fn read(word: &str) -> Result<Self, &'static str> {
        match word {
            "." => Ok(Self::Empty),
            "#" => Ok(Self::Wall),
            _ => match word.parse() {
                Ok(number) => Ok(Self::Tile(Kind(number))),
                Err(_) => Err("a kind from 1 to 255, `.` or `#`"),
            },
        }
    }
}

impl Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => formatter.pad("."),
            Self::Wall => formatter.pad("#"),
            Self::Tile(kind) => kind.fmt(formatter),
        }
    }
}
