//! All that passes between a connection and a room. It is the same when they are on different nodes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use sanpan_battle::{
    Entry, IdentityHash, Intent, PROTOCOL_VERSION, Rating, Refusal, RoomCode, Signal,
};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use crate::store::Node;

/// Names one [`Attachment`], on this node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct AttachmentId(u64);

impl AttachmentId {
    pub(super) fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Relaxed))
    }
}

/// When a connection was opened, in microseconds since 1970, so that nodes can compare it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Opened(pub(super) u64);

impl Opened {
    /// Never before an earlier call, even if the clock is set back.
    pub(crate) fn now() -> Self {
        static LATEST: AtomicU64 = AtomicU64::new(0);
        let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self(LATEST.fetch_max(clock, Relaxed).max(clock))
    }
}

/// What a room is asked.
pub(crate) enum Command {
    Enter(Box<Arrival>),
    From(AttachmentId, Request),
    /// Some members were cut off by a fault of the service, which must not count against them.
    Outage,
    /// The database failed or the node's lease ran out, so the room may not be as it is stored.
    Verify,
}

/// What a connection in a room wants.
#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Act(u32, Intent),
    /// An action of which only the number could be read.
    Unreadable(u32, Refusal),
    Signal(Signal),
    Leave,
    Disconnect,
}

impl Request {
    /// Whether a node of release 0.1.0 can read it.
    pub(crate) fn is_of_first_release(&self) -> bool {
        match self {
            Self::Act(_, intent) => intent.is_of_version_1(),
            Self::Unreadable(..) | Self::Signal(Signal::Cursor(_)) => false,
            Self::Signal(_) | Self::Leave | Self::Disconnect => true,
        }
    }
}

/// Someone who wants to enter.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Applicant {
    pub(crate) identity: IdentityHash,
    pub(crate) entry: Entry,
    pub(crate) opened: Opened,
    /// The version that their connection speaks. A node of release 0.1.0 does not say.
    #[serde(default = "first_version")]
    pub(crate) version: u32,
    /// Their rating, if they are after a quick match that can count.
    pub(crate) rating: Option<Rating>,
}

const fn first_version() -> u32 {
    PROTOCOL_VERSION
}

pub(crate) struct Arrival {
    pub(crate) code: RoomCode,
    pub(crate) applicant: Applicant,
    pub(crate) id: AttachmentId,
    pub(crate) recipient: Box<dyn Recipient>,
}

#[derive(Clone)]
pub(crate) enum Answer {
    Seated,
    Refused(Refusal),
    Elsewhere(Node),
    /// The room must be looked up again. Giving no answer means the same.
    Again,
}

impl From<Refusal> for Answer {
    fn from(reason: Refusal) -> Self {
        Self::Refused(reason)
    }
}

/// The way back from a room to a connection. Nothing here waits. If it is dropped, the connection
/// has fallen behind or the room has moved, and the client must connect again.
pub(crate) trait Recipient: Send + Sync {
    /// Answers the request to enter.
    fn answer(&mut self, answer: Answer);
    /// Adds a message to those that the next `flush` sends.
    fn queue(&mut self, text: &str);
    /// Says whether the connection is still there and keeping up.
    fn flush(&mut self) -> bool;
    /// Ends the attachment but not the connection.
    fn dismiss(self: Box<Self>);
}

/// The only way to a room: to its task, or to the relay that leads to its node.
#[derive(Clone)]
pub(crate) struct Mailbox {
    pub(crate) code: RoomCode,
    pub(crate) commands: mpsc::Sender<Command>,
}

impl Mailbox {
    /// Asks for `applicant` to be let in.
    pub(crate) fn attach(self, applicant: Applicant, recipient: Box<dyn Recipient>) -> Attachment {
        let id = AttachmentId::next();
        let arrival = Arrival { code: self.code, applicant, id, recipient };
        self.commands.try_send(Command::Enter(Box::new(arrival))).ok();
        Attachment { mailbox: self, id, is_leaving: false }
    }

    pub(crate) fn send_reliably(&self, command: Command) {
        send_reliably(&self.commands, command);
    }
}

/// Sends what must arrive even if the queue is full.
pub(crate) fn send_reliably<T: Send + 'static>(queue: &mpsc::Sender<T>, message: T) {
    if let Err(TrySendError::Full(message)) = queue.try_send(message) {
        let queue = queue.clone();
        tokio::spawn(async move { queue.send(message).await.ok() });
    }
}

/// A connection's place in a room. Dropping it tells the room that the connection is gone.
pub(crate) struct Attachment {
    pub(crate) mailbox: Mailbox,
    id: AttachmentId,
    is_leaving: bool,
}

impl Attachment {
    /// Passes `request` on, unless the room is too far behind to take it. A room that is gone
    /// says so by dropping its recipient.
    pub(crate) fn ask(&self, request: Request) -> Result<(), Refusal> {
        match self.mailbox.commands.try_send(Command::From(self.id, request)) {
            Err(TrySendError::Full(_)) => Err(Refusal::ServerFull),
            _ => Ok(()),
        }
    }

    /// Gives up the place for good.
    pub(crate) fn leave(mut self) {
        self.is_leaving = true;
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        let request = if self.is_leaving { Request::Leave } else { Request::Disconnect };
        self.mailbox.send_reliably(Command::From(self.id, request));
    }
}
