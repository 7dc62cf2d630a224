//! Boards that logic alone wins, and what to offer when there is none.

use sanpan_grid::{Cell, Rng, Size};

use super::draft::Draft;
use crate::budget::{Budget, Exhausted};
use crate::{Field, Setup, Start};

pub(super) const DEAL_STEPS: u64 = 120_000_000;

/// A number of mines is offered only if it is dealt several times on this small share of the work.
const TRIAL_STEPS: u64 = DEAL_STEPS / 5;

/// Offers start at this density, at which a board that is not a thin strip is easily dealt.
const OFFER_PERCENT: u32 = 25;

/// A draft that this many passes have not made sound is thrown away.
const MAX_PASSES: usize = 200;

/// Repairs a random board until a pass from the first click needs no repair.
pub(super) fn search(
    size: Size,
    mines: u32,
    first: Cell,
    rng: &mut Rng,
    steps: u64,
) -> Result<Field, Exhausted> {
    let budget = &mut Budget::new(steps);
    loop {
        let mut draft = Draft::new(&Start::NoGuess.scatter(size, mines, first, rng), first);
        if draft.make_solvable(MAX_PASSES, rng, budget)?.is_some() {
            return Ok(draft.field());
        }
    }
}

/// A number of mines under the `refused` one that can be dealt at this size.
pub(super) fn offer(size: Size, refused: u32, first: Cell, rng: &mut Rng) -> u32 {
    let (corner, middle) = (Cell::new(0, 0), Cell::new(size.rows / 2, size.cols / 2));
    let roomy =
        Setup::max_mines(size, Start::NoGuess).min(size.area() as u32 * OFFER_PERCENT / 100);
    let mut mines = roomy.min(refused.saturating_sub(1));
    loop {
        // On a board two cells wide, no number tells apart two cells that lie side by side across
        // it. Both must be mines or neither, so the count must be even.
        if size.rows.min(size.cols) == 2 {
            mines -= mines % 2;
        }
        let dealt = |cell| search(size, mines, cell, rng, TRIAL_STEPS).is_ok();
        if mines == 0 || [first, corner, middle].into_iter().all(dealt) {
            return mines;
        }
        mines = mines * 2 / 3;
    }
}
