//! What goes into a visit, and what comes out.

use sanpan_battle::{Cue, Emote, Intent, MemberId};
use sanpan_grid::Millis;

use super::RoomRequest;

/// Two presses within this time are one double tap.
pub(super) const DOUBLE_PRESS: Millis = Millis(400);

/// Something that the player asks for in a room, other than a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum RoomCommand {
    /// Asks the room for something. New options and bot strengths are kept for the next room.
    /// The host is asked before a person is removed.
    Act(Intent),
    /// As host, takes someone's seat and leaves them in the room.
    MoveToWatchers(MemberId),
    /// Says something to the room.
    Emote(Emote),
    /// Goes from a ranking back to the lobby.
    ToLobby,
    /// Leaves the room, or stops entering it. A player who is in a match is asked first.
    Leave,
    /// Answers the visit's question.
    Answer(bool),
    /// Gives this visit up for another.
    Reopen(RoomRequest),
}

impl RoomCommand {
    /// Whether `earlier` puts this command under the finger or the focus that gave it.
    pub(super) fn takes_the_place_of(&self, earlier: &Self) -> bool {
        use Intent::{Order, Ready, Remove, Rename, Sit, Start};
        matches!(
            (earlier, self),
            (Self::Act(Ready(_) | Start | Sit(true)), Self::Act(Ready(_) | Start))
                | (Self::Act(Sit(_)), Self::Act(Sit(_)))
                | (
                    Self::Act(Order(_)),
                    Self::Act(Order(
                        sanpan_battle::Order::Pause(_) | sanpan_battle::Order::EndRound(_)
                    ))
                )
                | (Self::Act(Rename(_)), Self::Act(Rename(_) | Start))
                | (Self::Act(Remove(_)), Self::Act(Remove(_)))
                | (Self::ToLobby | Self::Answer(_) | Self::MoveToWatchers(_), Self::Act(_))
        )
    }
}

/// Something for the front end to do.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomEffect {
    /// Tell the player this news of the lobby.
    Say(String),
    /// Tell the player why the lobby turned their request down.
    Refuse(String),
    /// Show what has happened in the match, or under its ranking.
    Show(Cue),
    /// Close the screen: the player has left the room.
    Left,
    /// Go back: the player was in no room, and has stopped waiting for one.
    GaveUp,
    /// Open this visit in the place of the present one.
    Reopen(RoomRequest),
}
