//! What clients and servers say to each other, as JSON. `docs/protocol.md` describes each message.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    AttemptRecord, Event, Identity, Intent, Leaderboard, MemberId, Nickname, Refusal, Results,
    RoomCode, RoomGame, RoomState, Scoreboard, Settings, Signal, Summary,
};

/// The version of these messages that every server speaks. Stored rooms and replays have their own:
/// see [`Checkpoint::FORMAT`](crate::Checkpoint::FORMAT) and [`Recording::version`](crate::Recording::version).
pub const PROTOCOL_VERSION: u32 = 1;

/// The version that adds races and ranks.
pub const PROTOCOL_WITH_RACES: u32 = 2;

/// The port that a server listens on, and a client tries, unless told another.
pub const DEFAULT_PORT: u16 = 7333;

/// A message to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// The first message of every connection.
    Hello {
        /// [`PROTOCOL_VERSION`] or [`PROTOCOL_WITH_RACES`].
        version: u32,
        /// The device's secret.
        identity: Identity,
    },
    /// Asks to be in a room, leaving any other.
    Enter(Entry),
    /// Gives up one's place in the room.
    Leave,
    /// Asks the room to change something.
    Act {
        /// One more than that of the last action, so that none is applied twice.
        seq: u32,
        /// What to do.
        intent: Intent,
    },
    /// Shows the room something that is not kept.
    Signal(Signal),
    /// Asks for the public rooms.
    ListRooms,
    /// Asks for the device's latest matches.
    History,
    /// Asks for a `Pong`.
    Ping,
    /// Asks for one game's leaderboard.
    Ranks(RoomGame),
    /// Asks for the device's name, results and ratings to be removed.
    Forget,
}

/// A request to be in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Any number; the answer repeats it.
    pub ticket: u32,
    /// Which room.
    pub door: Destination,
    /// The name to go by, if new to the room.
    pub name: Nickname,
    /// Whether to watch without taking a seat, if new to the room.
    #[serde(default)]
    pub watch: bool,
}

/// The room that a client asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Destination {
    /// Opens a room, as its host.
    Create(Settings),
    /// Joins a room, or returns to one's place in it.
    Join(RoomCode),
    /// Returns to one's place in a room, and fails if that is gone.
    Resume(RoomCode),
    /// Joins others who want a match now. Bots fill the seats that stay empty.
    Quick,
    /// Like `Quick`, for this game.
    QuickOf(RoomGame),
    /// Opens a contest, as its host. Players come in by `Join`.
    Contest,
}

impl Destination {
    /// The way to a quick match of `game`, in the lowest version that has one.
    pub fn quick(game: RoomGame) -> Self {
        if game == RoomGame::Link { Self::Quick } else { Self::QuickOf(game) }
    }

    /// Whether a connection of version 1 may ask for it.
    pub fn is_of_version_1(self) -> bool {
        !matches!(self, Self::QuickOf(_) | Self::Contest)
    }

    /// The game, if this leads to a quick match.
    pub fn quick_game(self) -> Option<RoomGame> {
        match self {
            Self::Quick => Some(RoomGame::Link),
            Self::QuickOf(game) => Some(game),
            Self::Create(_) | Self::Join(_) | Self::Resume(_) | Self::Contest => None,
        }
    }
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The answer to `Hello`.
    Welcome {
        /// Whether the server has the game's page, so that links to it open in a browser.
        site: bool,
    },
    /// The client is in a room.
    Entered(Box<Snapshot>),
    /// The client was not let into a room.
    Denied {
        /// The ticket of the request.
        ticket: u32,
        /// Why.
        reason: Refusal,
    },
    /// The room changed, and the change is stored.
    Event(Event),
    /// An action was turned down.
    Refused {
        /// The action's number.
        seq: u32,
        /// Why.
        reason: Refusal,
    },
    /// A member signalled.
    Signal {
        /// Who did.
        from: MemberId,
        /// What they showed.
        signal: Signal,
    },
    /// The public rooms.
    Rooms(Vec<Listing>),
    /// The device's latest matches, newest first.
    History(Vec<PastMatch>),
    /// The answer to `Ping`.
    Pong,
    /// Something is wrong with the connection, a message or the server.
    Error {
        /// What is.
        reason: Refusal,
        /// An explanation in English, for those who write clients.
        detail: String,
    },
    /// The answer to `Ranks`.
    Ranks(Leaderboard),
    /// The answer to `Forget`, once it is done.
    Forgotten,
    /// How the contest stands. It comes up to once a second, and whenever the phase changes.
    Contest(Box<Scoreboard>),
    /// The answer to the order `Results`.
    Results(Results),
    /// The answer to the order `Replay`.
    Attempt(Box<AttemptRecord>),
}

impl ServerMessage {
    /// An `Error` that needs no more explanation than its reason.
    pub fn error(reason: Refusal) -> Self {
        Self::Error { reason, detail: reason.to_string() }
    }
}

/// A whole room, for someone who enters or returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The ticket of the request.
    pub ticket: u32,
    /// The member that the client is.
    pub you: MemberId,
    /// The number of their last action that the room has judged.
    pub seq: u32,
    /// The room's time.
    pub now: Millis,
    /// The room.
    pub room: RoomState,
    /// How the contest stands, if the room is one seat of a contest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) contest: Option<Scoreboard>,
}

/// A public room, as the list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listing {
    /// The code to join by.
    pub code: RoomCode,
    /// The host's name.
    pub host: Nickname,
    /// What is played.
    pub settings: Settings,
    /// How many seats are taken.
    pub seated: u8,
    /// Whether a match is on.
    pub playing: bool,
    /// Whether it is a quick match that is still gathering players.
    pub quick: bool,
}

/// A match in a device's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMatch {
    /// When it ended, in seconds since 1970. A local server has no calendar.
    pub ended: Option<u64>,
    /// The member that the device was.
    pub you: MemberId,
    /// How it went.
    pub summary: Summary,
}
