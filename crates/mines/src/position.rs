//! A board as the player sees it.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};

use crate::MAX_SIDE;

/// Numbers and covered cells, and nothing else: whatever takes a position cannot peek at the
/// mines or trust a flag. As text, and when stored, `0` to `8` is revealed and `?` covered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Grid<Option<u8>>);

impl Position {
    /// A position of `numbers`, with `None` for a covered cell, if none is over 8 and each side is
    /// from 1 to [`MAX_SIDE`].
    pub fn from_numbers(numbers: Grid<Option<u8>>) -> Option<Self> {
        numbers.size().check(MAX_SIDE).ok()?;
        numbers.values().iter().all(|&number| number <= Some(8)).then_some(Self(numbers))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The number at `cell`, unless it is covered or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        *self.0.get(cell)?
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let read = |cell: &str| match cell.as_bytes() {
            b"?" => Ok(None),
            [digit @ b'0'..=b'8'] => Ok(Some(digit - b'0')),
            _ => Err("`?` or a number from 0 to 8"),
        };
        Grid::from_text(text, Spacing::Characters, MAX_SIDE, read).map(Self)
    }
}

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |number: &Option<u8>| number.map_or('?', |number| char::from(b'0' + number));
        formatter.write_str(&self.0.to_text("", show))
    }
}

sanpan_grid::stored_as_text!(Position);
