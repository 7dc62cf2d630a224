//! The search for boards whose tiles never move.
//!
//! Here a removal only opens paths, so order does not matter, only which tile goes with which. The
//! search branches on *constraints*, each of which keeps two tiles apart or puts them together:
//!
//! 1. Play greedily, within the constraints made so far. If that clears the board, it is solved.
//! 2. Otherwise find the move that lost, with an easier game in which a tile may leave alone by
//!    linking with the cell of any twin, present or gone. Where that gets stuck, so does the real one.
//! 3. Add the constraint that the move's two tiles stay apart, and start again. If that fails, put
//!    them together. If the easier game is stuck before any move, the constraints allow no solution.

use sanpan_grid::Cell;

use super::work::Work;
use crate::bitboard::Bitboard;
use crate::{Board, Pair, Verdict};

/// Two tiles, by their places in [`Still::cells`].
type Couple = [usize; 2];

#[derive(Clone, Copy)]
enum Constraint {
    Apart(Couple),
    Together(Couple),
}

pub(super) struct Still {
    blocked: Bitboard,
    /// Every tile of the starting board, with each kind together.
    cells: Vec<Cell>,
    kind_of: Vec<usize>,
    /// The tiles left of each kind.
    left: Vec<Vec<usize>>,
    removed: Vec<Couple>,
    /// What the constraints say of each tile: the partner that it must have, and those that it may
    /// not.
    mate: Vec<Option<usize>>,
    banned: Vec<Vec<usize>>,
}

impl Still {
    pub(super) fn new(board: &Board) -> Self {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        let mut kind_of = Vec::new();
        let mut left = Vec::new();
        for twins in tiles.chunk_by(|a, b| a.1 == b.1) {
            let places = kind_of.len()..kind_of.len() + twins.len();
            kind_of.resize(places.end, left.len());
            left.push(places.collect());
        }
        Self {
            blocked: board.blocked().clone(),
            cells: tiles.iter().map(|&(cell, _)| cell).collect(),
            kind_of,
            left,
            removed: Vec::new(),
            mate: vec![None; tiles.len()],
            banned: vec![Vec::new(); tiles.len()],
        }
    }

    pub(super) fn run(&mut self, work: &mut Work) -> Verdict {
        let mut constraints = Vec::new();
        while !work.must_stop() {
            self.start_again(&constraints, work);
            self.play_greedily(work);
            if 2 * self.removed.len() == self.cells.len() {
                return Verdict::Solved(self.removed.iter().map(|&c| self.pair(c)).collect());
            }
            let losing_move = self.losing_move(work);
            if work.steps_left == 0 {
                break;
            }
            if let Some(couple) = losing_move {
                constraints.push(Constraint::Apart(couple));
                continue;
            }
            work.dead_end();
            // Back up to the latest constraint whose opposite is untried.
            loop {
                match constraints.pop() {
                    Some(Constraint::Apart(couple)) => {
                        break constraints.push(Constraint::Together(couple));
                    }
                    Some(Constraint::Together(_)) => {}
                    None => return Verdict::Unsolvable,
                }
            }
        }
        Verdict::Undecided
    }

    fn start_again(&mut self, constraints: &[Constraint], work: &mut Work) {
        work.spend(3 * self.cells.len() + 10 * constraints.len());
        self.rewind(0);
        self.left.iter_mut().for_each(|twins| work.rng.shuffle(twins));
        self.mate.fill(None);
        self.banned.iter_mut().for_each(Vec::clear);
        for &constraint in constraints {
            match constraint {
                Constraint::Together([a, b]) => (self.mate[a], self.mate[b]) = (Some(b), Some(a)),
                Constraint::Apart(couple) => self.ban(couple),
            }
        }
    }

    /// Forbids `couple`. In a kind of four tiles it also forbids the other two, since pairing those
    /// would force `couple`.
    fn ban(&mut self, couple: Couple) {
        let twins = self.left[self.kind_of[couple[0]]].iter();
        let others: Vec<_> = twins.copied().filter(|tile| !couple.contains(tile)).collect();
        for [a, b] in std::iter::once(couple).chain(Couple::try_from(others)) {
            self.banned[a].push(b);
            self.banned[b].push(a);
        }
    }

