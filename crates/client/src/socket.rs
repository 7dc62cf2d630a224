//! The way to a battle server: a `WebSocket`, natively and in a browser.

mod address;
#[cfg_attr(not(target_arch = "wasm32"), path = "socket/native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "socket/browser.rs")]
mod connection;
mod fault;
mod inbox;

use std::sync::mpsc::Receiver;

use sanpan_battle::{ClientMessage, Identity, Incoming, Transport};
use sanpan_grid::Millis;

pub use self::address::{AddressError, Invitation, ServerAddress};
use self::connection::Connection;
pub(crate) use self::fault::Fault;
use self::inbox::Inbox;
use crate::Waker;

/// A new identity for this device, unless the system has no secure randomness. Keep it: it is the
/// way back to one's seat and to one's history.
pub fn fresh_identity() -> Option<Identity> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| Identity::from_bytes(bytes))
}

/// A [`Transport`] to a server, for a [`sanpan_battle::Client`].
pub struct Socket {
    url: String,
    waker: Waker,
    open: Option<(Connection, Receiver<Incoming>)>,
}

impl Socket {
    /// A socket that connects when its client asks, and calls `waker` when something has arrived.
    pub fn new(server: &ServerAddress, waker: Waker) -> Self {
        Self { url: server.socket_url(), waker, open: None }
    }
}

impl Transport for Socket {
    fn connect(&mut self) {
        let (inbox, arrivals) = Inbox::new(self.waker.clone());
        self.open = Some((Connection::open(self.url.clone(), inbox), arrivals));
    }

    fn send(&mut self, message: ClientMessage, _: Millis) {
        if let (Some((connection, _)), Ok(text)) = (&mut self.open, serde_json::to_string(&message))
        {
            connection.send(text);
        }
    }

    fn receive(&mut self, _: Millis) -> Option<Incoming> {
        self.open.as_ref()?.1.try_recv().ok()
    }
}
