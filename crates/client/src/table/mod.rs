//! A solo game on the table: a session, with the selection, hints and jobs around it.
//!
//! A front end tells a table what the player wants and shows the news that comes back, so the
//! window and the terminal play alike.

mod command;
mod figures;
mod link;
mod merge;
mod mines;
mod report;

pub use command::{Command, Question};
pub use figures::{Figure, Figures, ParMark, Role, TimeBar};
pub use link::{LinkAction, LinkNews, LinkTable};
pub use merge::{MergeAction, MergeNews, MergeTable};
pub use mines::{MinesAction, MinesNews, MinesTable};
pub use report::Report;
use sanpan_grid::Millis;
use sanpan_play::figures::Stat;
use sanpan_play::{Game, Language, Records, Session, Standing};

use crate::Jobs;

/// What all tables do.
pub trait Table {
    /// The game on it.
    type Game: Game;
    /// Something to show or sound.
    type News;

    /// Whether the finished board is worth keeping in view beside the result.
    const SHOWS_FINAL_BOARD: bool = true;
    /// Whether a game of just one turn is given up without a question, as after an opening click.
    const RESTARTS_AT_ONCE: bool = false;

    /// Puts a session on the table.
    fn new(session: Session<Self::Game>, jobs: Jobs) -> Self;

    /// The session.
    fn session(&self) -> &Session<Self::Game>;

    /// The session, to pause or save. Moves go through the table.
    fn session_mut(&mut self) -> &mut Session<Self::Game>;

    /// Takes in the answers of jobs and the passing of time, and gives the news since the last call.
    fn update(&mut self, now: Millis) -> Vec<Self::News>;

    /// The figures to show during play.
    fn stats(&self, records: &Records, now: Millis, language: Language) -> Vec<Stat>;

    /// How the finished game went, against the standing from before it.
    fn report(&self, before: Standing, language: Language) -> Report;

    /// Whether a game is given up for a new one without a question, however far it has gone.
    fn restarts_freely(&self) -> bool {
        false
    }

    /// The game as it stands.
    fn game(&self) -> &Self::Game {
        self.session().game()
    }
}
