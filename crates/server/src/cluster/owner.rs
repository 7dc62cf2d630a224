//! The end of a relay where the rooms are. To a room, each relayed player is a connection like any
//! other.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{self, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::wire::{Down, KEY_HEADER, RACES_HEADER, Up, Wire};
use crate::hub::Hub;
use crate::room::{
    self, Answer, Attachment, AttachmentId, Command, Recipient, Request, send_reliably,
};
use crate::upgrade::upgrade;

/// Takes a relay from a caller who has read this node's key in the database.
pub(crate) async fn accept(
    State(hub): State<Arc<Hub>>,
    request: extract::Request,
) -> Result<impl IntoResponse, StatusCode> {
    let shown = request.headers().get(KEY_HEADER).ok_or(StatusCode::FORBIDDEN)?;
    // Hashes are compared, so that the time taken does not reveal how much of a guess is right.
    if hub.cluster.as_ref().is_none_or(|it| Sha256::digest(&it.node.key) != Sha256::digest(shown)) {
        return Err(StatusCode::FORBIDDEN);
    }
    let response = upgrade(request, async move |stream, unread| {
        let socket = WebSocketStream::from_partially_read(stream, unread, Role::Server, None).await;
        let mut relay = Relay { hub: &hub, wire: Wire::start(socket), attachments: HashMap::new() };
        tokio::select! {
            biased;
            () = hub.stopping() => {}
            () = relay.serve() => relay.excuse_all(),
        }
    });
    Ok(([(RACES_HEADER, "1")], response))
}

struct Relay<'a> {
    hub: &'a Arc<Hub>,
    wire: Wire<Down, Up>,
    /// The key is the id that the other node gave the attachment.
    attachments: HashMap<AttachmentId, Attachment>,
}

impl Relay<'_> {
    async fn serve(&mut self) {
        while let Some(messages) = self.wire.incoming.recv().await {
            for (id, message) in messages {
                self.handle(id, message);
            }
        }
    }

    fn handle(&mut self, id: AttachmentId, message: Up) {
        match message {
            Up::Enter(code, applicant) => {
                let remote = Remote { id, wire: self.wire.outgoing.clone(), has_failed: false };
                self.attachments
                    .insert(id, room::find(self.hub, code).attach(*applicant, Box::new(remote)));
            }
            Up::Request(Request::Leave) => _ = self.attachments.remove(&id).map(Attachment::leave),
            Up::Request(Request::Disconnect) => drop(self.attachments.remove(&id)),
            Up::Request(request) => {
                // The room then drops the recipient, which tells the other node.
                if self
                    .attachments
                    .get(&id)
                    .is_some_and(|attachment| attachment.ask(request).is_err())
                {
                    self.attachments.remove(&id);
                }
            }
        }
    }

    /// Reports an outage to each room that had a player on the lost node.
    fn excuse_all(&self) {
        let rooms = self
            .attachments
            .values()
            .map(|attachment| (attachment.mailbox.code, &attachment.mailbox));
        for mailbox in rooms.collect::<HashMap<_, _>>().into_values() {
            mailbox.send_reliably(Command::Outage);
        }
    }
}

/// A connection on the other node.
struct Remote {
    id: AttachmentId,
    wire: mpsc::Sender<(AttachmentId, Down)>,
    has_failed: bool,
}

impl Remote {
    fn send(&mut self, message: Down) {
        self.has_failed = self.has_failed || self.wire.try_send((self.id, message)).is_err();
    }
}

impl Recipient for Remote {
    fn answer(&mut self, answer: Answer) {
        self.send(match answer {
            Answer::Seated => Down::Seated,
            Answer::Refused(reason) => Down::Refused(reason),
            Answer::Elsewhere(_) | Answer::Again => Down::Closed,
        });
    }

    fn queue(&mut self, text: &str) {
        self.send(Down::Text(text.into()));
    }

    fn flush(&mut self) -> bool {
        !self.has_failed
    }

    fn dismiss(mut self: Box<Self>) {
        self.send(Down::Dismissed);
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        // Without this the client would wait in a room that no longer hears it.
        send_reliably(&self.wire, (self.id, Down::Closed));
    }
}
