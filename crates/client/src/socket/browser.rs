//! A connection through the browser's own `WebSocket`.

use std::ops::ControlFlow;

use ewebsock::{Options, WsEvent, WsMessage, WsSender};
use sanpan_battle::Incoming;

use super::inbox::{CLOSED, Inbox};

/// Dropping it closes the socket.
pub(super) struct Connection(Option<WsSender>);

impl Connection {
    pub(super) fn open(url: String, inbox: Inbox) -> Self {
        let failures = inbox.clone();
        // This never breaks off, so that a last `Leave` still goes out.
        let on_event = Box::new(move |event| {
            match event {
                WsEvent::Opened => inbox.put(Incoming::Opened),
                WsEvent::Message(WsMessage::Text(text)) => inbox.put(Incoming::from_json(&text)),
                WsEvent::Message(_) => {}
                WsEvent::Error(cause) => inbox.put(Incoming::Closed(cause)),
                WsEvent::Closed => inbox.put(Incoming::Closed(CLOSED.into())),
            }
            ControlFlow::Continue(())
        });
        let sender = ewebsock::ws_connect(url, Options::default(), on_event);
        Self(sender.map_err(|cause| failures.put(Incoming::Closed(cause))).ok())
    }

    pub(super) fn send(&mut self, text: String) {
        if let Some(sender) = &mut self.0 {
            sender.send(WsMessage::Text(text));
        }
    }
}
