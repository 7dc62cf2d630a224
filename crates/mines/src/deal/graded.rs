//! Boards without guesses that are sure to need hard steps.
//!
//! The dealer does hill climbing from a plain board. It moves a few mines, repairs any guess that
//! this creates, and keeps the result unless it has fewer hard steps than before.
//!
//! At a hard step the solver learns all that is certain, which is the most that any player could.
//! So no player gets through with fewer.

use sanpan_grid::{Cell, Grid, Rng};

use super::draft::Draft;
use crate::budget::{Budget, Exhausted};
use crate::{Field, Grade};

const CLIMB_STEPS: u64 = 400_000_000;
/// A change that this many passes have not made sound is given up.
const MAX_PASSES: usize = 30;
/// Counting layouts at every stall would take too long on a large board.
const MOST_HARD_STEPS: u32 = 12;
const MINES_MOVED: usize = 2;

pub(super) fn harden(
    plain: &Field,
    first: Cell,
    grade: Grade,
    rng: &mut Rng,
) -> Result<Field, Exhausted> {
    let budget = &mut Budget::new(CLIMB_STEPS);
    let mines = Grid::from_fn(plain.size(), |cell| plain.is_mine(cell));
    let mut best = Draft::new(&mines, first).allowing(MOST_HARD_STEPS);
    let mut most = 0;
    while most < grade.hard_steps() {
        let mut draft = best.clone();
        for _ in 0..MINES_MOVED + plain.mines() as usize / 64 {
            draft.move_a_mine(rng);
        }
        if let Some(hard_steps) = draft.make_solvable(MAX_PASSES, rng, budget)?
            && hard_steps >= most
        {
            best = draft;
            most = hard_steps;
        }
    }
    Ok(best.field())
}
