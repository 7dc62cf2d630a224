//! The search for boards whose tiles never move.
//!
//! Here a removal only opens paths, so order does not matter, only which tile goes with which.
//! That allows three savings:
//!
//! - A kind that can be cleared at once is cleared, with no alternative tried.
//! - If removing a pair now fails, removing it later fails too, so the pair is *banned*.
//! - Before going on from a ban, an easier game is played, in which a tile may leave alone by
//!   linking with the cell of any twin, present or gone. If even that gets stuck, so does this.

use std::ops::Range;

use sanpan_grid::Cell;

use super::Effort;
use crate::lines::Lines;
use crate::{Board, Pair, Verdict};

/// Two tiles, by their places in [`Still::cells`].
type Couple = [usize; 2];

/// A removal that might be wrong, and the lengths to go back to if it is.
struct Choice {
    couple: Couple,
    removed: usize,
    bans: usize,
}

pub(super) struct Still {
    blocked: Lines,
    /// Every tile of the starting board, with each kind together.
    cells: Vec<Cell>,
    kind_of: Vec<usize>,
    /// The tiles left of each kind.
    left: Vec<Vec<usize>>,
    removed: Vec<Couple>,
    /// The partners that each tile may not have, and the same bans in the order they were made.
    banned: Vec<Vec<usize>>,
    bans: Vec<Couple>,
    /// How often a choice in each kind has been refuted. Such kinds are settled first.
    trouble: Vec<u32>,
}

impl Still {
    pub(super) fn new(board: &Board) -> Self {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        let (mut kind_of, mut left) = (Vec::new(), Vec::new());
        for twins in tiles.chunk_by(|a, b| a.1 == b.1) {
            let places: Range<usize> = kind_of.len()..kind_of.len() + twins.len();
            kind_of.resize(places.end, left.len());
            left.push(places.collect());
        }
        Self {
            blocked: board.blocked().clone(),
            cells: tiles.iter().map(|&(cell, _)| cell).collect(),
            kind_of,
            trouble: vec![0; left.len()],
            left,
            removed: Vec::new(),
            banned: vec![Vec::new(); tiles.len()],
            bans: Vec::new(),
        }
    }

    pub(super) fn run(&mut self, effort: &mut Effort) -> Verdict {
        self.rewind(0, 0);
        self.left.iter_mut().for_each(|twins| effort.rng.shuffle(twins));
        let mut choices: Vec<Choice> = Vec::new();
        let mut hopeful = true;
        while !effort.must_stop() {
            if hopeful {
                self.clear_whole_kinds(effort);
                if 2 * self.removed.len() == self.cells.len() {
                    return Verdict::Solved(self.removed.iter().map(|&c| self.pair(c)).collect());
                }
                if let Some(couple) = self.choose(effort) {
                    let (removed, bans) = (self.removed.len(), self.bans.len());
                    choices.push(Choice { couple, removed, bans });
                    self.remove(couple);
                    effort.reached(self.removed.len(), self.pair(self.removed[0]));
                    continue;
                }
            }
            let Some(choice) = choices.pop() else { return Verdict::Unsolvable };
            effort.dead_end();
            self.rewind(choice.removed, choice.bans);
            self.ban(choice.couple);
            hopeful = self.clears_one_by_one(effort);
            if hopeful {
                self.trouble[self.kind_of[choice.couple[0]]] += 1;
            }
        }
        Verdict::Undecided
    }

    fn pair(&self, couple: Couple) -> Pair {
        couple.map(|tile| self.cells[tile])
    }

    /// One of `twins` that `tile` may go with, and links with on `blocked`.
    #[inline]
    fn partner(
        &self,
        blocked: &Lines,
        tile: usize,
        twins: &[usize],
        effort: &mut Effort,
    ) -> Option<usize> {
        let banned = &self.banned[tile];
        twins.iter().copied().find(|&twin| {
            effort.spend(1);
            twin != tile
                && blocked.joins(self.cells[tile], self.cells[twin])
                && !banned.contains(&twin)
        })
    }

    fn clear_whole_kinds(&mut self, effort: &mut Effort) {
        loop {
            let before = self.removed.len();
            for kind in 0..self.left.len() {
                self.clear_kind(kind, effort);
            }
            effort.spend(self.left.len());
            if self.removed.len() == before || effort.must_stop() {
                return;
            }
        }
    }

    /// Removes all of `kind`, or none. Being greedy, it may miss a way, which only costs a choice.
    fn clear_kind(&mut self, kind: usize, effort: &mut Effort) {
        let before = self.removed.len();
        while let Some((&tile, twins)) = self.left[kind].split_first() {
            match self.partner(&self.blocked, tile, twins, effort) {
                Some(twin) => self.remove([tile, twin]),
                None => return self.rewind(before, self.bans.len()),
            }
            effort.spend(4 + self.left[kind].len() / 2);
        }
    }

    /// A pair that links and is not banned, from the most troublesome kind that has one.
    fn choose(&self, effort: &mut Effort) -> Option<Couple> {
        let mut kinds: Vec<_> =
            (0..self.left.len()).filter(|&k| !self.left[k].is_empty()).collect();
        effort.rng.shuffle(&mut kinds);
        kinds.sort_by_key(|&kind| std::cmp::Reverse(self.trouble[kind]));
        effort.spend(10 + 3 * kinds.len());
        kinds.into_iter().find_map(|kind| {
            let twins = &self.left[kind];
            (1..).zip(twins).find_map(|(later, &tile)| {
                Some([tile, self.partner(&self.blocked, tile, &twins[later..], effort)?])
            })
        })
    }

    /// Whether the easier game can be won. It also says yes when the budget runs out.
    fn clears_one_by_one(&self, effort: &mut Effort) -> bool {
        let mut blocked = self.blocked.clone();
        let mut waiting = self.left.concat();
        while !waiting.is_empty() && effort.steps_left > 0 {
            let before = waiting.len();
            waiting.retain(|&tile| {
                let twins = &self.left[self.kind_of[tile]];
                let leaves = self.partner(&blocked, tile, twins, effort).is_some();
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

    /// Bans `couple`, and with four tiles left the other two as well, since they would imply it.
    fn ban(&mut self, couple: Couple) {
        let twins = self.left[self.kind_of[couple[0]]].iter();
        let others: Vec<_> = twins.copied().filter(|tile| !couple.contains(tile)).collect();
        for [a, b] in std::iter::once(couple).chain(Couple::try_from(others)) {
            self.banned[a].push(b);
            self.banned[b].push(a);
            self.bans.push([a, b]);
        }
    }

    /// Takes back all but the first `removed` removals and the first `bans` bans.
    fn rewind(&mut self, removed: usize, bans: usize) {
        for tile in self.removed.drain(removed..).flatten() {
            self.blocked.toggle(self.cells[tile]);
            self.left[self.kind_of[tile]].push(tile);
        }
        for tile in self.bans.drain(bans..).flatten() {
            self.banned[tile].pop();
        }
    }
}
