//! Every way a request can be turned down.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

/// Why something was turned down. A refusal changes nothing.
///
/// Front ends translate [`code`](Self::code). `Display` gives the sentence that documents the
/// variant, for logs and scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(EnumMessage, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// You are not playing in a match.
    NotPlaying,
    /// The countdown has not ended.
    NotStarted,
    /// You are frozen.
    Frozen,
    /// That tile is not on the board.
    TileGone,
    /// The tiles are not two of one kind.
    OtherKind,
    /// No path of three lines or fewer joins the tiles.
    NoPath,
    /// That is too fast.
    TooFast,
    /// You have none of that item.
    NoItem,
    /// Only an opponent who is still playing can be attacked.
    BadTarget,
    /// That player cannot be attacked again yet.
    TargetImmune,
    /// That player is disconnected.
    TargetAway,
    /// The item would do nothing.
    NoEffect,

    /// Only the host can do that.
    NotHost,
    /// That must wait until the match ends.
    MatchRunning,
    /// Not everyone is ready.
    NotReady,
    /// A match needs two players.
    TooFewPlayers,
    /// Every seat is taken.
    SeatsFull,
    /// That team is full.
    TeamFull,
    /// There is no such team.
    NoSuchTeam,
    /// That player is not in the room.
    NoSuchMember,
    /// No board could be dealt with these settings.
    NoDeal,

    /// A nickname is 1 to 16 visible characters.
    BadNickname,
    /// A room code is six letters and digits.
    BadCode,
    /// There is no room with that code.
    NoSuchRoom,
    /// The room is full.
    RoomFull,
    /// The host removed you from the room.
    Removed,
    /// You were away, or the room was idle, for too long.
    Idle,
    /// You entered the room from another window.
    Replaced,
    /// You are not in a room.
    NotInRoom,
    /// Too many wrong codes came from your address. Wait a minute.
    TooManyGuesses,
    /// Too many rooms are open from your address.
    TooManyRooms,

    /// There is no connection to the server.
    Offline,
    /// The server is full. Try again later.
    ServerFull,
    /// Too many connections come from your address.
    TooManyConnections,
    /// The server cannot save, so play waits.
    StorageFailed,
    /// The server is stopping. Matches go on when it is back.
    ServerStopping,
    /// The game and the server are of different versions.
    WrongVersion,
    /// The message could not be read.
    Malformed,
    /// The message is too large.
    TooLarge,
    /// The message came out of order.
    OutOfOrder,
    /// Too many messages came too quickly.
    Flooding,
    /// That move would change nothing.
    NoChange,
    /// Someone in the room has an older version of the game, without races.
    OldClient,
    /// The server has an older version of the game, without races, contests or ranks.
    OldServer,
    /// A contest's name is 1 to 40 visible characters.
    BadTitle,
    /// A contest has 1 to 10 rounds of 10 seconds to 15 minutes, on boards that fit a phone.
    BadRound,
    /// Someone in the contest has that name.
    NameTaken,
    /// Your name can no longer be changed, except by the host.
    NameFixed,
    /// The contest is full.
    ContestFull,
    /// The host has locked the door.
    Locked,
    /// The contest is over.
    ContestOver,
}

impl Refusal {
    /// Every refusal.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }
}

impl Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.get_documentation().unwrap_or_default())
    }
}

impl std::error::Error for Refusal {}
