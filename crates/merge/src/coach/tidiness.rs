//! The built-in evaluation, for any side and any tiles: how tidy a board is.
//!
//! A tidy board has few tiles, and each of its rows and columns runs from large to small one way
//! or the other. Faults among large tiles count for far more, since they take longer to mend.

use sanpan_grid::Direction;

use super::search::{self, Evaluator};
use super::{Advice, Effort, line};
use crate::slide::cell_from_wall;
use crate::{Board, Rules};

const MAX_SIDE: usize = Rules::MAX_SIDE as usize;
/// The value of a board without a fault.
const TIDY: u32 = u32::MAX;
/// On a roomy board only this many cells, spread evenly, stand for all where a tile may appear.
const SAMPLED_CELLS: usize = 8;
/// What a tile costs, on top of its weight, and what each pair about to merge takes off.
const TILE_COST: u64 = 40;
const PAIR_CREDIT: u64 = 30;

pub(super) fn advise(board: &Board, effort: Effort) -> Advice {
    let cells = Exponents::new(board);
    let evaluator = Tidiness { losing_faults: 8 * cells.faults() + 10_000 };
    // Judging a board takes time in proportion to its cells.
    let work = effort.pick(40_000, 400_000) / (board.size().area() as u32 + 16);
    Advice::by_risk(search::values(&evaluator, &cells, |_| work), TIDY)
}

/// A board of exponents in reading order, 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exponents {
    side: usize,
    cells: [u8; MAX_SIDE * MAX_SIDE],
}

impl Exponents {
    pub(super) fn new(board: &Board) -> Self {
        let mut cells = [0; MAX_SIDE * MAX_SIDE];
        for (cell, tile) in board.tiles() {
            cells[board.size().index_of(cell)] = tile.exponent();
        }
        Self { side: board.side().into(), cells }
    }

    fn cells(&self) -> &[u8] {
        &self.cells[..self.side * self.side]
    }

    /// Where a line's cells are, from the wall that `direction` slides toward.
    fn places(&self, direction: Direction, line: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side as u16;
        let cells = (0..side).map(move |steps| cell_from_wall(side, direction, line as u16, steps));
        cells.map(move |cell| usize::from(cell.row * side + cell.col))
    }

    fn line(&self, direction: Direction, line: usize) -> [u8; MAX_SIDE] {
        let mut cells = [0; MAX_SIDE];
        self.places(direction, line).zip(&mut cells).for_each(|(at, cell)| *cell = self.cells[at]);
        cells
    }

    pub(super) fn slid(&self, direction: Direction) -> Option<Self> {
        let mut after = *self;
        for index in 0..self.side {
            let mut cells = self.line(direction, index);
            line::slide(&mut cells[..self.side]);
            self.places(direction, index).zip(cells).for_each(|(at, cell)| after.cells[at] = cell);
        }
        (after != *self).then_some(after)
    }

    fn faults(&self) -> u64 {
        let lines = |way| (0..self.side).map(move |index| self.line(way, index));
        let both = lines(Direction::Left).chain(lines(Direction::Up));
        both.map(|cells| line_faults(&cells[..self.side])).sum()
    }
}

fn line_faults(cells: &[u8]) -> u64 {
    let weight = |exponent: u8| u64::from(exponent).pow(3);
    let mut rises = 0;
    let mut falls = 0;
    for pair in cells.windows(2) {
        rises += weight(pair[1]).saturating_sub(weight(pair[0]));
        falls += weight(pair[0]).saturating_sub(weight(pair[1]));
    }
    let mut clutter = 0;
    let mut previous = 0;
    for &cell in cells.iter().filter(|cell| **cell != 0) {
        clutter += TILE_COST + weight(cell) - PAIR_CREDIT * u64::from(cell == previous);
        previous = cell;
    }
    clutter + 4 * rises.min(falls)
}

/// Values boards by their faults, on a scale that is set by the board that advice is wanted for.
struct Tidiness {
    /// So many faults are as bad as losing.
    losing_faults: u64,
}

impl Evaluator for Tidiness {
    type Board = Exponents;

    fn slides(board: &Exponents) -> [Option<Exponents>; 4] {
        Direction::ALL.map(|direction| board.slid(direction))
    }

    fn estimates(&self, boards: &[Option<Exponents>; 4]) -> [u32; 4] {
        let cost = |board: &Exponents| {
            (u128::from(board.faults().min(self.losing_faults)) << 32)
                / u128::from(self.losing_faults + 1)
        };
        boards.each_ref().map(|board| board.as_ref().map_or(0, |board| TIDY - cost(board) as u32))
    }

    fn new_tiles(board: &Exponents) -> impl Iterator<Item = [Exponents; 2]> {
        let empty = (0..board.cells().len()).filter(|place| board.cells[*place] == 0);
        let stride = empty.clone().count().div_ceil(SAMPLED_CELLS).max(1);
        empty.step_by(stride).map(|place| {
            [1, 2].map(|exponent| {
                let mut grown = *board;
                grown.cells[place] = exponent;
                grown
            })
        })
    }

    fn key(board: &Exponents) -> u64 {
        let (words, _) = board.cells.as_chunks();
        let mix = |key: u64, word| {
            (key.rotate_left(29) ^ u64::from(word)).wrapping_mul(0xBF58_476D_1CE4_E5B9)
        };
        words.iter().map(|word| u32::from_le_bytes(*word)).fold(1, mix) | 1
    }

    /// Faults come and go within a few moves, so no move is ruled out by them.
    fn margin(_best: u32) -> u32 {
        u32::MAX
    }
}
