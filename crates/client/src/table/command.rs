//! What the buttons around a solo game do, and which of them ask first.

use sanpan_grid::Outcome;
use sanpan_play::{Game, Language, Mode, Session, t};

use crate::Table;

/// What a button on a solo screen does. `A` is the game's own action, and `P` a front end's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<A, P> {
    /// Something that only this game has.
    Own(A),
    /// Stops the clock and hides the board.
    Pause,
    /// Goes on after a pause.
    Resume,
    /// Another deal of the same mode.
    NewGame,
    /// The same deal again.
    Restart,
    /// The level after this one.
    NextLevel,
    /// Back to the game that this one displaced.
    Restore,
    /// Forgets the mode's best scores.
    ClearBest,
    /// To another screen.
    Go(P),
}

/// What to ask before something is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The question itself.
    pub title: String,
    /// What would be lost.
    pub detail: String,
    /// The label of the button that goes ahead.
    pub yes: String,
}

impl<A, P> Command<A, P> {
    /// Whether this command would cost the player something.
    pub(crate) fn needs_asking<T: Table>(&self, table: &T) -> bool {
        let session = table.session();
        match self {
            Self::NewGame | Self::Restart => {
                session.is_under_way() && (session.day().is_some() || !T::RESTARTS_AT_ONCE)
            }
            Self::ClearBest => true,
            _ => false,
        }
    }

    /// What to ask before this command, if it would cost the player something.
    pub fn question<T: Table>(&self, table: &T, language: Language) -> Option<Question> {
        let mode: Mode = table.session().mode().clone().into();
        Some(match self {
            _ if !self.needs_asking(table) => return None,
            Self::ClearBest => Question {
                title: t!(language, "clear-best-question"),
                detail: t!(language, "clear-best-detail", mode = mode.details(language, false)),
                yes: t!(language, "clear-best-yes"),
            },
            Self::Restart => Question {
                title: t!(language, "restart-question"),
                detail: t!(language, "set-aside-detail"),
                yes: t!(language, "restart-yes"),
            },
            _ => Question {
                title: t!(language, "new-game-question"),
                detail: t!(language, "set-aside-detail"),
                yes: t!(language, "new-game-yes"),
            },
        })
    }

    /// The ways to play on from a finished game, with their labels and the obvious one first.
    pub fn ways_on<G: Game>(session: &Session<G>, language: Language) -> Vec<(Self, String)> {
        let is_won = session.game().outcome() == Some(Outcome::Won);
        let again = if is_won { t!(language, "play-again") } else { t!(language, "try-again") };
        if session.is_on_given_board() {
            vec![(Self::Restart, again), (Self::NewGame, t!(language, "new-game"))]
        } else if is_won && session.next_level().is_some() {
            vec![(Self::NextLevel, t!(language, "next-level")), (Self::NewGame, again)]
        } else {
            vec![(Self::NewGame, again)]
        }
    }
}
