//! How Lianliankan's dealer makes a board that can be cleared.

use sanpan_grid::{Cell, Grid, Rng};
use sanpan_link::{Board, Deal, Difficulty, Map, Path, Shift, Square};

use crate::{Language, Undealable, t};

/// A deal, told in the dealer's own order: blank tiles are played away, and then given pictures.
#[derive(Clone, Debug)]
pub struct DealerWalk {
    deal: Deal,
}

impl DealerWalk {
    /// Deals on `map`, with about four tiles of each kind.
    pub fn new(map: &Map, seed: u64) -> Result<Self, Undealable> {
        let kinds = crate::link::usual_kinds(map);
        let deal =
            sanpan_link::deal(map, kinds, Shift::None, Difficulty::Normal, &mut Rng::new(seed));
        deal.map(|deal| Self { deal }).map_err(Undealable::Map)
    }

    /// The board that it ends with.
    pub fn board(&self) -> &Board {
        &self.deal.board
    }

    /// How many steps there are: one to take each pair, one that shows the cleared board, and then
    /// one to paint each pair.
    pub fn steps(&self) -> usize {
        2 * self.deal.solution.len() + 1
    }

    /// How many pairs have been taken after `step`, and how many of them painted.
    fn counts(&self, step: usize) -> (usize, usize) {
        let pairs = self.deal.solution.len();
        (step.min(pairs), step.saturating_sub(pairs + 1).min(pairs))
    }

    fn keeping(&self, is_kept: impl Fn(usize) -> bool) -> Board {
        let mut squares: Grid<Square> = self.deal.board.squares().clone();
        for (_, pair) in self.deal.solution.iter().enumerate().filter(|(turn, _)| !is_kept(*turn)) {
            for &cell in pair {
                squares[cell] = Square::Empty;
            }
        }
        Board::from_squares(squares).unwrap_or_else(|_| self.deal.board.clone())
    }

    /// The walls, and the tiles that have their pictures after `step`.
    pub fn painted(&self, step: usize) -> Board {
        self.keeping(|turn| turn < self.counts(step).1)
    }

    /// Each tile without a picture, with the number of its pair if that has been taken.
    pub fn blanks(&self, step: usize) -> impl Iterator<Item = (Cell, Option<usize>)> {
        let (taken, painted) = self.counts(step);
        let pairs = self.deal.solution.iter().enumerate().skip(painted);
        pairs.flat_map(move |(turn, pair)| {
            pair.map(|cell| (cell, (turn < taken).then_some(turn + 1)))
        })
    }

    /// The link by which `step` takes its pair, if it takes one.
    pub fn path(&self, step: usize) -> Option<Path> {
        let turn = step.checked_sub(1)?;
        self.keeping(|other| other >= turn).link(*self.deal.solution.get(turn)?).ok()
    }

    /// What `step` does.
    pub fn sentence(&self, step: usize, language: Language) -> String {
        match self.counts(step) {
            _ if step == 0 => t!(language, "lab-dealer-start"),
            _ if step >= self.steps() => t!(language, "lab-dealer-done"),
            (taken, 0) if taken == step => t!(language, "lab-dealer-takes", number = taken),
            (_, 0) => t!(language, "lab-dealer-cleared"),
            (_, painted) => t!(language, "lab-dealer-paints", number = painted),
        }
    }
}
