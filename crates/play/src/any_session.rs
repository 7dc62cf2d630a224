//! A session whose game is known only when the program runs.

use sanpan_grid::Millis;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::daily::Day;
use crate::format::whole_lines;
use crate::session::Entry;
use crate::{FormatError, GameId, GameResult, Puzzle, Session, Version};

/// A session of any of the games.
#[derive(Clone)]
pub enum AnySession {
    /// Lianliankan.
    Link(Session<sanpan_link::Game>),
    /// Minesweeper.
    Mines(Session<sanpan_mines::Game>),
    /// 2048.
    Merge(Session<sanpan_merge::Game>),
}

/// Evaluates an expression on the session inside, whichever game it is of.
macro_rules! inner {
    ($any:expr, $session:ident => $body:expr) => {
        match $any {
            AnySession::Link($session) => $body,
            AnySession::Mines($session) => $body,
            AnySession::Merge($session) => $body,
        }
    };
}

impl AnySession {
    /// Reads a save of `game`, as [`Session::from_save`] does.
    pub fn from_save(game: GameId, text: &str) -> Result<Self, FormatError> {
        match game {
            GameId::Link => Session::from_save(text).map(Self::Link),
            GameId::Mines => Session::from_save(text).map(Self::Mines),
            GameId::Merge => Session::from_save(text).map(Self::Merge),
        }
    }

    /// See [`Session::to_save`].
    pub fn to_save(&self) -> String {
        inner!(self, session => session.to_save())
    }

    /// Its result so far, with a date of 0.
    pub fn result(&self) -> GameResult {
        self.result_on(0)
    }

    /// See [`Session::result`].
    pub fn result_on(&self, date: u64) -> GameResult {
        inner!(self, session => session.result(date))
    }

    /// Whether it started as `puzzle` does.
    pub fn is_on(&self, puzzle: &Puzzle) -> bool {
        *puzzle
            == match self {
                Self::Link(session) => Puzzle::Link(session.plan()),
                Self::Mines(session) => Puzzle::Mines(session.plan()),
                Self::Merge(session) => Puzzle::Merge(session.plan()),
            }
    }

    /// See [`Session::puzzle_day`].
    pub fn puzzle_day(&self) -> Option<Day> {
        inner!(self, session => session.puzzle_day())
    }

    /// How many moves lead to the game as it stands.
    pub fn step_count(&self) -> usize {
        inner!(self, session => session.steps().len())
    }

    /// See [`Session::is_under_way`].
    pub fn is_under_way(&self) -> bool {
        inner!(self, session => session.is_under_way())
    }

    /// See [`Session::day`].
    pub fn day(&self) -> Option<Day> {
        inner!(self, session => session.day())
    }
}

/// The fields of a save's first line that tell its game from all others.
#[derive(Deserialize, PartialEq)]
struct SaveId {
    game: GameId,
    id: u64,
}

fn id_of(save: &str) -> Option<SaveId> {
    Version::NEWEST.read(whole_lines(save).next()?.1).ok()
}

/// Whether the save `later` is of the same game as `earlier`, and contains the last move of
/// `earlier`.
pub fn goes_on_from(later: &str, earlier: &str) -> bool {
    let is_move = |line: &&str| {
        matches!(serde_json::from_str(line), Ok((Millis(_), Entry::Move(IgnoredAny))))
    };
    id_of(later).is_some_and(|id| Some(id) == id_of(earlier))
        && earlier.lines().rfind(is_move).is_none_or(|last| later.lines().any(|line| line == last))
}

/// Whether `theirs`, which another running copy has stored, must be kept when `ours` replaces it.
/// That is so if it is the save of a game under way, with a move that `ours` lacks.
pub fn is_worth_keeping(theirs: &str, ours: &str) -> bool {
    // For anything but a save, such as the settings, the last write wins.
    if theirs.is_empty() || id_of(ours).is_none() {
        return false;
    }
    // A save that this release cannot read is kept too.
    let Some(SaveId { game, .. }) = id_of(theirs) else { return true };
    !goes_on_from(ours, theirs)
        && AnySession::from_save(game, theirs).is_ok_and(|game| game.is_under_way())
}
