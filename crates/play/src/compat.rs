//! Items of release 0.1.0 that Sanpan itself no longer uses.

#![allow(deprecated, reason = "these items are made of each other")]

use sanpan_grid::Millis;

use crate::clock::Clock;
use crate::history::History;
use crate::replay::Replay;
use crate::{Game, PictureSet, Session, Step, Theme, link};

impl link::Mode {
    /// The pictures that suit it, of those that release 0.1.0 had.
    #[deprecated = "use `Mode::pictures`"]
    pub fn theme(&self) -> Theme {
        Theme::of(self.pictures()).unwrap_or(Theme::Toys)
    }
}

// A set that release 0.1.0 has is stored under `theme`, and any other in a field that it ignores.
impl link::Settings {
    /// The pictures, or `None` for those that suit each game.
    pub fn chosen_pictures(&self) -> Option<PictureSet> {
        self.theme.map(Theme::set).or(self.later_pictures)
    }

    /// Sets the [`chosen_pictures`](Self::chosen_pictures).
    pub fn choose_pictures(&mut self, set: Option<PictureSet>) {
        self.theme = set.and_then(Theme::of);
        self.later_pictures = set.filter(|_| self.theme.is_none());
    }
}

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
        self.show_time(step.at);
        self.history.play(step.play.clone(), step.at).unwrap_or_default()
    }

    /// Stops the clock at a replay's game time.
    #[deprecated = "use `Playhead::time`"]
    pub fn show_time(&mut self, time: Millis) {
        (self.clock, self.noted_at) = (Clock::stopped_at(time), time);
    }
}
