//! Where the mines are.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};

use crate::MAX_SIDE;

/// The mines of a board. As text, and when stored, `*` is a mine and `.` a safe cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// Each safe cell's number, and `None` for a mine.
    numbers: Grid<Option<u8>>,
    mines: u32,
}

impl Field {
    /// A field with a mine wherever `is_mine` says, if each side is from 1 to [`MAX_SIDE`].
    pub fn from_mines(is_mine: &Grid<bool>) -> Result<Self, TextError> {
        is_mine.size().check(MAX_SIDE).map(|()| Self::new(is_mine))
    }

    pub(crate) fn new(is_mine: &Grid<bool>) -> Self {
        let mut numbers = is_mine.map(|&mine| (!mine).then_some(0));
        let mut mines = 0;
        for (mine, _) in is_mine.entries().filter(|&(_, &mine)| mine) {
            mines += 1;
            for near in is_mine.size().neighbours(mine) {
                numbers[near] = numbers[near].map(|number| number + 1);
            }
        }
        Self { numbers, mines }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// How many mines there are.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// Whether there is a mine at `cell`.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers.get(cell) == Some(&None)
    }

    /// The number that `cell` shows when revealed, unless it is a mine or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        *self.numbers.get(cell)?
    }
}

impl FromStr for Field {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let is_mine = Grid::from_text(text, Spacing::Characters, MAX_SIDE, |cell| match cell {
            "*" => Ok(true),
            "." => Ok(false),
            _ => Err("`*` or `.`"),
        })?;
        Ok(Self::new(&is_mine))
    }
}

impl Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.numbers.to_text("", |number| number.map_or('*', |_| '.')))
    }
}

sanpan_grid::stored_as_text!(Field);
