//! Short positions for practising one kind of argument.
//!
//! Random positions are drawn until the hint explains one with the wanted kind of argument.

use sanpan_grid::{Cell, Grid, Rng, Size};
use strum::VariantArray;

use crate::logic::{Fact, Logic};
use crate::{Field, Hint, Position, Reason, Start, hint};

/// A wall of numbers is drawn along part of the last row of this board.
const WALL: Size = Size::new(3, 8);
const WALL_ROW: u16 = 2;
const SMALL: Size = Size::new(6, 7);
const SMALL_MINES: u32 = 8;

/// A kind of argument, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Pattern {
    /// Two 1s in a row, from an edge.
    OneOne,
    /// A 1 beside a 2.
    OneTwo,
    /// A 2 between two 1s.
    OneTwoOne,
    /// Two 2s between two 1s.
    OneTwoTwoOne,
    /// Three numbers or more at once.
    Several,
    /// The count of the mines that are left.
    MineCount,
}

impl Pattern {
    /// Every pattern, simplest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// A position, with its number of mines, in which it takes this pattern to find a safe cell.
    pub fn position(self, rng: &mut Rng) -> (Position, u32) {
        loop {
            let (position, mines) = if self.run().is_empty() { stalled(rng) } else { wall(rng) };
            if self.is_needed_in(&position, mines) {
                return (turned(&position, rng), mines);
            }
        }
    }

    /// The numbers that stand in a row, if it is such a pattern.
    pub const fn run(self) -> &'static [u8] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
            Self::Several | Self::MineCount => &[],
        }
    }

    fn is_needed_in(self, position: &Position, mines: u32) -> bool {
        let Ok(Hint::Safe(lesson)) = hint(position, mines, &[]) else { return false };
        match (self, lesson.reason) {
            (Self::Several, Reason::Several) => lesson.numbers.len() <= 4,
            (Self::MineCount, Reason::MineCount { left }) => (1..=3).contains(&left),
            (Self::Several | Self::MineCount, _) => false,
            (_, Reason::Pair { .. }) => (0..WALL.cols).any(|start| {
                let cells = (start..).map(|col| Cell::new(WALL_ROW, col)).take(self.run().len());
                cells.clone().map(|cell| position.number(cell)).eq(self
                    .run()
                    .iter()
                    .copied()
                    .map(Some))
                    && lesson.numbers.iter().all(|number| cells.clone().any(|cell| cell == *number))
            }),
            _ => false,
        }
    }
}

fn wall(rng: &mut Rng) -> (Position, u32) {
    let start = rng.below(WALL.cols.into()) as u16;
    let end = start + 2 + rng.below(5) as u16;
    let is_open = |cell: Cell| cell.row == WALL_ROW && (start..end).contains(&cell.col);
    let field = Field::new(&Grid::from_fn(WALL, |cell| !is_open(cell) && rng.chance(1, 3)));
    let numbers = Grid::from_fn(WALL, |cell| field.number(cell).filter(|_| is_open(cell)));
    (Position(numbers), field.mines())
}

/// A small board, played as far as one or two numbers at a time can take it.
fn stalled(rng: &mut Rng) -> (Position, u32) {
    let first = SMALL.cell_at(rng.below(SMALL.area()));
    let field = Field::new(&Start::Opening.scatter(SMALL, SMALL_MINES, first, rng));
    let mut logic = Logic::new(SMALL, SMALL_MINES);
    let places = logic.clone();
    logic.set_safe(logic.spot(first));
    logic.advance(|spot| field.number(places.cell(spot)).unwrap_or_default());
    let seen = |cell| field.number(cell).filter(|_| logic.fact(logic.spot(cell)) == Fact::Number);
    (Position(Grid::from_fn(SMALL, seen)), SMALL_MINES)
}

/// The position in one of its eight orientations, since a pattern must be known in each.
fn turned(position: &Position, rng: &mut Rng) -> Position {
    let [swaps, flips_rows, flips_cols] = [(); 3].map(|()| rng.chance(1, 2));
    let Size { rows, cols } = position.size();
    let size = if swaps { Size::new(cols, rows) } else { Size::new(rows, cols) };
    Position(Grid::from_fn(size, |cell| {
        let (row, col) = if swaps { (cell.col, cell.row) } else { (cell.row, cell.col) };
        let row = if flips_rows { rows - 1 - row } else { row };
        let col = if flips_cols { cols - 1 - col } else { col };
        position.number(Cell::new(row, col))
    }))
}
