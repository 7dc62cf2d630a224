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
                let mut turns = session.steps().iter().filter(|it| T::Game::is_turn(&it.play));
                let is_fresh =
                    table.restarts_freely() || T::RESTARTS_AT_ONCE && turns.nth(1).is_none();
                session.is_under_way() && (session.day().is_some() || !is_fresh)
            }
            Self::ClearBest => true,
            _ => false,
        }
    }

    /// Whether this command starts a game that takes the place of the one in `session`. A daily
    /// puzzle has a place of its own, and so has practice at one.
    pub(crate) fn gives_up<G: Game>(&self, session: &Session<G>) -> bool {
        match self {
            Self::NewGame => session.puzzle_day().is_none(),
            Self::Restart => session.day().is_none(),
            _ => false,
        }
    }

    /// What to ask before this command, if it would cost the player something.
    pub fn question<T: Table>(&self, table: &T, language: Language) -> Option<Question> {
        let mode: Mode = table.session().mode().clone().into();
        let fate = if self.gives_up(table.session()) {
            t!(language, "give-up-detail")
        } else {
            t!(language, "kept-detail")
        };
        Some(match self {
            _ if !self.needs_asking(table) => return None,
            Self::ClearBest => Question {
                title: t!(language, "clear-best-question"),
                detail: t!(language, "clear-best-detail", mode = mode.details(language, false)),
                yes: t!(language, "clear-best-yes"),
            },
            Self::Restart => Question {
                title: t!(language, "restart-question"),
                detail: fate,
                yes: t!(language, "restart-yes"),
            },
            _ => Question {
                title: t!(language, "new-game-question"),
                detail: fate,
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
