//! Items of release 0.1.0 that Sanpan itself no longer uses.

use sanpan_grid::Millis;

use crate::clock::Clock;
use crate::history::History;
use crate::replay::Replay;
use crate::{Game, Session, Step};

impl<G: Game> Replay<G> {
    /// A session for showing the game after its first `count` moves. Its clock stands still.
    #[deprecated = "use `Replay::game_after`"]
    pub fn still(&self, count: usize) -> Session<G> {
        self.session(0, History::new(self.game_after(count)))
    }
}

impl<G: Game> Session<G> {
    /// Makes a replay's next move at its own time, and gives what it did. Nothing is saved, so
    /// it is only for a session from [`Replay::still`].
    #[deprecated = "use `Game::apply` on the game of `Replay::game_after`"]
    pub fn show(&mut self, step: &Step<G::Move>) -> Vec<G::Event> {
        #[expect(deprecated, reason = "both go together")]
        self.show_time(step.at);
        self.history.play(step.play.clone(), step.at).unwrap_or_default()
    }

    /// Stops the clock at a replay's game time.
    #[deprecated = "use `Playhead::time`"]
    pub fn show_time(&mut self, time: Millis) {
        (self.clock, self.noted_at) = (Clock::stopped_at(time), time);
    }
}
