//! Breadth-first and depth-first search, which differ only in which walker goes on next.
//!
//! A cell is worth entering again with another heading or another number of turns, so those are
//! part of the state.

use std::collections::VecDeque;

use sanpan_grid::Direction;

use super::steps::{Act, Waiting};
use super::visits::Visits;
use crate::{Path, Point};

const MAX_TURNS: u8 = 2;

/// The head of a path under way.
#[derive(Clone, Copy)]
struct Walker {
    at: Point,
    heading: Direction,
    turns: u8,
    /// The start, and the corners so far; the last is repeated.
    corners: [Point; 3],
}

impl Walker {
    fn leaving(start: Point) -> [Self; 4] {
        let corners = [start; 3];
        Direction::ALL.map(|heading| Self { at: start.step(heading), heading, turns: 0, corners })
    }

    /// The walkers one step on: straight ahead first, then to each side if a turn is left.
    fn onward(self) -> impl DoubleEndedIterator<Item = Self> {
        let sides = match self.heading {
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
        };
        let turned =
            sides.into_iter().filter(move |_| self.turns < MAX_TURNS).map(move |heading| {
                let turns = self.turns + 1;
                let mut corners = self.corners;
                corners[usize::from(turns)..].fill(self.at);
                Self { at: self.at.step(heading), heading, turns, corners }
            });
        std::iter::once(Self { at: self.at.step(self.heading), ..self }).chain(turned)
    }

    /// Takes the walker's step. It goes on only from a free cell, in a state that no other has had there.
    fn arrive(self, goal: Point, visits: &mut Visits) -> Act {
        if self.at == goal {
            return Act::Arrived;
        }
        let state = 4 * self.turns + self.heading as u8;
        match visits.enter_in(self.at, state) {
            None => Act::Blocked,
            Some(earlier) if earlier & (1 << state) == 0 => Act::Entered,
            Some(_) => Act::Repeated,
        }
    }

    fn shown(&self) -> Waiting {
        let [start, first, second] = self.corners;
        Waiting { points: [start, first, second, self.at], turns: self.turns }
    }

    fn path(self) -> Path {
        Path::through(self.shown().points)
    }
}

/// The oldest walker goes on next, so the first to arrive has a shortest path.
pub(super) fn breadth_first(visits: &mut Visits, start: Point, goal: Point) -> Option<Path> {
    let mut queue = VecDeque::from(Walker::leaving(start));
    while let Some(walker) = queue.pop_front() {
        let act = walker.arrive(goal, visits);
        if act == Act::Arrived {
            // Others may have arrived as soon, with fewer turns.
            let arrived = queue.iter().chain([&walker]).filter(|other| other.at == goal);
            let best = arrived.min_by_key(|other| (other.path().length(), other.turns))?;
            visits.note(act, best.shown(), queue.iter().map(Walker::shown));
            return Some(best.path());
        }
        if act == Act::Entered {
            queue.extend(walker.onward());
        }
        visits.note(act, walker.shown(), queue.iter().map(Walker::shown));
    }
    None
}

/// The newest walker goes on next.
pub(super) fn depth_first(visits: &mut Visits, start: Point, goal: Point) -> Option<Path> {
    let mut stack = Vec::from(Walker::leaving(start));
    while let Some(walker) = stack.pop() {
        let act = walker.arrive(goal, visits);
        if act == Act::Entered {
            stack.extend(walker.onward().rev());
        }
        visits.note(act, walker.shown(), stack.iter().rev().map(Walker::shown));
        if act == Act::Arrived {
            return Some(walker.path());
        }
    }
    None
}
