//! Checking a stored game before it is played on.

use serde::Deserialize;

use super::tally::Tally;
use crate::{Aid, Board, Game, Kind, Pair, Rules};

/// Why a board or a save is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// There is nothing to play.
    #[error("the board has no tiles")]
    NoTiles,
    /// No play can clear the board.
    #[error("kind {0} has an odd number of tiles")]
    Unpaired(Kind),
    /// The named part of a save contradicts the rest.
    #[error("the saved game's {0} cannot be right")]
    Inconsistent(&'static str),
}

/// The fields of a [`Game`], not yet checked.
#[derive(Deserialize)]
pub(super) struct Saved {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) tally: Tally,
    pub(super) hinted: Vec<Pair>,
}

impl TryFrom<Saved> for Game {
    type Error = GameError;

    fn try_from(Saved { rules, board, tally, hinted }: Saved) -> Result<Self, GameError> {
        let require = |holds: bool, part| holds.then_some(()).ok_or(GameError::Inconsistent(part));
        if let Some(kind) = board.unpaired_kind() {
            return Err(GameError::Unpaired(kind));
        }
        if board.is_cleared() && tally.pairs == 0 {
            return Err(GameError::NoTiles);
        }
        require(tally.is_possible(board.empty_cells().len() / 2), "score")?;
        require(Aid::ALL.iter().all(|&aid| tally.spent[aid] <= rules.aids[aid]), "aids")?;
        require(hinted.len() <= usize::from(tally.spent.hints), "hints")?;
        require(hinted.iter().all(|&pair| board.shared_kind(pair).is_ok()), "hints")?;
        require(!(tally.timed_out && board.is_cleared()), "outcome")?;
        let game = Self { tally, hinted, ..Self::begin(board, rules) };
        let time_is_up = game.deadline().is_some_and(|end| game.tally.last_move_at >= end);
        let started = game.tally != Tally::default();
        require(game.tally.timed_out == time_is_up || !started, "clock")?;
        Ok(game)
    }
}
