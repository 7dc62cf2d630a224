//! Putting marks on a dealt board so that its solution still holds.
//!
//! The solution is played once, to learn when each tile leaves and whether a tile beside it leaves
//! first. Ice goes only where that is so, and a fuse is at least as long as its tile stays. Marks
//! change no path, so no choice of one spoils another.

use sanpan_grid::{Cell, Grid, Rng};

use super::Deal;
use crate::{Board, Mark, Shift, Special, Specials};

/// When a tile leaves in the solution.
#[derive(Clone, Copy)]
struct Departure {
    home: Cell,
    /// How many pairs leave before its own.
    turn: usize,
    /// Whether an earlier pair is removed beside it, which would thaw it.
    thaws: bool,
}

/// A deal, and those of its tiles that have no mark yet, in random order.
struct Marking<'a> {
    board: &'a mut Board,
    unmarked: Vec<Departure>,
}

impl<'a> Marking<'a> {
    fn new(deal: &'a mut Deal, shift: Shift, rng: &mut Rng) -> Self {
        let mut board = deal.board.clone();
        let mut homes = Grid::from_fn(board.size(), |cell| cell);
        let mut thawed = Grid::filled(board.size(), false);
        let mut unmarked = Vec::new();
        for (turn, &pair) in deal.solution.iter().enumerate() {
            let tile = |cell| Departure { home: homes[cell], turn, thaws: thawed[homes[cell]] };
            unmarked.extend(pair.map(tile));
            for side in pair.into_iter().flat_map(|cell| board.sides(cell)) {
                thawed[homes[side]] |= board.kind_at(side).is_some();
            }
            board.take(pair, shift, |from, to| homes[to] = homes[from]);
        }
        rng.shuffle(&mut unmarked);
        Self { board: &mut deal.board, unmarked }
    }

    /// Puts a firecracker on the last unmarked tile to leave by `turn`, or if there is none, on the
    /// first to leave after it. `fuse` gives the length of the fuse from the turn of that tile.
    fn add_firecracker(&mut self, turn: usize, fuse: impl Fn(usize) -> usize) {
        let distance = |tile: &Departure| (tile.turn > turn, tile.turn.abs_diff(turn));
        let places = 0..self.unmarked.len();
        let Some(place) = places.min_by_key(|&place| distance(&self.unmarked[place])) else {
            return;
        };
        let tile = self.unmarked.remove(place);
        // A tile that stays for longer than any fuse lasts gets none.
        if tile.turn < usize::from(u8::MAX) {
            let fuse = fuse(tile.turn).max(tile.turn + 1).min(u8::MAX.into());
            self.board.marks_mut().insert(tile.home, Mark::Firecracker(fuse as u8));
        }
    }

    /// Puts ice, face-down tiles and hourglasses on as many tiles as are wanted and fit.
    fn add_other_marks(&mut self, count: impl Fn(Special) -> usize) {
        for mark in [Mark::Hourglass, Mark::Ice, Mark::FaceDown] {
            let fits = |tile: &mut Departure| match mark {
                Mark::Ice => tile.thaws,
                Mark::FaceDown => self.board.is_enclosed(tile.home),
                Mark::Firecracker(_) | Mark::Hourglass => true,
            };
            let chosen = self.unmarked.extract_if(.., fits).take(count(mark.special()));
            for tile in chosen.collect::<Vec<_>>() {
                self.board.marks_mut().insert(tile.home, mark);
            }
        }
    }
}

impl Deal {
    /// Puts marks on a new deal. Firecrackers are spread over the first two thirds of its solution.
    pub(super) fn scatter(&mut self, specials: Specials, shift: Shift, rng: &mut Rng) {
        if specials.sorts().next().is_none() {
            return;
        }
        let span = (self.solution.len() * 2 / 3).min(200);
        let firecrackers = usize::from(specials[Special::Firecracker]);
        let mut marking = Marking::new(self, shift, rng);
        for number in 1..=firecrackers {
            let turn = span * number / (firecrackers + 1);
            marking.add_firecracker(turn, |turn| turn + 1 + usize::from(specials.spare_fuse));
        }
        marking.add_other_marks(|special| specials[special].into());
    }

    /// Gives a shuffled board the marks of the board `before` it. Ice that no longer fits melts, a
    /// face-down tile that no longer fits turns up, and a fuse grows only if nothing else leaves a
    /// solution.
    pub(super) fn keep_marks(&mut self, before: &Board, shift: Shift, rng: &mut Rng) {
        if !before.has_marks() {
            return;
        }
        let fuses = before.marks().filter_map(|(_, mark)| mark.fuse());
        let mut fuses: Vec<_> = fuses.map(usize::from).collect();
        fuses.sort_unstable();
        let mut marking = Marking::new(self, shift, rng);
        for fuse in fuses {
            // The player does not know the solution, so half of the fuse is left to spare.
            marking.add_firecracker(fuse.saturating_sub(1) / 2, |_| fuse);
        }
        marking.add_other_marks(|special| before.count_of(special));
    }
}
