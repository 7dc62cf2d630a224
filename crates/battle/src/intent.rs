//! What members ask of their room, and what they show it.

use sanpan_grid::{Cell, Direction};
use serde::{Deserialize, Serialize};

use crate::{Emote, Item, MemberId, Nickname, Order, Settings, Strength, TileId};

/// The team that stands for giving up a seat. A new intent would be unreadable to servers of
/// release 0.1.0, whereas they refuse this one like any other team that does not exist.
pub(crate) const WATCHERS: u8 = u8::MAX;

/// Something a member wants done. The room judges it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Intent {
    /// Removes two tiles.
    Link([TileId; 2]),
    /// Uses an item.
    Use {
        /// The item.
        item: Item,
        /// Whom an attack is for; by default the leading opponent.
        target: Option<MemberId>,
    },
    /// Says whether one wants the next match, or the rematch, to start. It starts by itself once
    /// the host and everyone seated do, but for those who have been disconnected for a while.
    Ready(bool),
    /// Takes a seat, or gives it up to watch.
    Sit(bool),
    /// Moves oneself, or as host anyone, to a team.
    SetTeam {
        /// Who moves.
        member: MemberId,
        /// The team, from 0. With 255, a person gives up their seat and watches.
        team: u8,
    },
    /// Changes one's name.
    Rename(Nickname),
    /// As host, changes the settings.
    Configure(Settings),
    /// As host, seats a bot.
    AddBot(Strength),
    /// As host, changes how well a bot plays.
    SetStrength {
        /// The bot.
        member: MemberId,
        /// Its new strength.
        strength: Strength,
    },
    /// As host, removes a bot, or a person for good.
    Remove(MemberId),
    /// As host, starts the countdown, if everyone else seated is ready.
    Start,
    /// Reveals a covered cell in Minesweeper.
    Reveal(Cell),
    /// Reveals the other neighbours of a number that has as many flags around it.
    Chord(Cell),
    /// Puts a flag on a covered cell, or takes it away.
    Flag(Cell, bool),
    /// Slides the tiles in 2048.
    Slide(Direction),
    /// As host, runs a contest.
    Order(Order),
}

impl Intent {
    /// Whether it is for the round to judge, and not for the room.
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Link(_) | Self::Use { .. }) || self.is_race_move()
    }

    /// Whether a server of release 0.1.0 can read it.
    pub fn is_of_version_1(&self) -> bool {
        !self.is_race_move() && !matches!(self, Self::Order(_))
    }

    fn is_race_move(&self) -> bool {
        matches!(self, Self::Reveal(_) | Self::Chord(_) | Self::Flag(..) | Self::Slide(_))
    }
}

/// Something shown to the room but not kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Signal {
    /// A preset remark.
    Emote(Emote),
    /// The tile one has selected on the shared board.
    Select(Option<TileId>),
    /// The cell one points at on a shared Minesweeper board.
    Cursor(Option<Cell>),
}

/// Checks an action's number `seq` against the `last` that was judged. The next number gives `Ok`
/// and becomes `last`. One that was judged already gives `None`, as it gets no answer. One that
/// skips ahead gives a refusal.
pub(crate) fn take_number(last: &mut u32, seq: u32) -> Option<Result<(), crate::Refusal>> {
    match seq.checked_sub(*last)? {
        0 => None,
        1 => {
            *last = seq;
            Some(Ok(()))
        }
        _ => Some(Err(crate::Refusal::OutOfOrder)),
    }
}
