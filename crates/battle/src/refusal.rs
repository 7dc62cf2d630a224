//! Every way a request can be turned down.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

macro_rules! refusals {
    ($($name:ident $code:literal $text:literal)*) => {
        /// Why something was turned down. A refusal changes nothing.
        ///
        /// Front ends translate [`code`](Self::code); `Display` is English for logs and scripts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = $text] #[serde(rename = $code)] $name,)*
        }

        impl Refusal {
            /// Every refusal.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The stable name, as it is sent.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)*
                }
            }
        }

        impl Display for Refusal {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(match self {
                    $(Self::$name => $text,)*
                })
            }
        }
    };
}

refusals! {
    NotPlaying "not-playing" "You are not playing in a match."
    NotStarted "not-started" "The countdown has not ended."
    Frozen "frozen" "You are frozen."
    TileGone "tile-gone" "That tile is not on the board."
    OtherKind "other-kind" "The tiles are not two of one kind."
    NoPath "no-path" "No path of three lines or fewer joins the tiles."
    TooFast "too-fast" "That is too fast."
    NoItem "no-item" "You have none of that item."
    BadTarget "bad-target" "Only an opponent who is still playing can be attacked."
    TargetImmune "target-immune" "That player cannot be attacked again yet."
    TargetAway "target-away" "That player is disconnected."
    NoEffect "no-effect" "The item would do nothing."

    NotHost "not-host" "Only the host can do that."
    MatchRunning "match-running" "That must wait until the match ends."
    NotReady "not-ready" "Not everyone is ready."
    TooFewPlayers "too-few-players" "A match needs two players."
    SeatsFull "seats-full" "Every seat is taken."
    TeamFull "team-full" "That team is full."
    NoSuchTeam "no-such-team" "There is no such team."
    NoSuchMember "no-such-member" "That player is not in the room."
    NoDeal "no-deal" "No board could be dealt with these settings."

    BadNickname "bad-nickname" "A nickname is 1 to 16 visible characters."
    BadCode "bad-code" "A room code is six letters and digits."
    NoSuchRoom "no-such-room" "There is no room with that code."
    RoomFull "room-full" "The room is full."
    Removed "removed" "The host removed you from the room."
    Idle "idle" "You were away, or the room was idle, for too long."
    Replaced "replaced" "You entered the room from another window."
    NotInRoom "not-in-room" "You are not in a room."
    TooManyGuesses "too-many-guesses" "Too many wrong codes came from your address. Wait a minute."
    TooManyRooms "too-many-rooms" "Too many rooms are open from your address."

    Offline "offline" "There is no connection to the server."
    ServerFull "server-full" "The server is full. Try again later."
    TooManyConnections "too-many-connections" "Too many connections come from your address."
    StorageFailed "storage-failed" "The server cannot save, so play waits."
    ServerStopping "server-stopping" "The server is stopping. Matches go on when it is back."
    WrongVersion "wrong-version" "The game and the server are of different versions."
    Malformed "malformed" "The message could not be read."
    TooLarge "too-large" "The message is too large."
    OutOfOrder "out-of-order" "The message came out of order."
    Flooding "flooding" "Too many messages came too quickly."
}

impl std::error::Error for Refusal {}