    /// Plays until no move is left. Clearing a whole kind cannot be wrong, so that comes first.
    fn play_greedily(&mut self, work: &mut Work) {
        let mut kinds: Vec<_> = (0..self.left.len()).collect();
        work.rng.shuffle(&mut kinds);
        while work.steps_left > 0 {
            let before = self.removed.len();
            kinds.retain(|&kind| !self.clear_kind(kind, work));
            if self.removed.len() == before {
                let Some((place, couple)) = (1..)
                    .zip(&kinds)
                    .find_map(|(place, &kind)| Some((place, self.any_move(kind, work)?)))
                else {
                    break;
                };
                self.remove(couple);
                kinds.rotate_left(place);
            }
        }
        if let Some(&first) = self.removed.first() {
            work.reached(self.removed.len(), self.pair(first));
        }
    }

    /// Removes every tile of `kind` and returns true, or else removes none. It is greedy, so it may
    /// miss a way.
    fn clear_kind(&mut self, kind: usize, work: &mut Work) -> bool {
        let before = self.removed.len();
        while let Some((&tile, twins)) = self.left[kind].split_first() {
            let Some(twin) = self.partner(&self.blocked, tile, twins, work) else {
                self.rewind(before);
                return false;
            };
            self.remove([tile, twin]);
            work.spend(4 + self.left[kind].len() / 4);
        }
        true
    }

    fn any_move(&self, kind: usize, work: &mut Work) -> Option<Couple> {
        let twins = &self.left[kind];
        (1..).zip(twins).find_map(|(later, &tile)| {
            Some([tile, self.partner(&self.blocked, tile, &twins[later..], work)?])
        })
    }

    /// The first move played after which the easier game is stuck, unless it is so from the start.
    fn losing_move(&mut self, work: &mut Work) -> Option<Couple> {
        let moves = self.removed.clone();
        // Once the easier game is stuck it stays stuck, so a binary search finds the first such move.
        let lengths: Vec<_> = (0..moves.len()).collect();
        let first_stuck = lengths.partition_point(|&length| {
            work.spend(4 * length.abs_diff(self.removed.len()));
            self.rewind(length.min(self.removed.len()));
            moves[self.removed.len()..length].iter().for_each(|&couple| self.remove(couple));
            self.clears_one_by_one(work)
        });
        Some(moves[first_stuck.checked_sub(1)?])
    }

    fn pair(&self, couple: Couple) -> Pair {
        couple.map(|tile| self.cells[tile])
    }

    /// One of `twins` that `tile` may go with, and links with on `blocked`.
    #[inline]
    fn partner(
        &self,
        blocked: &Bitboard,
        tile: usize,
        twins: &[usize],
        work: &mut Work,
    ) -> Option<usize> {
        let may_take = |a: usize, b| self.mate[a].is_none_or(|mate| mate == b);
        twins.iter().copied().find(|&twin| {
            work.spend(2);
            twin != tile
                && blocked.joins(self.cells[tile], self.cells[twin])
                && may_take(tile, twin)
                && may_take(twin, tile)
                && !self.banned[tile].contains(&twin)
        })
    }

    /// Whether the easier game can be won. It also says yes when the budget runs out.
    fn clears_one_by_one(&self, work: &mut Work) -> bool {
        let mut blocked = self.blocked.clone();
        let mut waiting = self.left.concat();
        while !waiting.is_empty() && work.steps_left > 0 {
            let before = waiting.len();
            waiting.retain(|&tile| {
                let twins = &self.left[self.kind_of[tile]];
                let leaves = self.partner(&blocked, tile, twins, work).is_some();
                if leaves {
                    blocked.toggle(self.cells[tile]);
                }
                !leaves
            });
            if waiting.len() == before {
                return false;
            }
        }
        true
    }

    fn remove(&mut self, couple: Couple) {
        self.left[self.kind_of[couple[0]]].retain(|tile| !couple.contains(tile));
        for tile in couple {
            self.blocked.toggle(self.cells[tile]);
        }
        self.removed.push(couple);
    }

    /// Takes back all but the first `length` removals.
    fn rewind(&mut self, length: usize) {
        for tile in self.removed.drain(length..).flatten() {
            self.blocked.toggle(self.cells[tile]);
            self.left[self.kind_of[tile]].push(tile);
        }
    }
}
