//! What goes into a visit, and what comes out.

use sanpan_battle::{Cue, Emote, Intent};

use super::RoomRequest;

/// Something that the player asks for in a room, other than a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum RoomCommand {
    /// Asks the room for something. New options and bot strengths are kept for the next room.
    Act(Intent),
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
