//! The board with its ring, and a record of where a search has been.

use sanpan_grid::{Cell, Grid, Size};

use super::steps::{Act, SearchStep, Waiting};
use crate::{Board, Point, Square};

pub(super) struct Visits<'a> {
    board: &'a Board,
    /// For each point, a bit for each state in which it has been entered.
    marks: Grid<u16>,
    pub(super) visited: Vec<Point>,
    /// Each step, if anyone is watching.
    pub(super) steps: Option<Vec<SearchStep>>,
}

impl<'a> Visits<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let with_ring = Size::new(board.size().rows + 2, board.size().cols + 2);
        Self { board, marks: Grid::filled(with_ring, 0), visited: Vec::new(), steps: None }
    }

    /// Notes a step. What waits is listed with the next to be taken first.
    pub(super) fn note(&mut self, act: Act, head: Waiting, waiting: impl Iterator<Item = Waiting>) {
        if let Some(steps) = &mut self.steps {
            steps.push(SearchStep::new(act, head, waiting, self.visited.len()));
        }
    }

    /// Enters `point` if it is free, and says whether it is.
    pub(super) fn enter(&mut self, point: Point) -> bool {
        self.enter_in(point, 0).is_some()
    }

    /// Enters `point` in a `state` from 0 to 15, and returns a bit for each state in which it was
    /// entered before. If the point is not free, it returns `None`.
    pub(super) fn enter_in(&mut self, point: Point, state: u8) -> Option<u16> {
        let cell = |ring: i16| Cell::new((point.row + ring) as u16, (point.col + ring) as u16);
        let marks = *self.marks.get(cell(1))?;
        if self.board.squares().get(cell(0)).is_some_and(|&square| square != Square::Empty) {
            return None;
        }
        if marks == 0 {
            self.visited.push(point);
        }
        self.marks[cell(1)] |= 1 << state;
        Some(marks)
    }
}
