//! Deciding whether a board can be cleared.
//!
//! Both searches backtrack, in random order, and restart with a growing allowance: a wrong
//! early choice is cheaper to abandon than to refute. A run that ends within its allowance is a proof.

mod advice;
mod shifting;
mod still;

use sanpan_grid::Rng;
use serde::{Deserialize, Serialize};

pub use self::advice::{Hint, bomb, hint};
use self::shifting::Shifting;
use self::still::Still;
use crate::{Board, Pair, Shift};

/// How much work a search may do, in steps of a few nanoseconds (a link test is two). It is not a time,
/// so one question always gets one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Budget(pub u64);

impl Budget {
    /// For a player who is waiting: a fraction of a second at most.
    pub const HINT: Self = Self(40_000_000);
    /// For analysis: about a second at most.
    pub const THOROUGH: Self = Self(200_000_000);
}

/// What the solver found out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// These pairs clear the board, each as it stands when its turn comes.
    Solved(Vec<Pair>),
    /// No order of moves clears the board.
    Unsolvable,
    /// The budget ran out.
    Undecided,
}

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
    Effort::new(budget, Rng::new(0)).decide(board, shift)
}

/// What the runs of one search share.
struct Effort {
    rng: Rng,
    steps_left: u64,
    /// How many more dead ends the present run may meet.
    dead_ends_left: u64,
    /// The length and the first move of the longest line played.
    best_try: Option<(usize, Pair)>,
}

impl Effort {
    fn new(budget: Budget, rng: Rng) -> Self {
        Self { rng, steps_left: budget.0, dead_ends_left: 0, best_try: None }
    }

    fn decide(&mut self, board: &Board, shift: Shift) -> Verdict {
        if board.unpaired_kind().is_some() {
            Verdict::Unsolvable
        } else if board.is_cleared() {
            Verdict::Solved(Vec::new())
        } else if shift == Shift::None {
            let mut search = Still::new(board);
            self.restart(|effort| search.run(effort))
        } else {
            let mut search = Shifting::new(board, shift);
            self.restart(|effort| search.run(effort))
        }
    }

    fn restart(&mut self, mut run: impl FnMut(&mut Self) -> Verdict) -> Verdict {
        let mut allowance = 64;
        loop {
            self.dead_ends_left = allowance;
            match run(self) {
                Verdict::Undecided if self.steps_left > 0 => allowance += allowance / 8,
                verdict => return verdict,
            }
        }
    }

    #[inline]
    fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
    }

    fn dead_end(&mut self) {
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
    }

    fn must_stop(&self) -> bool {
        self.steps_left == 0 || self.dead_ends_left == 0
    }

    fn reached(&mut self, length: usize, first: Pair) {
        if self.best_try.is_none_or(|(best, _)| length > best) {
            self.best_try = Some((length, first));
        }
    }
}
