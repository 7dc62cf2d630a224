//! What a player can do, what comes of it, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Direction, Outcome};

use crate::{Slide, Tile};

/// A tile that appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    /// Where it appears.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// A move together with its random outcome, so that replaying it draws nothing.
///
/// A long game has millions, so each is stored as a short text: `"L302"` slides left and puts a 2
/// in row 3, column 0, and the other move is `"aid"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Slides the tiles, then adds one. [`Game::plan`](crate::Game::plan) makes it.
    Slide {
        /// The way the tiles go.
        direction: Direction,
        /// The tile that appears afterwards.
        new_tile: NewTile,
    },
    /// Notes that a hint or autoplay was used.
    Aid,
}

/// Something that a move brought about, in the order to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The tiles slid and merged.
    Slid(Slide),
    /// A tile appeared.
    Appeared(NewTile),
    /// The goal tile was made for the first time. Play goes on, except in a time trial.
    GoalReached(Tile),
    /// No direction changes the board any more, or a time trial has reached its tile.
    Ended(Outcome),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// This direction changes nothing.
    #[error("no tile can move that way")]
    Blocked,
    /// The new tile's cell is taken or off the board, or these rules never deal that tile.
    #[error("that new tile cannot appear there")]
    BadNewTile,
    /// The tiles would add up to more than [`Tile::MAX`], which no dealt game can reach.
    #[error("the tiles would add up to more than 2^{}", Tile::MAX.exponent())]
    TooHeavy,
}

/// A text is not a stored [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is `aid`, or L, R, U or D followed by a row, a column and 2 or 4")]
pub struct MoveError;

const AID: &str = "aid";
/// In the order of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"LRUD";

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Aid => formatter.write_str(AID),
            Self::Slide { direction, new_tile: NewTile { cell, tile } } => {
                let letter = char::from(LETTERS[direction as usize]);
                write!(formatter, "{letter}{}{}{tile}", cell.row, cell.col)
            }
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match *text.as_bytes() {
            [letter, row @ b'0'..=b'9', col @ b'0'..=b'9', value @ (b'2' | b'4')] => {
                let way = LETTERS.iter().position(|known| *known == letter).ok_or(MoveError)?;
                let cell = Cell::new((row - b'0').into(), (col - b'0').into());
                let tile = if value == b'2' { Tile::TWO } else { Tile::FOUR };
                Ok(Self::Slide { direction: Direction::ALL[way], new_tile: NewTile { cell, tile } })
            }
            _ if text == AID => Ok(Self::Aid),
            _ => Err(MoveError),
        }
    }
}

sanpan_grid::stored_as_text!(Move);
