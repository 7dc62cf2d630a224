//! What a search does, step by step, for those who watch it.

use crate::{NoLink, Path, Point};

/// A step keeps this many of the paths that wait, so that a long search stays small.
const MOST_LISTED: usize = 24;

/// What a search found, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The path found. Depth-first search stops at the first, which need not be the shortest.
    pub link: Result<Path, NoLink>,
    /// The empty cells entered, those of the ring included, each once and in order.
    pub visited: Vec<Point>,
}

/// A search with each of its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Watched {
    /// What it found, and the cells that it entered.
    pub trace: Trace,
    /// Its steps. There are none if the two tiles are no pair.
    pub steps: Vec<SearchStep>,
}

/// A path under way, or for the line scan a bridge to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    /// Its start, its corners and its head. Points may repeat.
    pub points: [Point; 4],
    /// The turns that it has used.
    pub turns: u8,
}

/// What became of the path that a step took up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act {
    /// The line scan looked along a row or a column from a tile, as far as it is free.
    Looked,
    /// Its head entered a free cell, and the paths that continue from there were queued.
    Entered,
    /// It ran into a tile, a wall or the outer edge.
    Blocked,
    /// Another path had been at its head with the same heading and turns.
    Repeated,
    /// It reached the other tile.
    Arrived,
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchStep {
    /// What happened.
    pub act: Act,
    /// The path that it happened to.
    pub path: Waiting,
    /// The paths that wait after this step, in the order that they will be taken. A long list is
    /// cut short.
    pub waiting: Vec<Waiting>,
    /// How many wait in all.
    pub all_waiting: usize,
    /// How many cells have been entered so far.
    pub visited: usize,
}

impl SearchStep {
    pub(super) fn new(
        act: Act,
        path: Waiting,
        mut all: impl Iterator<Item = Waiting>,
        visited: usize,
    ) -> Self {
        let waiting: Vec<_> = all.by_ref().take(MOST_LISTED).collect();
        Self { act, path, all_waiting: waiting.len() + all.count(), waiting, visited }
    }
}
