//! The task that owns a socket: it reads and checks messages, and passes them to the room.

mod entering;
mod outbox;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use sanpan_battle::{
    ClientMessage, Destination, Entry, IdentityHash, Intent, Leaderboard, Nickname,
    PROTOCOL_VERSION, PROTOCOL_WITH_RACES, Refusal, RoomCode, RoomGame, ServerMessage,
};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::io::Join;
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::sync::oneshot;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use self::outbox::{ControlWriter, Outbox};
use crate::hub::Hub;
use crate::peers::{Bucket, Peer, Rate, Resource};
use crate::room::{Attachment, Opened, Request};
use crate::store::RanksRequest;
use crate::text::to_json;

/// The library's default of 128 KiB would be most of a connection's memory.
const READ_BUFFER: usize = 1024;
/// A message up to this size is read, so that it can be answered with an error. A larger one ends
/// the connection.
const LARGEST_FRAME: Option<usize> = Some(16 * 1024);
/// The largest message that is accepted. The longest that the game sends, a contest's round with
/// its board, fits.
const LARGEST_MESSAGE: usize = 2048;
/// Forty messages a second. A race allows twenty moves a second, and a partner's cursor adds eight.
const MESSAGES: Rate = Rate { every: Duration::from_millis(25), burst: 200 };
/// How many messages a request is charged as, if it needs the directory or the database.
const LOOKUP_COST: u32 = 10;
const HEARTBEAT: Duration = Duration::from_secs(4);
/// How many heartbeats may pass with nothing heard, or without a `Hello`.
const SILENT_BEATS: u8 = 4;
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(500);

/// Why a connection ends: something to tell the client, or nothing.
type End = Option<Refusal>;

struct Connection {
    hub: Arc<Hub>,
    socket: WebSocketStream<Join<OwnedReadHalf, ControlWriter>>,
    outbox: Arc<Outbox>,
    opened: Opened,
    peer: Peer,
    identity: Option<IdentityHash>,
    /// The version of the protocol that the client asked for.
    version: u32,
    /// The place in a room, and the channel on which the room dismisses this connection.
    room: Option<(Attachment, oneshot::Receiver<()>)>,
    was_dismissed: bool,
    allowance: Bucket,
}

pub(crate) async fn run(hub: Arc<Hub>, stream: TcpStream, unread: Vec<u8>, peer: Peer) {
    let (reader, writer) = stream.into_split();
    let outbox = Outbox::new(writer);
    let stream = tokio::io::join(reader, ControlWriter(Arc::clone(&outbox)));
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
    let config = config.max_message_size(LARGEST_FRAME).max_frame_size(LARGEST_FRAME);
    let socket =
        Box::pin(WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)))
            .await;

    let limits = hub.config.limits;
    let permit = hub.peers.acquire(peer, Resource::Socket, limits.connections_per_address);
    let is_full = hub.metrics.connections.add(1) > limits.connections as u64;
    let mut connection = Connection {
        hub,
        socket,
        outbox: Arc::clone(&outbox),
        opened: Opened::now(),
        peer,
        identity: None,
        version: PROTOCOL_VERSION,
        room: None,
        was_dismissed: false,
        allowance: Bucket::full(),
    };
    let end = if is_full || permit.is_none() {
        connection.hub.metrics.turned_away.add(1);
        Some(if is_full { Refusal::ServerFull } else { Refusal::TooManyConnections })
    } else {
        let stopping = connection.hub.stopping();
        tokio::select! {
            biased;
            () = stopping => None,
            Err(end) = connection.serve() => end,
            () = outbox.drain() => None,
        }
    };
    // A room on another thread may see the stop first and drop this connection, so the stop is
    // checked again here. A node of a cluster announces no stop, since its clients go on at another
    // node.
    let service_stops = connection.hub.is_stopping() && connection.hub.cluster.is_none();
    let end = end.or(service_stops.then_some(Refusal::ServerStopping));
    connection.room = None;
    connection.hub.metrics.slow_readers.add(outbox.has_overflowed().into());
    tokio::select! {
        _ = timeout(GOODBYE_TIMEOUT, connection.say_goodbye(end)) => {}
        () = outbox.drain() => {}
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hub.metrics.connections.decrease();
    }
}

