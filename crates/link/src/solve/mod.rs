//! Deciding whether a board can be cleared.
//!
//! The searches in [`still`] and [`shifting`] backtrack, in random order, and restart with a growing
//! allowance: a wrong early choice is cheaper to abandon than to refute. A run that ends within its
//! allowance is a proof. A board that [`shifting`] does not soon decide goes on to [`sweep`].

mod advice;
mod fingerprint;
mod shifting;
mod still;
mod sweep;
mod work;

use sanpan_grid::Rng;

pub use self::advice::{Hint, bomb, hint};
use self::shifting::Shifting;
use self::still::Still;
use self::work::Work;
pub use self::work::{Budget, Verdict};
use crate::{Board, Shift, Special};

/// Looks for a way to clear `board`.
///
/// ```
/// use sanpan_link::{Budget, Shift, Verdict, solve};
///
/// let crossed = "1 2\n2 1".parse()?;
/// assert_eq!(solve(&crossed, Shift::None, Budget::HINT), Verdict::Unsolvable);
/// # Ok::<(), sanpan_grid::TextError>(())
/// ```
pub fn solve(board: &Board, shift: Shift, budget: Budget) -> Verdict {
    decide(board, shift, &mut Work::new(budget, Rng::new(0)))
}

fn decide(board: &Board, shift: Shift, work: &mut Work) -> Verdict {
    // Ice and fuses make the order of moves matter, as a shift does.
    let has_order = [Special::Ice, Special::Firecracker].iter().any(|&it| board.count_of(it) > 0);
    if board.unpaired_kind().is_some() || board.is_burnt_out() {
        Verdict::Unsolvable
    } else if board.is_cleared() {
        Verdict::Solved(Vec::new())
    } else if shift == Shift::None && !has_order {
        let mut search = Still::new(board);
        work.restart(|work| search.run(work))
    } else if shift == Shift::None && is_lost_without_marks(board, work) {
        Verdict::Unsolvable
    } else {
        // Backtracking proves a loss sooner than the sweep, so it goes first. Its share is enough
        // to play the board through many times, which on a large board is the whole budget.
        let share = (work.steps_left / 8).max(32 * (board.tile_count() as u64).pow(2));
        let mut search = Shifting::new(board, shift);
        match work.within(share, |work| work.restart(|work| search.run(work))) {
            Verdict::Undecided if work.steps_left > 0 => sweep::sweep(board, shift, work),
            verdict => verdict,
        }
    }
}

/// Whether the quicker search, which knows no marks, proves that the tiles alone cannot be cleared.
fn is_lost_without_marks(board: &Board, work: &mut Work) -> bool {
    let share = work.steps_left / 4;
    let mut trial = Work::new(Budget(share), Rng::new(0));
    let verdict = decide(&board.unmarked(), Shift::None, &mut trial);
    work.steps_left -= share - trial.steps_left;
    verdict == Verdict::Unsolvable
}
