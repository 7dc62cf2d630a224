//! The task that owns a socket: it reads and checks messages, and carries letters from the room.

mod entering;

use std::error::Error;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use sanpan_battle::{ClientMessage, Identity, PROTOCOL_VERSION, Refusal, ServerMessage};
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use crate::hub::Hub;
use crate::peers::{Bucket, Peer, Rate, Resource};
use crate::room::{Letter, Opened, Request, Stay, to_json};

/// Several times the longest honest message.
const LARGEST_MESSAGE: usize = 2048;
/// Forty messages a second. Six pairs a second in co-op, with their selections, make eighteen.
const MESSAGES: Rate = Rate { every: Duration::from_millis(25), burst: 200 };
/// What a request counts as if it needs the directory or the database.
const COSTLY: u32 = 10;
const HEARTBEAT: Duration = Duration::from_secs(4);
/// How many heartbeats may pass with nothing heard, or without a `Hello`.
const SILENT_BEATS: u8 = 4;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(500);

/// Why a connection ends: something to tell the client, or nothing.
type End = Option<Refusal>;

struct Connection {
    hub: Arc<Hub>,
    socket: WebSocket,
    opened: Opened,
    peer: Peer,
    /// A hash of the client's secret, so that a stolen database opens no seat.
    identity: Option<Identity>,
    room: Option<(Stay, mpsc::Receiver<Letter>)>,
    allowance: Bucket,
}

pub(crate) async fn run(hub: Arc<Hub>, socket: WebSocket, peer: Peer) {
    let (opened, limits) = (Opened::now(), hub.config.limits);
    let permit = hub.peers.acquire(peer, Resource::Socket, limits.connections_per_address);
    let is_full = hub.metrics.connections.add(1) > limits.connections as u64;
    let (identity, room, allowance) = (None, None, Bucket::full());
    let mut connection = Connection { hub, socket, opened, peer, identity, room, allowance };
    let end = if is_full || permit.is_none() {
        connection.hub.metrics.turned_away.add(1);
        Some(if is_full { Refusal::ServerFull } else { Refusal::TooManyConnections })
    } else {
        let stopping = connection.hub.stopping();
        tokio::select! {
            biased;
            () = stopping => None,
            Err(end) = connection.serve() => end,
        }
    };
    // On another thread the room can see the stop first, and its silence then ends the connection.
    // A node of a cluster has nothing to announce, since its clients go on at another.
    let service_stops = connection.hub.is_stopping() && connection.hub.cluster.is_none();
    let end = end.or(service_stops.then_some(Refusal::ServerStopping));
    connection.room = None;
    timeout(GOODBYE_TIMEOUT, connection.say_goodbye(end)).await.ok();
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hub.metrics.connections.decrease();
    }
}