impl Connection {
    async fn serve(&mut self) -> Result<Infallible, End> {
        let mut heartbeat = pin!(interval_at(Instant::now() + HEARTBEAT, HEARTBEAT));
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_beats = 0;
        loop {
            let dismissal = async {
                match &mut self.room {
                    Some((_, dismissal)) => dismissal.await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                biased;
                dismissal = dismissal => {
                    self.room = None;
                    self.was_dismissed = true;
                    // A room that drops the connection without dismissing it has moved, so the
                    // client must reconnect.
                    dismissal.or(Err(None))?;
                }
                frame = self.socket.next() => {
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

    async fn write(&mut self, frame: Message) -> Result<(), End> {
        self.socket.send(frame).await.or(Err(None))
    }

    fn reply(&self, message: &ServerMessage) -> Result<(), End> {
        if self.outbox.send(&to_json(message)) { Ok(()) } else { Err(None) }
    }

    async fn say_goodbye(&mut self, end: End) -> Result<(), End> {
        if let Some(reason) = end {
            self.reply(&ServerMessage::error(reason))?;
        }
        self.write(Message::Close(None)).await?;
        // Closing with data unread resets the connection, which could lose the reason.
        while let Some(Ok(_)) = self.socket.next().await {}
        Ok(())
    }

    fn spend(&mut self, cost: u32) -> Result<(), End> {
        let is_allowed = self.allowance.take(MESSAGES, cost, Instant::now());
        if is_allowed { Ok(()) } else { Err(Some(self.count_bad_message(Refusal::Flooding))) }
    }

    fn count_bad_message(&self, reason: Refusal) -> Refusal {
        self.hub.metrics.bad_messages.add(1);
        tracing::debug!(peer = ?self.peer, reason = reason.code(), "bad message");
        reason
    }

    async fn read(&mut self, frame: Result<Message, Error>) -> Result<(), End> {
        let frame = frame.map_err(|error| match error {
            Error::Capacity(_) => Some(self.count_bad_message(Refusal::TooLarge)),
            Error::Utf8(_) => Some(self.count_bad_message(Refusal::Malformed)),
            _ => None,
        })?;
        self.spend(1)?;
        let (reason, detail) = match &frame {
            Message::Text(text) if text.len() > LARGEST_MESSAGE => {
                (Refusal::TooLarge, format!("a message has at most {LARGEST_MESSAGE} bytes"))
            }
            Message::Text(text) if self.identity.is_none() && is_other_version(text) => {
                return Err(Some(Refusal::WrongVersion));
            }
            Message::Text(text) => match serde_json::from_str(text) {
                Ok(message) => return self.handle(message).await,
                Err(error) => (Refusal::Malformed, error.to_string()),
            },
            Message::Binary(_) => (Refusal::Malformed, "messages are JSON in text frames".into()),
            Message::Close(_) => return Err(None),
            Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => return Ok(()),
        };
        self.reply(&ServerMessage::Error { reason: self.count_bad_message(reason), detail })?;
        match frame {
            Message::Text(text) if self.identity.is_some() => self.answer_unreadable(&text, reason),
            _ => Ok(()),
        }
    }

    /// Gives an action or a request to enter the answer that its sender waits for, if as much as
    /// its number can be read.
    fn answer_unreadable(&self, text: &str, reason: Refusal) -> Result<(), End> {
        let message = serde_json::from_str::<Value>(text).unwrap_or_default();
        let texts =
            |places: [&str; 2]| places.map(|at| message.pointer(at).and_then(Value::as_str));
        let names = texts(["/act/intent/rename", "/enter/name"]).into_iter().flatten();
        let codes = texts(["/enter/door/join", "/enter/door/resume"]).into_iter().flatten();
        let bad_names = names.filter_map(|name| name.parse::<Nickname>().err());
        let bad_codes = codes.filter_map(|code| code.parse::<RoomCode>().err());
        let reason = bad_codes.chain(bad_names).next().unwrap_or(reason);

        let number = |at| u32::try_from(message.pointer(at)?.as_u64()?).ok();
        match (number("/act/seq"), number("/enter/ticket")) {
            (Some(seq), _) => self.tell_room(Request::Unreadable(seq, reason)),
            (_, Some(ticket)) => self.reply(&ServerMessage::Denied { ticket, reason }),
            _ => Ok(()),
        }
    }

    fn has_races(&self) -> bool {
        self.version >= PROTOCOL_WITH_RACES
    }

    async fn handle(&mut self, mut message: ClientMessage) -> Result<(), End> {
        if !self.has_races() {
            ignore_race(&mut message);
        }
        let answer = match (message, self.identity) {
            (ClientMessage::Hello { version, identity }, None) => {
                self.version = version;
                let hash = Sha256::digest(identity.to_bytes());
                self.identity = Some(IdentityHash::from_bytes(std::array::from_fn(|i| hash[i])));
                ServerMessage::Welcome { site: self.hub.config.site.is_some() }
            }
            (ClientMessage::Hello { .. }, Some(_)) | (_, None) => {
                return Err(Some(self.count_bad_message(Refusal::OutOfOrder)));
            }
            (ClientMessage::Act { seq, intent }, _) => {
                return self.tell_room(Request::Act(seq, intent));
            }
            (ClientMessage::Signal(signal), _) => {
                return self.tell_room(Request::Signal(signal));
            }
            (ClientMessage::Enter(entry), Some(identity)) => {
                self.spend(LOOKUP_COST)?;
                // Entering needs a large future and is rare. Boxing it keeps that memory out of
                // every connection's own future.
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
                self.spend(LOOKUP_COST)?;
                ServerMessage::Rooms(self.hub.directory.lock().listings(self.has_races()))
            }
            (ClientMessage::History, Some(identity)) => {
                self.spend(LOOKUP_COST)?;
                let Ok(mut matches) = self.hub.store.history(identity).await else {
                    return self.report_failure();
                };
                matches.retain(|it| self.has_races() || it.summary.game() == RoomGame::Link);
                ServerMessage::History(matches)
            }
            (ClientMessage::Ranks(game), Some(player)) => {
                self.spend(LOOKUP_COST)?;
                let request = RanksRequest { player, game, length: Leaderboard::LENGTH };
                let Ok(ranks) = self.hub.store.ranks(request).await else {
                    return self.report_failure();
                };
                ServerMessage::Ranks(ranks)
            }
            (ClientMessage::Forget, Some(player)) => {
                self.spend(LOOKUP_COST)?;
                let Ok(()) = self.hub.store.forget(player).await else {
                    return self.report_failure();
                };
                ServerMessage::Forgotten
            }
            (ClientMessage::Ping, _) => ServerMessage::Pong,
            _ => ServerMessage::error(Refusal::Malformed),
        };
        self.reply(&answer)
    }

    /// Says that the database failed, except in a room. There this error means that play waits,
    /// which only the room may say.
    fn report_failure(&self) -> Result<(), End> {
        if self.room.is_some() {
            Ok(())
        } else {
            self.reply(&ServerMessage::error(Refusal::StorageFailed))
        }
    }

    fn tell_room(&self, request: Request) -> Result<(), End> {
        match &self.room {
            Some((attachment, _)) => attachment.ask(request).map_err(Some),
            None => self.reply(&ServerMessage::error(Refusal::NotInRoom)),
        }
    }

    fn leave(&mut self) {
        if let Some((attachment, _)) = self.room.take() {
            attachment.leave();
        }
    }
}

/// Version 1 ignores unknown fields, and `race` is unknown to it.
fn ignore_race(message: &mut ClientMessage) {
    if let ClientMessage::Act { intent: Intent::Configure(settings), .. }
    | ClientMessage::Enter(Entry { door: Destination::Create(settings), .. }) = message
    {
        settings.race = None;
    }
}

/// Looks at nothing but the version, since the rest of another version's `Hello` may differ.
fn is_other_version(text: &str) -> bool {
    let message = serde_json::from_str::<Value>(text).unwrap_or_default();
    message
        .pointer("/hello/version")
        .is_some_and(|version| version != PROTOCOL_VERSION && version != PROTOCOL_WITH_RACES)
}
