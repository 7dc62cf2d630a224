//! What two nodes say to each other. Each frame is a JSON list of all that was waiting, and an
//! empty list shows that a quiet node is alive.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use sanpan_battle::{Refusal, RoomCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use crate::room::{Applicant, AttachmentId, Request};
use crate::store::LEASE;
use crate::text::to_json;

/// The number is the version of these messages.
pub(crate) const PATH: &str = "/relay/1";
/// Carries the key of the node that is called.
pub(super) const KEY_HEADER: &str = "x-sanpan-key";
/// Marks the answer of a node that can read the requests that came with races. Release 0.1.0 cannot,
/// and would drop the relay with all who share it.
pub(super) const RACES_HEADER: &str = "x-sanpan-races";
/// The queue holds several seconds of a full node's messages. A relay that falls further behind is
/// given up.
pub(super) const QUEUE: usize = 1 << 17;
const MESSAGES_PER_FRAME: usize = 256;
const HEARTBEAT: Duration = Duration::from_millis(500);

/// From a connection's node to a room's.
#[derive(Serialize, Deserialize)]
pub(super) enum Up {
    Enter(RoomCode, Box<Applicant>),
    Request(Request),
}

/// From a room's node to a connection's.
#[derive(Serialize, Deserialize)]
pub(super) enum Down {
    Seated,
    Refused(Refusal),
    Text(String),
    Dismissed,
    /// The attachment is over. If it was never answered, the room must be looked up again.
    Closed,
}

/// A socket to another node. Both channels close when it breaks, or is silent for a lease's length.
pub(super) struct Wire<Out, In> {
    pub(super) outgoing: mpsc::Sender<(AttachmentId, Out)>,
    pub(super) incoming: mpsc::Receiver<Vec<(AttachmentId, In)>>,
}

impl<Out: Serialize + Send + Sync + 'static, In: DeserializeOwned + Send + 'static> Wire<Out, In> {
    /// Runs `socket` on a task of its own.
    pub(super) fn start(
        socket: WebSocketStream<impl AsyncRead + AsyncWrite + Unpin + Send + 'static>,
    ) -> Self {
        let (outgoing, mut unsent) = mpsc::channel(QUEUE);
        let (received, incoming) = mpsc::channel(1);
        let (mut sink, mut frames) = socket.split();
        let writing = async move {
            let mut list = Vec::new();
            while timeout(HEARTBEAT, unsent.recv_many(&mut list, MESSAGES_PER_FRAME)).await != Ok(0)
            {
                sink.send(Message::text(to_json(&list))).await.ok()?;
                list.clear();
            }
            Some(())
        };
        let reading = async move {
            while let Ok(Some(Ok(frame))) = timeout(LEASE, frames.next()).await {
                let list = serde_json::from_str(frame.to_text().ok()?).ok()?;
                received.send(list).await.ok()?;
            }
            Some(())
        };
        // Reading never waits for writing, or two busy nodes could wait for each other.
        tokio::spawn(async {
            tokio::select! {
                _ = writing => {}
                _ = reading => {}
            }
        });
        Self { outgoing, incoming }
    }
}
