//! Boards as text, a row on each line.

use std::fmt::{Display, Write};

use crate::{Grid, Size};

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// White space separates the cells.
    Words,
    /// Each character is a cell, and white space is ignored.
    Characters,
}

impl Spacing {
    fn split(self, line: &str) -> Vec<&str> {
        let words = line.split_whitespace();
        match self {
            Self::Words => words.collect(),
            Self::Characters => words.flat_map(|word| word.split_inclusive(|_| true)).collect(),
        }
    }
}

/// Why a text is not a board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There is nothing but white space.
    #[error("the board has no cells")]
    Empty,
    /// The rows differ in length.
    #[error("line {line} has {found} cells, but the first row has {expected}")]
    Ragged {
        /// The first line that differs.
        line: usize,
        /// Its number of cells.
        found: usize,
        /// The number expected: the first row's, or in a [`Sheet`](crate::Sheet) that of most rows.
        expected: usize,
    },
    /// A cell means nothing in this game.
    #[error("line {line}, column {column}: {found:?} is not {expected}")]
    BadCell {
        /// The line of the cell.
        line: usize,
        /// Its place in the row.
        column: usize,
        /// The start of what stood there.
        found: String,
        /// What may stand there.
        expected: &'static str,
    },
    /// There are more rows or columns than the game allows.
    #[error("the board has more than {max_side} rows or columns")]
    TooLarge {
        /// The most rows, and the most columns, allowed.
        max_side: u16,
    },
    /// Spaces may set cells apart, or may be empty cells.
    #[error("line {line}: it is unclear whether spaces are empty cells")]
    UnclearSpaces {
        /// The first line that shows it.
        line: usize,
    },
}

/// How much of a bad cell an error repeats.
pub(crate) const QUOTED_CHARACTERS: usize = 24;

impl Size {
    /// Checks that each side is from 1 to `max_side`.
    pub fn check(self, max_side: u16) -> Result<(), TextError> {
        match self.rows.max(self.cols) {
            _ if self.area() == 0 => Err(TextError::Empty),
            side if side > max_side => Err(TextError::TooLarge { max_side }),
            _ => Ok(()),
        }
    }
}

impl<T> Grid<T> {
    /// Reads a board of at most `max_side` rows and columns, skipping blank lines.
    ///
    /// `read_cell` refuses a cell by saying what it expected, such as `"a power of two"`.
    pub fn from_text(
        text: &str,
        spacing: Spacing,
        max_side: u16,
        mut read_cell: impl FnMut(&str) -> Result<T, &'static str>,
    ) -> Result<Self, TextError> {
        let mut size = Size::new(0, 0);
        let mut values = Vec::new();
        for (line, row) in (1..).zip(text.lines()) {
            let words = spacing.split(row);
            if words.is_empty() {
                continue;
            }
            if size.rows == max_side || words.len() > usize::from(max_side) {
                return Err(TextError::TooLarge { max_side });
            }
            let found = words.len();
            let expected = usize::from(size.cols);
            if size.rows > 0 && found != expected {
                return Err(TextError::Ragged { line, found, expected });
            }
            size = Size::new(size.rows + 1, found as u16);
            for (column, word) in (1..).zip(words) {
                values.push(read_cell(word).map_err(|expected| {
                    let found = word.chars().take(QUOTED_CHARACTERS).collect();
                    TextError::BadCell { line, column, found, expected }
                })?);
            }
        }
        Self::from_values(size, values).filter(|_| size.rows > 0).ok_or(TextError::Empty)
    }

    /// Writes the board with `gap` between cells and no newline after the last row.
    pub fn to_text<D: Display>(&self, gap: &str, mut show_cell: impl FnMut(&T) -> D) -> String {
        let mut text = String::new();
        for (cell, value) in self.entries() {
            let before = match (cell.row, cell.col) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => gap,
            };
            // Writing to a string cannot fail.
            let _ = write!(text, "{before}{}", show_cell(value));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, spacing: Spacing) -> Result<String, String> {
        let grid = Grid::<u8>::from_text(text, spacing, 3, |word| word.parse().or(Err("a number")));
        grid.map(|grid| grid.to_text(",", |value| *value)).map_err(|error| error.to_string())
    }

    #[test]
    fn blank_lines_and_line_endings_do_not_matter() {
        assert_eq!(read("\n 10  2\r\n\n3\t4\n", Spacing::Words).unwrap(), "10,2\n3,4");
        assert_eq!(read("12\r\n 34 ", Spacing::Characters).unwrap(), "1,2\n3,4");
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        for (text, message) in [
            (" \n", "the board has no cells"),
            ("12\n\n3", "line 3 has 1 cells, but the first row has 2"),
            ("12\n3雷", "line 2, column 2: \"雷\" is not a number"),
            ("1234", "the board has more than 3 rows or columns"),
            ("1\n2\n3\n4", "the board has more than 3 rows or columns"),
        ] {
            assert_eq!(read(text, Spacing::Characters).unwrap_err(), message);
        }
    }
}