impl Connection {
    async fn serve(&mut self) -> Result<std::convert::Infallible, End> {
        let mut heartbeat = pin!(interval_at(Instant::now() + HEARTBEAT, HEARTBEAT));
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_beats = 0;
        loop {
            let letter = async {
                match &mut self.room {
                    Some((_, letters)) => letters.recv().await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                biased;
                letter = letter => self.forward(letter.ok_or(None)?).await?,
                frame = self.socket.recv() => {
                    self.read(frame.ok_or(None)?).await?;
                    if self.identity.is_some() {
                        silent_beats = 0;
                    }
                }
                _ = heartbeat.tick() => {
                    silent_beats += 1;
                    match silent_beats {
                        SILENT_BEATS.. => return Err(None),
                        // Browsers answer this even for a page that is not running.
                        2.. => self.write(Message::Ping(Bytes::new())).await?,
                        _ => {}
                    }
                }
            }
        }
    }

    /// Writes `first` and any letters behind it at one go.
    async fn forward(&mut self, first: Letter) -> Result<(), End> {
        let writing = async {
            let mut next = Some(first);
            while let Some(letter) = next {
                match letter {
                    Letter::Text(text) => self.socket.feed(Message::Text(text)).await?,
                    Letter::Dismissed => self.room = None,
                }
                next = self.room.as_mut().and_then(|(_, letters)| letters.try_recv().ok());
            }
            self.socket.flush().await
        };
        let result = timeout(WRITE_TIMEOUT, writing).await;
        self.hub.metrics.slow_readers.add(result.is_err().into());
        result.ok().and_then(Result::ok).ok_or(None)
    }

    async fn write(&mut self, frame: Message) -> Result<(), End> {
        timeout(WRITE_TIMEOUT, self.socket.send(frame)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn reply(&mut self, message: &ServerMessage) -> Result<(), End> {
        self.forward(Letter::Text(to_json(message).into())).await
    }

    async fn say_goodbye(&mut self, end: End) -> Result<(), End> {
        if let Some(reason) = end {
            self.reply(&ServerMessage::error(reason)).await?;
        }
        self.write(Message::Close(None)).await?;
        // Closing with data unread resets the connection, which could lose the reason.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }

    fn spend(&mut self, cost: u32) -> Result<(), End> {
        let is_allowed = self.allowance.take(MESSAGES, cost, Instant::now());
        if is_allowed { Ok(()) } else { Err(Some(self.offence(Refusal::Flooding))) }
    }

    fn offence(&self, reason: Refusal) -> Refusal {
        self.hub.metrics.bad_messages.add(1);
        tracing::debug!(peer = ?self.peer, reason = reason.code(), "bad message");
        reason
    }

    async fn read(&mut self, frame: Result<Message, axum::Error>) -> Result<(), End> {
        let frame = frame.map_err(|error| match error.source()?.downcast_ref()? {
            tungstenite::Error::Capacity(_) => Some(self.offence(Refusal::TooLarge)),
            tungstenite::Error::Utf8(_) => Some(self.offence(Refusal::Malformed)),
            _ => None,
        })?;
        self.spend(1)?;
        let (reason, detail) = match frame {
            Message::Text(text) if text.len() > LARGEST_MESSAGE => {
                (Refusal::TooLarge, format!("a message has at most {LARGEST_MESSAGE} bytes"))
            }
            Message::Text(text) if self.identity.is_none() && is_other_version(&text) => {
                return Err(Some(Refusal::WrongVersion));
            }
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => return self.obey(message).await,
                Err(error) => (Refusal::Malformed, error.to_string()),
            },
            Message::Binary(_) => (Refusal::Malformed, "messages are JSON in text frames".into()),
            Message::Close(_) => return Err(None),
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
        };
        self.reply(&ServerMessage::Error { reason: self.offence(reason), detail }).await
    }

    async fn obey(&mut self, message: ClientMessage) -> Result<(), End> {
        let answer = match (message, self.identity) {
            (ClientMessage::Hello { identity, .. }, None) => {
                let hash = Sha256::digest(identity.to_bytes());
                self.identity = Some(Identity::from_bytes(std::array::from_fn(|i| hash[i])));
                ServerMessage::Welcome { site: self.hub.config.site.is_some() }
            }
            (ClientMessage::Hello { .. }, Some(_)) | (_, None) => {
                return Err(Some(self.offence(Refusal::OutOfOrder)));
            }
            (ClientMessage::Act { seq, intent }, _) => {
                return self.tell_room(Request::Act(seq, intent)).await;
            }
            (ClientMessage::Signal(signal), _) => {
                return self.tell_room(Request::Signal(signal)).await;
            }
            (ClientMessage::Enter(entry), Some(identity)) => {
                self.spend(COSTLY)?;
                // Boxed, or every connection would carry the room for this rare step.
                let Err(reason) = Box::pin(self.enter(identity, &entry)).await else {
                    return Ok(());
                };
                ServerMessage::Denied { ticket: entry.ticket, reason }
            }
            (ClientMessage::Leave, _) => {
                self.leave();
                return Ok(());
            }
            (ClientMessage::ListRooms, _) => {
                self.spend(COSTLY)?;
                ServerMessage::Rooms(self.hub.listings())
            }
            (ClientMessage::History, Some(identity)) => {
                self.spend(COSTLY)?;
                match self.hub.store.history(identity).await {
                    Ok(matches) => ServerMessage::History(matches),
                    // In a room this error means that play waits, which only the room may say.
                    Err(_) if self.room.is_some() => return Ok(()),
                    Err(_) => ServerMessage::error(Refusal::StorageFailed),
                }
            }
            (ClientMessage::Ping, _) => ServerMessage::Pong,
        };
        self.reply(&answer).await
    }

    async fn tell_room(&mut self, request: Request) -> Result<(), End> {
        match &self.room {
            Some((stay, _)) => stay.ask(request).map_err(Some),
            None => self.reply(&ServerMessage::error(Refusal::NotInRoom)).await,
        }
    }

    fn leave(&mut self) {
        if let Some((stay, _letters)) = self.room.take() {
            stay.leave();
        }
    }
}

/// Looks at nothing but the version, since the rest of another version's `Hello` may differ.
fn is_other_version(text: &str) -> bool {
    let message = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
    message.pointer("/hello/version").is_some_and(|version| version != PROTOCOL_VERSION)
}
