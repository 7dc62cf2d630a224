//! A player's socket. The client works on queues, and the player's task moves them to and from the
//! network, so thousands of players need no thread each.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use sanpan_battle::{ClientMessage, Incoming, MemberId, ServerMessage, Transport};
use sanpan_grid::Millis;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::run::Run;

const NETWORK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Queues {
    wants_connection: bool,
    outgoing: VecDeque<ClientMessage>,
    incoming: VecDeque<Incoming>,
}

#[derive(Clone, Default)]
pub(super) struct QueueTransport(Rc<RefCell<Queues>>);

impl Transport for QueueTransport {
    fn connect(&mut self) {
        self.0.replace(Queues { wants_connection: true, ..Queues::default() });
    }

    fn send(&mut self, message: ClientMessage, _: Millis) {
        self.0.borrow_mut().outgoing.push_back(message);
    }

    fn receive(&mut self, _: Millis) -> Option<Incoming> {
        self.0.borrow_mut().incoming.pop_front()
    }
}

pub(super) struct Socket {
    pub(super) transport: QueueTransport,
    run: Rc<Run>,
    stream: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
    /// Each attempt goes to the next server.
    attempt: usize,
    pub(super) you: Option<MemberId>,
    sent: VecDeque<(u32, Instant)>,
    pub(super) last_event: Instant,
    pub(super) bytes_read: usize,
}

impl Socket {
    pub(super) fn new(run: Rc<Run>, first_server: usize) -> Self {
        let (transport, stream, you, sent) = Default::default();
        Self {
            transport,
            run,
            stream,
            attempt: first_server,
            you,
            sent,
            last_event: Instant::now(),
            bytes_read: 0,
        }
    }

    /// Does what the client has asked, and then waits until something arrives or it is `until`.
    pub(super) async fn exchange(&mut self, until: Instant) {
        let incoming = match timeout(NETWORK_TIMEOUT, self.write()).await {
            Ok(Ok(true)) => Some(Incoming::Opened),
            Ok(Ok(false)) => self.read(until).await,
            Ok(Err(error)) => Some(Incoming::Closed(error.to_string())),
            Err(_) => Some(Incoming::Closed("the server does not answer".into())),
        };
        match &incoming {
            Some(Incoming::Closed(cause)) => {
                self.stream = None;
                self.run.last_error.replace(cause.clone());
            }
            Some(Incoming::Message(message)) => self.time(message),
            _ => {}
        }
        self.transport.0.borrow_mut().incoming.extend(incoming);
    }

    /// Says whether it opened a new connection.
    async fn write(&mut self) -> Result<bool, Error> {
        if std::mem::take(&mut self.transport.0.borrow_mut().wants_connection) {
            let servers = &self.run.options.server;
            let url = servers[self.attempt % servers.len()].socket_url();
            self.stream = None;
            self.attempt += 1;
            self.sent.clear();
            let config = WebSocketConfig::default().read_buffer_size(2048);
            self.stream =
                Some(Box::pin(connect_async_with_config(url, Some(config), true)).await?.0);
            return Ok(true);
        }
        let outgoing = std::mem::take(&mut self.transport.0.borrow_mut().outgoing);
        for message in outgoing {
            if let ClientMessage::Act { seq, .. } = message {
                self.sent.push_back((seq, Instant::now()));
            }
            let text = serde_json::to_string(&message).map_err(std::io::Error::from)?;
            self.stream.as_mut().ok_or(Error::AlreadyClosed)?.send(Message::text(text)).await?;
        }
        Ok(false)
    }

    async fn read(&mut self, until: Instant) -> Option<Incoming> {
        let Some(socket) = &mut self.stream else {
            sleep_until(until).await;
            return None;
        };
        match timeout_at(until, socket.next()).await.ok()? {
            Some(Ok(Message::Text(text))) => {
                self.bytes_read += text.len();
                Some(Incoming::from_json(&text))
            }
            Some(Ok(_)) => None,
            Some(Err(error)) => Some(Incoming::Closed(error.to_string())),
            None => Some(Incoming::Closed("the server closed the connection".into())),
        }
    }

    fn time(&mut self, message: &ServerMessage) {
        match message {
            ServerMessage::Entered(snapshot) => self.you = Some(snapshot.you),
            ServerMessage::Event(event) => {
                self.last_event = Instant::now();
                let Some((_, acked)) = event.ack.filter(|(by, _)| Some(*by) == self.you) else {
                    return;
                };
                while let Some((seq, at)) = self.sent.pop_front_if(|(seq, _)| *seq <= acked) {
                    if seq == acked && event.is_move() {
                        self.run.latencies.borrow_mut().push(at.elapsed().as_micros() as u32);
                    }
                }
            }
            _ => {}
        }
    }
}
