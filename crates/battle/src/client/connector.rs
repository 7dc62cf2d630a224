//! The connection: opening it, noticing that it died, and trying again.

use sanpan_grid::{Millis, Rng};
use serde::{Deserialize, Serialize};

use crate::{Checkpoint, ClientMessage, Refusal, RoomCode, ServerMessage};

/// A way to a server: a socket, or a [`LocalServer`](crate::LocalServer) in this process.
///
/// While a connection lasts it delivers messages in order. No method may block.
pub trait Transport {
    /// Drops any connection, with whatever it has not delivered, and begins to open a new one.
    fn connect(&mut self);
    /// Sends `message` if the connection is open.
    fn send(&mut self, message: ClientMessage, now: Millis);
    /// The next thing that has arrived.
    fn receive(&mut self, now: Millis) -> Option<Incoming>;
    /// The room, if a match is on in it and it would end with this process.
    fn save(&self) -> Option<SavedRoom> {
        None
    }
}

/// A match against bots, for [`LocalServer::restore`](crate::LocalServer::restore).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRoom {
    pub(crate) format: u32,
    pub(crate) checkpoint: Checkpoint,
}

impl SavedRoom {
    /// The code to join once it is restored.
    pub fn code(&self) -> RoomCode {
        self.checkpoint.state.code()
    }
}

/// What a [`Transport`] reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    /// The connection is open.
    Opened,
    /// The server said something.
    Message(ServerMessage),
    /// The connection ended, or never opened, for this technical reason.
    Closed(String),
}

impl Incoming {
    /// What a text frame from a server says. One that cannot be read ends the connection.
    pub fn from_json(text: &str) -> Self {
        match serde_json::from_str(text) {
            Ok(message) => Self::Message(message),
            // The error itself could quote the server, whose text must not reach a terminal.
            Err(_) => Self::Closed("the server's message could not be read".into()),
        }
    }
}

/// The state of a client's connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The first attempt is under way.
    Connecting,
    /// All is well.
    Online,
    /// The connection was lost or could not be made, and the client keeps trying.
    Reconnecting {
        /// How many attempts have failed in a row.
        failures: u32,
    },
    /// The server cannot save, so play waits. It goes on by itself.
    Stalled,
    /// Trying again would not help.
    Failed(Refusal),
}

const FIRST_RETRY: u64 = 200;
const LONGEST_RETRY: u64 = 2000;
const QUIET_BEFORE_PING: Millis = Millis::from_secs(3);
/// How long an attempt to connect, or a ping, may go unanswered.
const ANSWER_TIMEOUT: Millis = Millis::from_secs(6);

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Waiting { until: Millis },
    Opening { since: Millis },
    Open { heard: Millis, pinged: Option<Millis> },
    Failed(Refusal),
}

pub(super) struct Connector {
    pub(super) transport: Box<dyn Transport>,
    status: Status,
    failures: u32,
    pub(super) welcomed: bool,
    pub(super) last_failure: Option<String>,
    /// Randomises the wait, so that clients do not all reconnect at once when a server is back.
    jitter: Rng,
}

impl Connector {
    pub(super) fn new(transport: Box<dyn Transport>, jitter: Rng) -> Self {
        let status = Status::Waiting { until: Millis::ZERO };
        Self { transport, status, failures: 0, welcomed: false, last_failure: None, jitter }
    }

    fn is_open(&self) -> bool {
        matches!(self.status, Status::Open { .. })
    }

    pub(super) fn state(&self) -> Connection {
        match self.status {
            Status::Failed(reason) => Connection::Failed(reason),
            _ if self.welcomed => Connection::Online,
            _ if self.failures == 0 => Connection::Connecting,
            _ => Connection::Reconnecting { failures: self.failures },
        }
    }

    pub(super) fn send(&mut self, message: ClientMessage, now: Millis) {
        if self.is_open() {
            self.transport.send(message, now);
        }
    }

    /// The next thing that arrived, or a `Closed` if the server has gone quiet for too long.
    pub(super) fn poll(&mut self, now: Millis) -> Option<Incoming> {
        match self.status {
            Status::Waiting { until } if now >= until => {
                self.transport.connect();
                self.status = Status::Opening { since: now };
            }
            Status::Waiting { .. } | Status::Failed(_) => return None,
            Status::Opening { .. } | Status::Open { .. } => {}
        }
        if let Some(incoming) = self.transport.receive(now) {
            self.status = Status::Open { heard: now, pinged: None };
            return Some(incoming);
        }
        match self.status {
            Status::Opening { since } | Status::Open { pinged: Some(since), .. } => {
                (now - since > ANSWER_TIMEOUT).then(|| Incoming::Closed("no answer".into()))
            }
            Status::Open { heard, pinged: None } if now - heard > QUIET_BEFORE_PING => {
                self.status = Status::Open { heard, pinged: Some(now) };
                self.transport.send(ClientMessage::Ping, now);
                None
            }
            _ => None,
        }
    }

    /// Notes that the server has served this client, so that the next failure is the first.
    pub(super) fn succeed(&mut self) {
        self.failures = 0;
        self.last_failure = None;
    }

    /// Gives this connection up, and waits twice as long as last time before the next.
    pub(super) fn retry(&mut self, cause: String, now: Millis) {
        let longest = (FIRST_RETRY << self.failures.min(8)).min(LONGEST_RETRY);
        let wait = longest - self.jitter.below(longest as usize / 2) as u64;
        self.status = Status::Waiting { until: now + Millis(wait) };
        self.failures = self.failures.saturating_add(1);
        self.welcomed = false;
        self.last_failure = Some(cause);
    }

    /// Replaces this connection at once, though nothing is wrong with it.
    pub(super) fn renew(&mut self) {
        self.status = Status::Waiting { until: Millis::ZERO };
        self.welcomed = false;
    }

    pub(super) fn fail(&mut self, reason: Refusal) {
        self.status = Status::Failed(reason);
        self.welcomed = false;
    }
}
