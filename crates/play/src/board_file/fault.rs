//! Why a board cannot be read or played.

use sanpan_grid::{Size, TextError};

use crate::{Language, figures, t};

/// What is wrong with a board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardFault {
    /// It is not a rectangle of the game's cells.
    Text(TextError),
    /// A Lianliankan kind has an odd number of tiles.
    Unpaired {
        /// The kind.
        kind: u8,
        /// The line of its last tile.
        line: usize,
    },
    /// The same, on a board whose kinds are letters.
    UnpairedLetter {
        /// The letter.
        letter: char,
        /// The line of its last tile.
        line: usize,
    },
    /// A minefield has no covered cell, and this cell does not match the mines around it.
    UnclearMines {
        /// Its line.
        line: usize,
        /// Its place in the row.
        column: u16,
    },
    /// A 2048 board is not square.
    NotSquare(Size),
    /// A 2048 board's tiles add up to more than a game can hold.
    TooHeavy,
    /// An MBF file is too short for its header, or has a side of 0.
    MbfHeader,
    /// An MBF file's length does not match its number of mines.
    MbfLength {
        /// The bytes that its header calls for.
        expected: usize,
        /// The bytes that it has.
        found: usize,
    },
    /// The mine with this number, from 1, is off the board or on an earlier one.
    MbfMine(usize),
    /// The board has no tiles, no safe cell or no move.
    NothingToPlay,
    /// A 2048 board is smaller than any game.
    TooSmall,
    /// A Minesweeper position does not say where its mines are.
    MinesUnknown,
}

impl From<TextError> for BoardFault {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl BoardFault {
    /// The fault in words.
    pub fn text(&self, language: Language) -> String {
        match *self {
            Self::Text(TextError::Ragged { line, found, expected }) => {
                t!(language, "board-ragged", line = line, found = found, expected = expected)
            }
            Self::Text(TextError::BadCell { line, column, ref found, expected }) => t!(
                language,
                "board-bad-cell",
                line = line,
                column = column,
                // Control characters from a file must not reach a terminal.
                found = found.escape_debug().to_string(),
                expected = match expected {
                    "link" => t!(language, "board-cell-link"),
                    "map" => t!(language, "board-cell-map"),
                    "mines" => t!(language, "board-cell-mines"),
                    "2048" => t!(language, "board-cell-2048"),
                    other => other.to_owned(),
                }
            ),
            Self::Text(TextError::TooLarge { max_side }) => {
                t!(language, "board-too-large", most = max_side)
            }
            Self::Text(TextError::UnclearSpaces { line }) => {
                t!(language, "board-unclear-spaces", line = line)
            }
            Self::Text(_) => t!(language, "board-none"),
            Self::Unpaired { kind, line } => {
                t!(language, "board-unpaired", kind = kind, line = line)
            }
            Self::UnpairedLetter { letter, line } => {
                t!(language, "board-unpaired", kind = letter.to_string(), line = line)
            }
            Self::UnclearMines { line, column } => {
                t!(language, "board-unclear-mines", line = line, column = column)
            }
            Self::NotSquare(size) => t!(language, "board-not-square", size = figures::size(size)),
            Self::TooHeavy => t!(language, "board-too-heavy"),
            Self::MbfHeader => t!(language, "mbf-header"),
            Self::MbfLength { expected, found } => {
                t!(language, "mbf-length", expected = expected, found = found)
            }
            Self::MbfMine(number) => t!(language, "mbf-mine", number = number),
            Self::NothingToPlay => t!(language, "board-nothing-to-play"),
            Self::TooSmall => t!(language, "board-too-small"),
            Self::MinesUnknown => t!(language, "board-mines-unknown"),
        }
    }
}
