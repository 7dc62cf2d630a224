//! A square of tiles, and its text form.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Direction, Grid, Size, Spacing, TextError};

use crate::{Rules, Tile};

/// A square board of side 1 to 10 whose tiles add up to at most [`Tile::MAX`], so that no slide
/// can overflow. As text, and when stored, it is a row on each line with `0` for an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) cells: Grid<Option<Tile>>,
}

/// Why a text is not a 2048 board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It is no rectangle of tiles within the size limit.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The rows and columns differ in number.
    #[error("the board is {} by {}, but must be square", .0.rows, .0.cols)]
    NotSquare(Size),
    /// The tiles add up to more than [`Tile::MAX`].
    #[error("the tiles add up to more than 2^{}", Tile::MAX.exponent())]
    TooHeavy,
}

impl Board {
    /// A board with these tiles, and `None` for an empty cell.
    pub fn from_tiles(cells: Grid<Option<Tile>>) -> Result<Self, BoardError> {
        cells.size().check(Rules::MAX_SIDE)?;
        let board = Self { cells };
        if board.size().rows != board.size().cols {
            return Err(BoardError::NotSquare(board.size()));
        }
        if board.total() > Tile::MAX.value() {
            return Err(BoardError::TooHeavy);
        }
        Ok(board)
    }

    pub(crate) fn empty(side: u16) -> Self {
        Self { cells: Grid::filled(Size::new(side, side), None) }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u16 {
        self.size().rows
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The tile at `cell`, unless that is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        *self.cells.get(cell)?
    }

    /// Every tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells.entries().filter_map(|(cell, tile)| Some((cell, (*tile)?)))
    }

    /// The largest tile, unless the board is empty.
    pub fn largest(&self) -> Option<Tile> {
        self.cells.values().iter().copied().max().flatten()
    }

    /// Whether sliding in `direction` would change the board.
    pub fn can_slide(&self, direction: Direction) -> bool {
        self.tiles().any(|(cell, tile)| {
            let ahead = self.size().step(cell, direction);
            ahead.is_some_and(|ahead| self.get(ahead).is_none_or(|other| other == tile))
        })
    }

    /// Whether no direction changes the board.
    pub fn is_stuck(&self) -> bool {
        !Direction::ALL.into_iter().any(|direction| self.can_slide(direction))
    }

    pub(crate) fn empty_cells(&self) -> Vec<Cell> {
        self.cells.entries().filter(|(_, tile)| tile.is_none()).map(|(cell, _)| cell).collect()
    }

    /// The sum of the tiles. A hundred of the largest still fit in 128 bits.
    pub(crate) fn total(&self) -> u128 {
        self.cells.values().iter().flatten().map(|tile| tile.value()).sum()
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        const EXPECTED: &str = "0 or a power of two from 2 to 2^120";
        let cells = Grid::from_text(text, Spacing::Words, Rules::MAX_SIDE, |word| {
            match word.parse().or(Err(EXPECTED))? {
                0 => Ok(None),
                value => Tile::from_value(value).map(Some).ok_or(EXPECTED),
            }
        })?;
        Self::from_tiles(cells)
    }
}

impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.cells.to_text(" ", |tile| tile.map_or(0, Tile::value)))
    }
}

sanpan_grid::stored_as_text!(Board);
