//! Reviews: the moments of a replay that mattered, each with the better move.
//!
//! A review hands out one small [`Job`] at a time and takes in its answer, so that it can run on a
//! thread or in a Web Worker and show its progress. Its work is counted, never timed, so one replay
//! always gets one review.
//!
//! ```
//! use sanpan_grid::{Cell, Millis};
//! use sanpan_mines::{Game, Move};
//! use sanpan_play::review::{Finding, Review, Reviewable};
//! use sanpan_play::{Job, Session, mines::Mode, replay::Replay};
//!
//! let game = Game::on_known("..*..".parse()?)?;
//! let mut session = Session::new(1, Mode::Free(game.setup()), 0, game, Millis(0));
//! session.play(Move::Reveal(Cell::new(0, 0)), Millis(0))?;
//! session.play(Move::Reveal(Cell::new(0, 2)), Millis(900))?;
//!
//! let replay = Replay::of(&session, 0);
//! let mut review = <Game as Reviewable>::Review::new(&replay);
//! while let Some(job) = review.next_job(&replay) {
//!     review.accept(job.run(), &replay);
//! }
//! let fatal = review.moments().pop().unwrap();
//! assert!(matches!(fatal.finding, Finding::NeedlessGuess { risk: 100, fatal: true }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod link;
mod merge;
mod mines;
mod moment;
mod search;

pub use moment::{Finding, Gesture, Moment, Note, Weight};
pub use search::{Pace, Wait};

use crate::replay::Replay;
use crate::{Game, Job, Language};

/// The review of one replay, under way or done. Each call takes the replay that it began with.
pub trait Review<G: Game> {
    /// A piece of its work.
    type Job: Job;

    /// A review with no work done.
    fn new(replay: &Replay<G>) -> Self;

    /// The next piece of work, unless all is done. It is the same until it is answered.
    fn next_job(&self, replay: &Replay<G>) -> Option<Self::Job>;

    /// Takes in the answer to the latest job.
    fn accept(&mut self, answer: <Self::Job as Job>::Answer, replay: &Replay<G>);

    /// The share of the work that is done, from 0 to 1. It never falls.
    fn progress(&self) -> f32;

    /// What has been found, in the order it was played.
    fn moments(&self) -> Vec<Moment>;

    /// The finished review in a sentence or two.
    fn summary(&self, language: Language) -> Vec<String>;
}

/// A game that can be reviewed.
pub trait Reviewable: Game {
    /// Its review.
    type Review: Review<Self>;
}
