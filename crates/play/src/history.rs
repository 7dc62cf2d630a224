//! A game with the moves that led to it, and the way back through them.

use sanpan_grid::Millis;

use crate::{Game, Step};

/// The most moves kept. Past it the older half is folded into the starting board.
pub(crate) const MAX_STEPS: usize = 100_000;
/// Undo plays on from a copy of the game that is at most this many moves old.
pub(crate) const CHECKPOINT_EVERY: usize = 256;

#[derive(Clone)]
pub(crate) struct History<G: Game> {
    start: G,
    steps: Vec<Step<G::Move>>,
    /// The game after each `CHECKPOINT_EVERY` steps, kept only where undo is allowed.
    checkpoints: Vec<G>,
    /// Turns taken back, the latest last.
    undone: Vec<G::Move>,
    game: G,
}

impl<G: Game> History<G> {
    pub(crate) fn new(start: G) -> Self {
        let game = start.clone();
        Self { start, steps: Vec::new(), checkpoints: Vec::new(), undone: Vec::new(), game }
    }

    pub(crate) fn start(&self) -> &G {
        &self.start
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    pub(crate) fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    /// The turns that redo would play, the next one first.
    pub(crate) fn undone(&self) -> impl ExactSizeIterator<Item = &G::Move> {
        self.undone.iter().rev()
    }

    pub(crate) fn set_undone(&mut self, next_first: Vec<G::Move>) {
        self.undone = next_first;
        self.undone.reverse();
    }

    pub(crate) fn play(&mut self, play: G::Move, at: Millis) -> Result<Vec<G::Event>, G::Refusal> {
        let is_turn = G::is_turn(&play);
        let events = self.push(Step { at, play })?;
        if is_turn {
            self.undone.clear();
        }
        Ok(events)
    }

    fn push(&mut self, step: Step<G::Move>) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.game.apply(&step.play, step.at)?;
        self.steps.push(step);
        if self.game.allows_undo() && self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(events)
    }

    pub(crate) fn last_turn(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| G::is_turn(&step.play))
    }

    /// Takes back the last turn, if the rules allow it and there is one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(turn) = self.last_turn().filter(|_| self.game.allows_undo()) else { return false };
        let aids = self.steps.split_off(turn + 1);
        let Some(Step { at, play }) = self.steps.pop() else { return false };
        self.undone.push(play);
        self.checkpoints.truncate(turn / CHECKPOINT_EVERY);
        self.game = self.game_after(turn);
        // Aids taken since that turn are kept where the earlier board allows them. Otherwise an
        // undo would take back time that the player bought, and could end the game.
        for aid in aids {
            self.push(Step { at, ..aid }).ok();
        }
        true
    }

    pub(crate) fn redo(&mut self, at: Millis) -> Option<Vec<G::Event>> {
        let events = self.push(Step { at, play: self.undone.last()?.clone() }).ok()?;
        self.undone.pop();
        Some(events)
    }

    /// Folds the older moves into the starting board if there are too many, and says whether it did.
    pub(crate) fn trim(&mut self) -> bool {
        if self.steps.len() <= MAX_STEPS {
            return false;
        }
        // A whole number of spans is dropped, so that each later checkpoint still ends a span.
        let spans = MAX_STEPS / 2 / CHECKPOINT_EVERY;
        self.start = self.game_after(spans * CHECKPOINT_EVERY);
        self.steps.drain(..spans * CHECKPOINT_EVERY);
        self.checkpoints.drain(..spans.min(self.checkpoints.len()));
        true
    }

    fn game_after(&self, count: usize) -> G {
        replayed(&self.start, &self.checkpoints, CHECKPOINT_EVERY, &self.steps, count)
    }
}

/// The game after the first `count` of `steps`, played on from the nearest of the checkpoints
/// that were made `every` so many steps.
pub(crate) fn replayed<G: Game>(
    start: &G,
    checkpoints: &[G],
    every: usize,
    steps: &[Step<G::Move>],
    count: usize,
) -> G {
    let count = count.min(steps.len());
    let spans = (count / every).min(checkpoints.len());
    let mut game = checkpoints[..spans].last().unwrap_or(start).clone();
    for step in &steps[spans * every..count] {
        let replayed = game.apply(&step.play, step.at);
        debug_assert!(replayed.is_ok(), "the rules are deterministic");
    }
    game
}
