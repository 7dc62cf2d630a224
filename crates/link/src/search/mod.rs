//! Three ways to look for a path, written a cell at a time so that learners can watch them.
//!
//! The game itself uses the line scan on whole words ([`crate::bitboard`]).

mod scan;
mod steps;
mod visits;
mod walk;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::steps::{Act, SearchStep, Trace, Waiting, Watched};
use self::visits::Visits;
use crate::{Board, NoLink, Pair, Point};

/// A way to look for a path. All agree on which tiles link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Search {
    /// Looks along the rows and columns of both tiles, and then for a line between those.
    #[default]
    LineScan,
    /// Spreads from the first tile, nearest cells first.
    BreadthFirst,
    /// Follows one way until it fails, and then backs up.
    DepthFirst,
}

impl Search {
    /// Every search, in declaration order.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// Looks for a path from the first tile of `pair` to the second.
    pub fn trace(self, board: &Board, pair: Pair) -> Trace {
        self.run(&mut Visits::new(board), board, pair)
    }

    /// The same search, with each step noted.
    pub fn watch(self, board: &Board, pair: Pair) -> Watched {
        let mut visits = Visits::new(board);
        visits.steps = Some(Vec::new());
        let trace = self.run(&mut visits, board, pair);
        Watched { trace, steps: visits.steps.unwrap_or_default() }
    }

    fn run(self, visits: &mut Visits, board: &Board, pair: Pair) -> Trace {
        let link = board.shared_kind(pair).and_then(|_| {
            let [start, goal] = pair.map(Point::from);
            let path = match self {
                Self::LineScan => scan::line_scan(visits, start, goal),
                Self::BreadthFirst => walk::breadth_first(visits, start, goal),
                Self::DepthFirst => walk::depth_first(visits, start, goal),
            };
            path.ok_or(NoLink::NoPath)
        });
        Trace { link, visited: std::mem::take(&mut visits.visited) }
    }
}
