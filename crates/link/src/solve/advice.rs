//! Choosing a move for the hint and for the bomb.

use sanpan_grid::Rng;
use serde::{Deserialize, Serialize};

use super::{Work, decide};
use crate::{Board, Budget, Pair, Path, Shift, Verdict, solve};

/// The best move, and what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// The board can still be cleared after this move.
    Safe(Path),
    /// The solver cannot tell. This move starts the longest sequence that it found.
    Unsure(Path),
    /// The board cannot be cleared without a shuffle or an undo.
    Lost,
    /// No tile is left.
    Cleared,
}

impl Hint {
    /// The move to show, if there is one.
    pub fn path(self) -> Option<Path> {
        match self {
            Self::Safe(path) | Self::Unsure(path) => Some(path),
            Self::Lost | Self::Cleared => None,
        }
    }
}

/// Finds a move that keeps `board` solvable.
pub fn hint(board: &Board, shift: Shift, budget: Budget) -> Hint {
    let mut work = Work::new(budget, Rng::new(0));
    let path = |pair| board.link(pair).ok();
    match decide(board, shift, &mut work) {
        Verdict::Solved(pairs) => {
            pairs.first().copied().and_then(path).map_or(Hint::Cleared, Hint::Safe)
        }
        Verdict::Unsolvable => Hint::Lost,
        Verdict::Undecided => {
            let best = work.best_try.and_then(|(_, pair)| path(pair));
            best.or_else(|| board.first_link()).map_or(Hint::Lost, Hint::Unsure)
        }
    }
}

/// A random pair that links, by preference one that keeps the board solvable. There is none only
/// if the board has no move.
pub fn bomb(board: &Board, shift: Shift, budget: Budget, rng: &mut Rng) -> Option<Pair> {
    let random = board.pairs().nth(rng.below(board.pairs().count()))?;
    let half = Budget(budget.0 / 2);
    let mut after = board.clone();
    after.take(random, shift, |_, _| ());
    if matches!(solve(&after, shift, half), Verdict::Solved(_)) {
        return Some(random);
    }
    match decide(board, shift, &mut Work::new(half, Rng::new(rng.next_u64()))) {
        Verdict::Solved(pairs) => pairs.first().copied(),
        Verdict::Unsolvable | Verdict::Undecided => Some(random),
    }
}
