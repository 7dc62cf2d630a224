//! Adding tiles to a board in play.

use sanpan_grid::Rng;

use crate::{Board, Kind, Pair, Shift};

/// How many placings of a pair are played through before it is taken not to fit.
const TRIALS: usize = 100;
/// How often to start again when early pairs leave no room for later ones.
const ATTEMPTS: usize = 8;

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
        let count = count.min(self.empty_cells().len() / 2);
        let mut best = Vec::new();
        for _ in 0..ATTEMPTS {
            if best.len() < count {
                let attempt = self.clone().add_greedily(count, kinds, shift, rng);
                best = std::cmp::max_by_key(attempt, best, Vec::len);
            }
        }
        for &([a, b], kind) in &best {
            self.place(a, kind);
            self.place(b, kind);
        }
        best
    }

    fn add_greedily(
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
            let Some(pair) = linked.find(|&pair| self.can_remove_in_turn(pair, &added, shift))
            else {
                break;
            };
            for cell in pair {
                self.place(cell, kind);
            }
            added.push((pair, kind));
        }
        added
    }

    /// Whether the pairs `added` earlier can still go in turn, after a new `pair` has gone.
    fn can_remove_in_turn(&self, pair: Pair, added: &[(Pair, Kind)], shift: Shift) -> bool {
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
