//! Where a visit goes, and by which way in.

use sanpan_battle::{Order, RoomCode, RoomGame};

use super::Seat;
use crate::ServerAddress;

/// The most characters in a field for a link, with the message that it was sent in.
pub const MAX_PASTE: usize = 500;

/// Where a room is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// In this program, with bots and no server. A match that was cut off there goes on first.
    Local,
    /// On the server that this program hosts.
    Hosted,
    /// On another program's server.
    Remote(ServerAddress),
}

/// A way into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrance {
    /// Opens a private room with the options last used. Bots fill a local one.
    Create,
    /// Opens a room that the server lists.
    CreatePublic,
    /// Finds a match of this game that starts within seconds.
    Quick(RoomGame),
    /// Takes a seat in this room, or returns to one's place there.
    Join(RoomCode),
    /// Enters this room without a seat.
    Watch(RoomCode),
    /// Opens a contest, as its host.
    Contest,
}

/// All that it takes to open a visit.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomRequest {
    /// Where the room is.
    pub venue: Venue,
    pub(super) entrance: Entrance,
    /// Whether this is a second player on the device, whose seat and matches are not kept.
    pub(super) is_guest: bool,
    /// What makes a new contest, once the server has opened one.
    pub(super) orders: Vec<Order>,
}

impl Venue {
    /// The address of a server that is not this program's.
    pub fn remote(&self) -> Option<&ServerAddress> {
        if let Self::Remote(server) = self { Some(server) } else { None }
    }

    /// A request to enter here by `entrance`.
    pub fn by(self, entrance: Entrance) -> RoomRequest {
        RoomRequest { venue: self, entrance, is_guest: false, orders: Vec::new() }
    }

    /// A request to host here the contest that these `orders` make.
    pub fn host(self, orders: Vec<Order>) -> RoomRequest {
        RoomRequest { orders, ..self.by(Entrance::Contest) }
    }
}

impl From<&Seat> for RoomRequest {
    fn from(seat: &Seat) -> Self {
        seat.server.clone().map_or(Venue::Hosted, Venue::Remote).by(Entrance::Join(seat.code))
    }
}
