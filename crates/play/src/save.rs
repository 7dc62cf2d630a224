//! A game in progress as text: a header with the starting board, then a line for each entry.

use sanpan_grid::Millis;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::format::{self, FormatError};
use crate::history::History;
use crate::session::Conduct;
use crate::{Game, GameId, Session, Version};

const VERSION: Version = Version(1);

#[derive(Serialize, Deserialize)]
struct Header<G, Mode, Move> {
    game: GameId,
    id: u64,
    seed: u64,
    mode: Mode,
    conduct: Conduct,
    start: G,
    /// Turns that can be redone once the entries that were written with the header are played.
    redo: Vec<Move>,
    /// How many entries were written with the header.
    steps: usize,
}

/// What happened at a moment of game time. A line is `[time, entry]`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry<Move> {
    Move(Move),
    Undo,
    Redo,
    Pause,
    /// Nothing but the passing of time.
    Tick,
}

/// What a session needs written to keep its save up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// A new text for the save.
    Whole(String),
    /// Lines to add to its end.
    Tail(String),
}

impl<G: Game> Session<G> {
    /// The whole session as a save.
    pub fn to_save(&self) -> String {
        let mut text = VERSION.write(&Header {
            game: G::ID,
            id: self.id,
            seed: self.seed,
            mode: &self.mode,
            conduct: self.conduct,
            start: self.history.start(),
            redo: self.history.undone().collect(),
            steps: self.history.steps().len(),
        });
        for step in self.history.steps() {
            text += &format::to_line(&(step.at, Entry::Move(&step.play)));
        }
        text + &format::to_line(&(self.noted_at, Entry::<()>::Tick))
    }

    /// Reads a save by playing its moves under the rules. An unfinished game comes back paused.
    pub fn from_save(text: &str) -> Result<Self, FormatError> {
        let mut lines = format::whole_lines(text);
        let (_, first) = lines.next().ok_or(FormatError::damaged(1, &"there is no header"))?;
        let header: Header<G, G::Mode, G::Move> = VERSION.read(first)?;
        if header.game != G::ID {
            return Err(FormatError::damaged(1, &"it is a save of another game"));
        }
        let mut session =
            Self::with_history(header.id, header.mode, header.seed, History::new(header.start));
        session.conduct = header.conduct;
        for _ in 0..header.steps {
            let (number, line) =
                lines.next().ok_or(FormatError::damaged(1, &"moves are missing"))?;
            session.read_entry(number, line)?;
        }
        session.history.set_undone(header.redo);
        for (number, line) in lines {
            session.read_entry(number, line)?;
        }
        session.clock = Clock::stopped_at(session.noted_at);
        if session.game().outcome().is_none() {
            session.paused = true;
            session.conduct.paused |= session.game().is_timed();
        }
        Ok(session)
    }

    fn read_entry(&mut self, number: usize, line: &str) -> Result<(), FormatError> {
        let damaged = |cause: &dyn std::fmt::Display| FormatError::damaged(number, &cause);
        let (at, entry): (Millis, _) =
            serde_json::from_str(line).map_err(|error| damaged(&error))?;
        if at < self.noted_at {
            return Err(damaged(&"time runs backward"));
        }
        self.noted_at = at;
        match entry {
            Entry::Move(play) => drop(self.history.play(play, at).map_err(|why| damaged(&why))?),
            Entry::Undo if self.history.undo() => self.conduct.undid = true,
            Entry::Redo if self.history.redo(at).is_some() => {}
            Entry::Undo | Entry::Redo => return Err(damaged(&"there is no such turn")),
            Entry::Pause => self.conduct.paused |= at > Millis::ZERO,
            Entry::Tick => {}
        }
        Ok(())
    }
}

/// Whether a text that another running copy has stored would be missed if `ours` replaced it: it is
/// the save of a game under way, and has a move that `ours` lacks.
pub fn is_worth_keeping(theirs: &str, ours: &str) -> bool {
    #[derive(Deserialize, PartialEq)]
    struct Name {
        game: GameId,
        id: u64,
    }
    fn is_under_way<G: Game>(save: &str) -> bool {
        Session::<G>::from_save(save).is_ok_and(|session| session.is_under_way())
    }
    let name = |text: &str| VERSION.read::<Name>(text.lines().next()?).ok();
    if theirs.is_empty() {
        return false;
    }
    // Of what is no save, such as settings, the last written stands.
    let Some(own) = name(ours) else { return false };
    // A save that this release cannot read is kept too.
    let Some(other) = name(theirs) else { return true };
    let is_move = |line: &&str| {
        matches!(serde_json::from_str(line), Ok((Millis(_), Entry::Move(IgnoredAny))))
    };
    let last_move = theirs.lines().rfind(is_move);
    (own != other || last_move.is_some_and(|last| ours.lines().all(|line| line != last)))
        && match other.game {
            GameId::Link => is_under_way::<sanpan_link::Game>(theirs),
            GameId::Mines => is_under_way::<sanpan_mines::Game>(theirs),
            GameId::Merge => is_under_way::<sanpan_merge::Game>(theirs),
        }
}
