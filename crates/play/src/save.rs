//! A game in progress as text: a header with the starting board, then a line for each entry.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::format::{self, FormatError};
use crate::history::History;
use crate::session::{Conduct, Entry, version_of};
use crate::track::Track;
use crate::{Game, GameId, Session, Version};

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
    #[serde(default, skip_serializing_if = "Track::is_empty")]
    track: Track,
}

impl<G: Game> Session<G> {
    /// The whole session as a save.
    pub fn to_save(&self) -> String {
        let mut text = version_of(&self.mode, self.start()).write(&Header {
            game: G::ID,
            id: self.id,
            seed: self.seed,
            mode: &self.mode,
            conduct: self.conduct,
            start: self.history.start(),
            redo: self.history.undone().collect(),
            steps: self.history.steps().len(),
            track: self.track.clone(),
        });
        for step in self.history.steps() {
            text += &format::to_line(&(step.at, Entry::Move(&step.play)));
        }
        text + &format::to_line(&(self.noted_at, Entry::<()>::Tick))
    }

    /// Reads a save by playing its moves under the rules. An unfinished game comes back paused.
    pub fn from_save(text: &str) -> Result<Self, FormatError> {
        let (session, read) = Self::read_save(text)?;
        read.map(|()| session)
    }

    /// Reads a save as far as its first damaged move, if at least its header is whole.
    pub fn from_damaged_save(text: &str) -> Option<Self> {
        Some(Self::read_save(text).ok()?.0)
    }

    /// Gives the session as far as it can be read, and what stopped the reading.
    fn read_save(text: &str) -> Result<(Self, Result<(), FormatError>), FormatError> {
        let mut lines = format::whole_lines(text);
        let (_, first) = lines.next().ok_or(FormatError::damaged(1, &"there is no header"))?;
        let header: Header<G, G::Mode, G::Move> = Version::NEWEST.read(first)?;
        if header.game != G::ID {
            return Err(FormatError::damaged(1, &"it is a save of another game"));
        }
        let mut session =
            Self::with_history(header.id, header.mode, header.seed, History::new(header.start));
        session.conduct = header.conduct;
        session.track = header.track;
        let read_entries = || {
            for _ in 0..header.steps {
                let (number, line) =
                    lines.next().ok_or(FormatError::damaged(1, &"moves are missing"))?;
                session.read_entry(number, line)?;
            }
            session.history.set_undone(header.redo);
            lines.try_for_each(|(number, line)| session.read_entry(number, line))
        };
        let read = read_entries();
        session.clock = Clock::stopped_at(session.noted_at);
        if session.game().outcome().is_none() {
            session.paused = true;
            session.conduct.paused |= session.game().is_timed();
        }
        Ok((session, read))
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
