//! What goes into a game, and what comes out.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::{Aid, Board, NoLink, Pair, Path, Removal};

/// A player's action with its random outcome, so that replaying it needs no dealer or solver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Removes a pair.
    Link(Pair),
    /// Spends a hint, which showed this pair.
    Hint(Pair),
    /// Replaces the board with a shuffle of it. This spends a shuffle unless the [`Rescue`] is free.
    /// In a run it also brings the [next board](crate::Game::next_setup).
    Shuffle(Board),
    /// Spends a bomb, which removes this pair.
    Bomb(Pair),
    /// Spends [`Aid::MoreTime`].
    MoreTime,
    /// Ends the game, once the clock is at zero.
    TimeOut,
}

/// Who found a removed pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The player, unaided.
    Player,
    /// A hint had shown it.
    Hint,
    /// A bomb took it.
    Bomb,
}

/// What must happen when tiles are left but no move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rescue {
    /// The front end sends a shuffle, which costs nothing.
    FreeShuffle,
    /// The front end sends a shuffle, which spends one of the player's, or in a run a life.
    SpendShuffle,
    /// The player chooses. The shuffle spends nothing, but the game then counts as aided.
    UndoOrShuffle,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Loss {
    /// The clock reached zero.
    TimeOut,
    /// No move and no shuffle was left, a firecracker went off, or the tiles ran out before the
    /// goal was reached.
    NoMoves,
}

/// Something that a move did, for a front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pair left the board.
    Removed {
        /// Its path, and the tiles that slid.
        removal: Removal,
        /// Who found it.
        cause: Cause,
        /// The length of the combo that it made, from 1; 0 for a hinted or bombed pair.
        combo: u32,
        /// What it scored.
        points: u32,
    },
    /// A hint shows this path.
    Hinted(Path),
    /// The tiles were rearranged.
    Shuffled {
        /// Whether no shuffle was spent.
        free: bool,
    },
    /// The player bought this much time, or an hourglass gave it.
    TimeAdded(Millis),
    /// No move is left, and the game can go on.
    Stuck(Rescue),
    /// The goal is reached.
    Won {
        /// The points for the time left, which are now part of the score.
        time_bonus: u32,
    },
    /// The game is lost.
    Lost(Loss),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The clock is at zero, so only [`Move::TimeOut`] is left.
    #[error("the time is up")]
    TimeUp,
    /// A time-out came with time on the clock.
    #[error("the time is not up")]
    TimeLeft,
    /// The move is about a time limit, and this game has none.
    #[error("the game has no time limit")]
    NoLimit,
    /// The pair does not link.
    #[error(transparent)]
    NoLink(#[from] NoLink),
    /// The player has none of this aid left.
    #[error("none of that aid is left")]
    NoneLeft(Aid),
    /// The board is not a shuffle of the present one, or has no move.
    #[error("the board is not a playable shuffle of the present one")]
    BadShuffle,
}
