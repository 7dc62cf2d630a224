//! The way to a battle server: a `WebSocket`, natively and in a browser.

mod address;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ewebsock::{Options, WsEvent, WsMessage, WsSender};
use sanpan_battle::{ClientMessage, Identity, Incoming, Transport};
use sanpan_grid::Millis;

pub use self::address::{AddressError, Invitation, ServerAddress};
use crate::Waker;

/// Many times the largest room.
const LARGEST_MESSAGE: usize = 1 << 20;
/// The native socket's thread sends only between reads, so this is how long a move can wait.
const READ_TIMEOUT: Duration = Duration::from_millis(5);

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
    sender: Option<WsSender>,
    events: Option<Receiver<WsEvent>>,
}

impl Socket {
    /// A socket that connects when its client asks, and calls `waker` when something has arrived.
    pub fn new(server: &ServerAddress, waker: Waker) -> Self {
        Self { url: server.socket_url(), waker, sender: None, events: None }
    }
}

impl Transport for Socket {
    fn connect(&mut self) {
        let (queue, events) = mpsc::channel();
        let failures = queue.clone();
        let waker = self.waker.clone();
        // The library's own receiver wakes before it queues, so a repaint could miss the message.
        // This never breaks off, so that a last `Leave` still goes out; dropping the sender ends it.
        let on_event = Box::new(move |event| {
            if queue.send(event).is_ok() {
                waker.wake();
            }
            ControlFlow::Continue(())
        });
        let options = Options {
            max_incoming_frame_size: LARGEST_MESSAGE,
            read_timeout: Some(READ_TIMEOUT),
            ..Options::default()
        };
        let sender = ewebsock::ws_connect(self.url.clone(), options, on_event);
        self.sender = sender.map_err(|error| failures.send(WsEvent::Error(error))).ok();
        self.events = Some(events);
    }

    fn send(&mut self, message: ClientMessage, _: Millis) {
        if let (Some(sender), Ok(text)) = (&mut self.sender, serde_json::to_string(&message)) {
            sender.send(WsMessage::Text(text));
        }
    }

    fn receive(&mut self, _: Millis) -> Option<Incoming> {
        self.events.as_ref()?.try_iter().find_map(|event| match event {
            WsEvent::Opened => Some(Incoming::Opened),
            WsEvent::Message(WsMessage::Text(text)) => Some(Incoming::from_json(&text)),
            WsEvent::Message(_) => None,
            WsEvent::Error(cause) => Some(Incoming::Closed(cause)),
            WsEvent::Closed => Some(Incoming::Closed("the connection was closed".into())),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    /// Without exactly one provider among its features, `rustls` would panic instead.
    #[test]
    fn a_secure_address_begins_tls_and_its_failure_wakes_the_front_end() {
        let (listener, (wake, woken)) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let server = format!("https://{}", listener.local_addr().unwrap()).parse().unwrap();
        let mut socket = Socket::new(&server, Waker::new(move || wake.send(()).unwrap()));
        socket.connect();
        let mut record_type = [0];
        listener.accept().unwrap().0.read_exact(&mut record_type).unwrap();
        woken.recv().unwrap();
        assert_eq!(record_type, [22], "a handshake");
        assert!(matches!(socket.receive(Millis::ZERO), Some(Incoming::Closed(_))));
    }
}
