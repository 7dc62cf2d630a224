//! Chromium's debugging protocol.

use std::cell::{Cell, RefCell};
use std::net::{Ipv4Addr, TcpStream};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::wait::PATIENCE;

/// A connection to the browser or to one page.
pub(super) struct DevTools {
    socket: RefCell<WebSocket<TcpStream>>,
    sent: Cell<u64>,
    /// The events that have arrived so far.
    pub(super) events: RefCell<Vec<Value>>,
}

impl DevTools {
    pub(super) fn open(port: u16, path: &str) -> Result<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream)?;
        Ok(Self { socket: socket.into(), sent: Cell::new(0), events: RefCell::default() })
    }

    /// Sends a command without waiting for it.
    pub(super) fn send(&self, method: &str, parameters: Value) -> Result<()> {
        self.sent.set(self.sent.get() + 1);
        let mut command = json!({"id": self.sent.get(), "method": method});
        command["params"] = parameters;
        Ok(self.socket.borrow_mut().send(Message::text(command.to_string()))?)
    }

    pub(super) fn call(&self, method: &str, parameters: Value) -> Result<Value> {
        self.send(method, parameters)?;
        loop {
            let message = self.socket.borrow_mut().read().with_context(|| method.to_owned())?;
            let mut message: Value = serde_json::from_slice(&message.into_data())?;
            match (message["id"].as_u64(), message.get("error")) {
                (None, _) => self.events.borrow_mut().push(message),
                (Some(id), _) if id != self.sent.get() => {}
                (_, Some(error)) => bail!("{method}: {error}"),
                (_, None) => return Ok(message["result"].take()),
            }
        }
    }
}
