//! Which of a replay's steps count as moves. A hint or a wasted click is a step, but no move.

/// For each move, how many steps come before it.
pub(super) struct Moves(Vec<usize>);

impl Moves {
    /// Takes, for each step, whether it is a move.
    pub(super) fn new(steps: impl Iterator<Item = bool>) -> Self {
        Self(steps.enumerate().filter_map(|(step, is_move)| is_move.then_some(step)).collect())
    }

    pub(super) fn total(&self) -> usize {
        self.0.len()
    }

    /// How many moves there are among the first `steps`.
    pub(super) fn within(&self, steps: usize) -> usize {
        self.0.partition_point(|&step| step < steps)
    }

    /// How many steps come before the move that follows `moves` others, if there is one.
    pub(super) fn steps_before(&self, moves: usize) -> Option<usize> {
        self.0.get(moves).copied()
    }
}
