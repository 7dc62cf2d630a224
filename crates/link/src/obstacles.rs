//! Adding tiles to a board in play.

use sanpan_grid::Rng;

use crate::{Board, Kind, Pair, Shift};

/// How many placings are played through before no more pairs are taken to fit.
const TRIALS: usize = 2_000;

impl Board {
    /// Puts up to `count` pairs, each of a random one of `kinds`, in random empty cells, and returns
    /// them. Under `shift` they can be removed again, last first, before any other tile is.
    pub fn add_pairs(
        &mut self,
        count: usize,
        kinds: &[Kind],
        shift: Shift,
        rng: &mut Rng,
    ) -> Vec<(Pair, Kind)> {
        let mut added = Vec::new();
        while added.len() < count {
            let Some(&kind) = rng.pick(kinds) else { break };
            let mut empty = self.empty_cells();
            rng.shuffle(&mut empty);
            let placings = (0..empty.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
            let mut linked = placings
                .map(|places| places.map(|place| empty[place]))
                .filter(|&[a, b]| self.blocked().joins(a, b))
                .take(TRIALS);
            let Some(pair) = linked.find(|&pair| self.can_shed(pair, &added, shift)) else { break };
            for cell in pair {
                self.place(cell, kind);
            }
            added.push((pair, kind));
        }
        added
    }

    /// Whether the pairs `added` earlier can still go in turn, after a new `pair` has gone.
    fn can_shed(&self, pair: Pair, added: &[(Pair, Kind)], shift: Shift) -> bool {
        let mut board = self.clone();
        for cell in pair {
            board.place(cell, Kind::FIRST);
        }
        let mut waiting: Vec<_> = added.iter().map(|&(pair, _)| pair).chain([pair]).collect();
        while let Some(next) = waiting.pop() {
            if !board.can_link(next) {
                return false;
            }
            board.take(next, shift, |from, to| {
                waiting.iter_mut().flatten().filter(|cell| **cell == from).for_each(|c| *c = to);
            });
        }
        true
    }
}
