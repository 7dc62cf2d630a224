//! Three ways to look for a path, written a cell at a time so that learners can watch them.
//!
//! The game itself uses the line scan on whole words ([`crate::lines`]).

mod scan;
mod walk;

use sanpan_grid::{Cell, Direction, Grid, Size};
use serde::{Deserialize, Serialize};

use crate::{Board, NoLink, Pair, Path, Point, Square};

/// A way to look for a path. All agree on which tiles link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Search {
    /// Looks along the rows and columns of both tiles, and then for a line between those.
    #[default]
    LineScan,
    /// Spreads from the first tile, nearest cells first.
    BreadthFirst,
    /// Follows one way until it fails, and then backs up.
    DepthFirst,
}

/// What a search found, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The path found. Depth-first search stops at the first, which need not be the shortest.
    pub link: Result<Path, NoLink>,
    /// The empty cells entered, those of the ring included, each once and in order.
    pub visited: Vec<Point>,
}

impl Search {
    /// Every search, in declaration order.
    pub const ALL: [Self; 3] = [Self::LineScan, Self::BreadthFirst, Self::DepthFirst];

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::LineScan => "line-scan",
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
        }
    }

    /// Looks for a path from the first tile of `pair` to the second.
    pub fn trace(self, board: &Board, pair: Pair) -> Trace {
        let mut field = Field::new(board);
        let link = board.shared_kind(pair).and_then(|_| {
            let [start, goal] = pair.map(Point::from);
            let path = match self {
                Self::LineScan => scan::line_scan(&mut field, start, goal),
                Self::BreadthFirst => walk::breadth_first(&mut field, start, goal),
                Self::DepthFirst => walk::depth_first(&mut field, start, goal),
            };
            path.ok_or(NoLink::NoPath)
        });
        Trace { link, visited: field.visited }
    }
}

/// The board with its ring, and a record of where a search has been.
struct Field<'a> {
    board: &'a Board,
    /// For each point, a bit for each state in which it has been entered.
    marks: Grid<u16>,
    visited: Vec<Point>,
}

impl<'a> Field<'a> {
    fn new(board: &'a Board) -> Self {
        let with_ring = Size::new(board.size().rows + 2, board.size().cols + 2);
        Self { board, marks: Grid::filled(with_ring, 0), visited: Vec::new() }
    }

    /// Enters `point` if it is free, and says whether it is.
    fn enter(&mut self, point: Point) -> bool {
        self.enter_in(point, 0).is_some()
    }

    /// Enters `point` in a `state` under 16 if it is free, and says whether that state is new there.
    fn enter_in(&mut self, point: Point, state: u8) -> Option<bool> {
        let cell = |ring: i16| Cell::new((point.row + ring) as u16, (point.col + ring) as u16);
        let marks = *self.marks.get(cell(1))?;
        if self.board.squares().get(cell(0)).is_some_and(|&square| square != Square::Empty) {
            return None;
        }
        if marks == 0 {
            self.visited.push(point);
        }
        self.marks[cell(1)] |= 1 << state;
        Some(marks & (1 << state) == 0)
    }
}

fn step(point: Point, direction: Direction) -> Point {
    let (down, right) = direction.offset();
    Point { row: point.row + down, col: point.col + right }
}
