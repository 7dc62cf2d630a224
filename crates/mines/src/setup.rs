//! What is chosen before a game: the size, the mines and the kind of start.

use sanpan_grid::{Cell, Grid, Rng, Size};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Grade;

/// The most rows, and the most columns, of a board.
pub const MAX_SIDE: u16 = 256;

/// What a deal promises about the first click.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Start {
    /// The first cell is no mine.
    Safe,
    /// Nor are its neighbours.
    Opening,
    /// An opening, from which logic alone wins.
    #[default]
    NoGuess,
}

impl Start {
    /// Every start, from the weakest promise to the strongest.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name that this start has in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// The cells that hold no mine when the game begins at `first`.
    pub(crate) fn clear_cells(self, size: Size, first: Cell) -> impl Iterator<Item = Cell> {
        size.neighbours(first).filter(move |_| self != Self::Safe).chain([first])
    }

    /// Mines outside the cells that this start keeps clear, each such layout equally likely.
    pub(crate) fn scatter(self, size: Size, mines: u32, first: Cell, rng: &mut Rng) -> Grid<bool> {
        let clear: Vec<_> = self.clear_cells(size, first).collect();
        let mut room: Vec<_> = size.cells().filter(|cell| !clear.contains(cell)).collect();
        let mut is_mine = Grid::filled(size, false);
        for _ in 0..mines {
            is_mine[room.swap_remove(rng.below(room.len()))] = true;
        }
        is_mine
    }
}

/// Why there can be no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SetupError {
    /// A side is 0 or over [`MAX_SIDE`].
    #[error("a board has from 1 to {MAX_SIDE} rows and columns")]
    BadSize,
    /// The mines leave no room for the start.
    #[error("this size and start leave room for at most {most} mines")]
    TooManyMines {
        /// The most that fit.
        most: u32,
    },
}

/// A size, and a number of mines that leaves room for the start wherever the first click falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    pub(crate) size: Size,
    pub(crate) mines: u32,
    pub(crate) start: Start,
    #[serde(skip_serializing_if = "Grade::is_plain")]
    pub(crate) grade: Grade,
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    mines: u32,
    start: Start,
    #[serde(default)]
    grade: Grade,
}

impl TryFrom<Unchecked> for Setup {
    type Error = SetupError;

    fn try_from(Unchecked { size, mines, start, grade }: Unchecked) -> Result<Self, SetupError> {
        Ok(Self::new(size, mines, start)?.with_grade(grade))
    }
}

impl Setup {
    /// A custom setup.
    pub fn new(size: Size, mines: u32, start: Start) -> Result<Self, SetupError> {
        check(size, mines, Self::max_mines(size, start))?;
        Ok(Self { size, mines, start, grade: Grade::Plain })
    }

    /// The same board at `grade`. Only a board without guesses has one.
    #[must_use]
    pub fn with_grade(self, grade: Grade) -> Self {
        Self { grade: if self.start == Start::NoGuess { grade } else { Grade::Plain }, ..self }
    }

    /// How much thought it takes.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// The most mines that leave room for `start` from any first cell.
    ///
    /// A no-guess deal can fail with fewer: see [`DealError::TooDense`](crate::DealError).
    pub fn max_mines(size: Size, start: Start) -> u32 {
        let reach = if start == Start::Safe { 1 } else { 3 };
        (size.area() - Size::new(size.rows.min(reach), size.cols.min(reach)).area()) as u32
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many mines there are.
    pub fn mines(self) -> u32 {
        self.mines
    }

    /// The promise about the first click.
    pub fn start(self) -> Start {
        self.start
    }

    /// The preset with this size and number of mines, if there is one.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.setup(self.start).with_grade(self.grade) == self)
    }
}

/// Checks that `size` is within the limits and `mines` is at most `most`.
pub(crate) fn check(size: Size, mines: u32, most: u32) -> Result<(), SetupError> {
    if size.check(MAX_SIDE).is_err() {
        Err(SetupError::BadSize)
    } else if mines > most {
        Err(SetupError::TooManyMines { most })
    } else {
        Ok(())
    }
}

/// The three classic boards.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    /// 9 × 9 with 10 mines.
    Beginner,
    /// 16 × 16 with 40 mines.
    Intermediate,
    /// 16 × 30 with 99 mines.
    Expert,
}

impl Preset {
    /// Every preset, easiest first.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// This board with `start`.
    pub const fn setup(self, start: Start) -> Setup {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        Setup { size: Size::new(rows, cols), mines, start, grade: Grade::Plain }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_mines_fit_around_the_worst_first_cell() {
        for size in Size::new(5, 5).cells().map(|cell| Size::new(cell.row + 1, cell.col + 1)) {
            for start in Start::ALL {
                let room = |first| size.area() - start.clear_cells(size, first).count();
                let least = size.cells().map(room).min().unwrap() as u32;
                assert_eq!(Setup::max_mines(size, start), least);
            }
        }
    }

    #[test]
    fn a_start_is_stored_as_its_id() {
        assert!(Start::ALL.into_iter().all(|start| serde_json::json!(start) == start.id()));
    }

    #[test]
    fn a_stored_setup_is_checked() {
        let read = |rows: u16, mines: u32| {
            let size = Size::new(rows, 9);
            let stored = serde_json::json!({ "size": size, "mines": mines, "start": "no-guess" });
            serde_json::from_value::<Setup>(stored).map_err(|error| error.to_string())
        };
        assert_eq!(read(9, 10).unwrap().preset(), Some(Preset::Beginner));
        assert!(read(9, 73).unwrap_err().contains("at most 72 mines"));
        assert!(read(0, 0).unwrap_err().contains("from 1 to 256"));
        assert!(read(257, 1).unwrap_err().contains("from 1 to 256"));
    }
}
