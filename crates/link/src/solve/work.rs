//! The work that a search may do, and what it finds out.

use sanpan_grid::Rng;
use serde::{Deserialize, Serialize};

use crate::Pair;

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

/// What the runs of one search share.
pub(super) struct Work {
    pub(super) rng: Rng,
    pub(super) steps_left: u64,
    /// How many more dead ends the present run may meet.
    dead_ends_left: u64,
    /// The length and the first move of the longest sequence of moves played.
    pub(super) best_try: Option<(usize, Pair)>,
}

impl Work {
    pub(super) fn new(budget: Budget, rng: Rng) -> Self {
        Self { rng, steps_left: budget.0, dead_ends_left: 0, best_try: None }
    }

    /// Calls `run` again and again, allowing more dead ends each time, until it decides.
    pub(super) fn restart(&mut self, mut run: impl FnMut(&mut Self) -> Verdict) -> Verdict {
        let mut allowance = 64;
        loop {
            self.dead_ends_left = allowance;
            match run(self) {
                Verdict::Undecided if self.steps_left > 0 => allowance += allowance / 8,
                verdict => return verdict,
            }
        }
    }

    /// Calls `search` with at most `share` of the steps that are left.
    pub(super) fn within(
        &mut self,
        share: u64,
        search: impl FnOnce(&mut Self) -> Verdict,
    ) -> Verdict {
        let kept = self.steps_left.saturating_sub(share);
        self.steps_left -= kept;
        let verdict = search(self);
        self.steps_left += kept;
        verdict
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
    }

    pub(super) fn dead_end(&mut self) {
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
    }

    pub(super) fn must_stop(&self) -> bool {
        self.steps_left == 0 || self.dead_ends_left == 0
    }

    pub(super) fn reached(&mut self, length: usize, first: Pair) {
        if self.best_try.is_none_or(|(best, _)| length > best) {
            self.best_try = Some((length, first));
        }
    }
}
