//! A client that says whatever it is told to, in the JSON of the protocol's manual.

use std::net::{SocketAddr, TcpStream};

use sanpan_client::fresh_identity;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, WebSocket, client};

use crate::party::TIMEOUT;

pub(crate) struct Raw {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) seq: u32,
}

impl Raw {
    /// Connects over loopback, as a proxy would for a client at `address`.
    pub(crate) fn connect(server: SocketAddr, address: &str) -> Self {
        let stream = TcpStream::connect(server).expect("a server");
        stream.set_read_timeout(Some(TIMEOUT)).expect("a timeout");
        let request =
            ClientRequestBuilder::new(format!("ws://{server}/ws").parse().expect("a URL"));
        let request = request.with_header("X-Forwarded-For", address);
        Self { socket: client(request, stream).expect("a handshake").0, seq: 0 }
    }

    pub(crate) fn greeted(server: SocketAddr, address: &str) -> Self {
        Self::speaking(1, server, address)
    }

    pub(crate) fn speaking(version: u32, server: SocketAddr, address: &str) -> Self {
        let mut raw = Self::connect(server, address);
        raw.send(&json!({"hello": {"version": version, "identity": fresh_identity()}}));
        assert!(raw.next().is_some_and(|message| message["welcome"]["site"].is_boolean()));
        raw
    }

    pub(crate) fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).expect("sent");
    }

    /// The next message, or none once the server has closed the connection.
    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                return Some(serde_json::from_str(&text).expect("JSON"));
            }
        }
    }

    /// The value at the first of `pointers` to appear in a message.
    pub(crate) fn expect(&mut self, pointers: &[&str]) -> Value {
        let mut messages = std::iter::from_fn(|| self.next());
        let found = messages
            .find_map(|message| pointers.iter().find_map(|at| message.pointer(at).cloned()));
        found.expect("a message before the connection ended")
    }

    pub(crate) fn error(&mut self) -> Value {
        self.expect(&["/error/reason"])
    }

    pub(crate) fn knock(&mut self, door: &Value) {
        self.send(&json!({"enter": {"ticket": 1, "door": door, "name": "Raw"}}));
    }

    /// The room's code, or the reason for being denied.
    pub(crate) fn enter(&mut self, door: &Value) -> Value {
        self.knock(door);
        self.expect(&["/entered/room/code", "/denied/reason"])
    }

    /// Sends the next action, and gives the reason for its refusal, or null if it was accepted.
    pub(crate) fn act(&mut self, intent: &Value) -> Value {
        self.seq += 1;
        self.send(&json!({"act": {"seq": self.seq, "intent": intent}}));
        loop {
            let message = self.next().expect("an answer");
            if message["event"]["ack"][1] == self.seq || message["refused"]["seq"] == self.seq {
                return message["refused"]["reason"].clone();
            }
        }
    }
}
