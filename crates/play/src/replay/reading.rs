//! Reading a replay in pieces, so that a long one holds up no frame.

use std::ops::ControlFlow;

use super::file::Bookmark;
use super::{Kind, Replay, ReplayError, ReplayFile};
use crate::history::MAX_STEPS;
use crate::{Game, Step};

/// A few milliseconds' work on the largest board of 2048.
const MOVES_A_PIECE: usize = 2000;

/// A replay whose moves are being checked.
pub struct Reading<G: Game> {
    file: ReplayFile,
    next: Bookmark,
    replay: Replay<G>,
}

impl<G: Game> Reading<G> {
    /// Reads the starting board.
    pub fn new(file: ReplayFile) -> Result<Self, ReplayError> {
        let replay = Replay::starting(file.header(Kind::Solo(G::ID))?);
        Ok(Self { next: file.first_entry(MAX_STEPS)?, file, replay })
    }

    /// Plays the next piece under the rules, and gives the replay if that was the last.
    pub fn go_on(mut self) -> Result<ControlFlow<Replay<G>, Self>, ReplayError> {
        let push = |(at, play)| self.replay.push(Step { at, play });
        Ok(match self.file.read_from(self.next, MOVES_A_PIECE, push)? {
            Some(next) => ControlFlow::Continue(Self { next, ..self }),
            None => ControlFlow::Break(self.replay),
        })
    }
}

impl<G: Game> Replay<G> {
    /// Reads a replay at one go, by playing its moves under the rules.
    pub fn from_file(file: &ReplayFile) -> Result<Self, ReplayError> {
        let mut reading = Reading::new(file.clone())?;
        loop {
            match reading.go_on()? {
                ControlFlow::Continue(rest) => reading = rest,
                ControlFlow::Break(replay) => return Ok(replay),
            }
        }
    }
}
