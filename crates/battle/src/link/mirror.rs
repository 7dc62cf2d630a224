//! The mirror item flips only what is seen. Rules and messages use a board's true cells, and
//! everything that reaches a front end passes through here.

use sanpan_grid::{Cell, Grid};
use sanpan_link::{Board, Path, Point, Removal, Shift, Slide};

use super::{Field, Player};

/// Turns a player's true cells into those they see, and back.
///
/// A front end that draws rows as columns undoes the flip with this, and makes its own.
#[derive(Clone, Copy, Debug)]
pub struct Mirror {
    /// The last column, if the view is flipped.
    last_col: Option<u16>,
}

impl Mirror {
    pub(crate) fn of(player: &Player, field: &Field) -> Self {
        Self::new(player.mirrored, field.board())
    }

    pub(crate) fn new(mirrored: bool, board: &Board) -> Self {
        Self { last_col: mirrored.then(|| board.size().cols - 1) }
    }

    /// The flipped cell. A cell that is off the board is left as it is.
    pub fn cell(self, cell: Cell) -> Cell {
        let col = self.last_col.and_then(|last| last.checked_sub(cell.col));
        Cell::new(cell.row, col.unwrap_or(cell.col))
    }

    pub(crate) fn grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        Grid::from_fn(grid.size(), |cell| grid[self.cell(cell)].clone())
    }

    /// The flipped board.
    pub fn board(self, board: &Board) -> Board {
        if self.last_col.is_some() { board.mirrored() } else { board.clone() }
    }

    /// The rule that looks most like `shift` flipped. The shears have no mirror image among the rules.
    pub fn shift(self, shift: Shift) -> Shift {
        match (self.last_col, shift) {
            (Some(_), Shift::Left) => Shift::Right,
            (Some(_), Shift::Right) => Shift::Left,
            _ => shift,
        }
    }

    pub(crate) fn slides(self, mut slides: Vec<Slide>) -> Vec<Slide> {
        for slide in &mut slides {
            *slide = Slide { from: self.cell(slide.from), to: self.cell(slide.to) };
        }
        slides
    }

    /// The flipped removal.
    pub fn removal(self, removal: Removal) -> Removal {
        let Some(last) = self.last_col else { return removal };
        let flip = |point: &Point| Point { row: point.row, col: last as i16 - point.col };
        let points: Vec<_> = removal.path.points().iter().map(flip).collect();
        let path = Path::try_from(points).unwrap_or(removal.path);
        Removal { kind: removal.kind, path, slides: self.slides(removal.slides) }
    }
}
