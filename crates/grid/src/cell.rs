//! Places on a board, the ways between them, and a board's extent.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A place on a board, counted from 0 at the top left. It is stored and sent as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Cell {
    /// Rows from the top.
    pub row: u16,
    /// Columns from the left.
    pub col: u16,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }
}

impl From<[u16; 2]> for Cell {
    fn from([row, col]: [u16; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// One of the four ways along a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// Every direction, in declaration order.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("one of each");

    /// The change of row and of column in one step.
    #[inline]
    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        }
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The height in cells.
    pub rows: u16,
    /// The width in cells.
    pub cols: u16,
}

impl Size {
    /// A board of `rows` by `cols`.
    #[inline]
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The position of `cell` in reading order.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// The cell at `index` in reading order.
    #[inline]
    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new((index / self.cols as usize) as u16, (index % self.cols as usize) as u16)
    }

    /// Every cell in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The cell next to `cell` in `direction`, unless that is off the board.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.moved(cell, direction.offset())
    }

    /// The cells, up to eight, that touch `cell` by a side or a corner, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const AROUND: [(i16, i16); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        AROUND.into_iter().filter_map(move |offset| self.moved(cell, offset))
    }

    #[inline]
    fn moved(self, cell: Cell, (down, right): (i16, i16)) -> Option<Cell> {
        let to = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.contains(to).then_some(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges() {
        let size = Size::new(3, 4);
        let counts: Vec<_> = size.cells().map(|cell| size.neighbours(cell).count()).collect();
        assert_eq!(counts, [3, 5, 5, 3, 5, 8, 8, 5, 3, 5, 5, 3]);
    }

    #[test]
    fn a_step_off_the_board_is_none() {
        let (size, corner) = (Size::new(2, 2), Cell::new(0, 0));
        let steps = Direction::ALL.map(|direction| size.step(corner, direction));
        assert_eq!(steps, [None, Some(Cell::new(0, 1)), None, Some(Cell::new(1, 0))]);
    }

    #[test]
    fn indices_follow_reading_order() {
        let size = Size::new(3, 5);
        for (index, cell) in size.cells().enumerate() {
            assert_eq!((size.index_of(cell), size.cell_at(index)), (index, cell));
        }
    }

    #[test]
    fn a_cell_is_stored_as_row_then_column() {
        assert_eq!(serde_json::to_string(&Cell::new(2, 7)).unwrap(), "[2,7]");
    }
}
