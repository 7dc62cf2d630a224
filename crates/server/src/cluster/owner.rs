//! The end of a relay where the rooms are. To them it is so many connections.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{self, State};
use axum::http::StatusCode;
use axum::response::Response;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::wire::{Down, KEY_HEADER, Up, Wire};
use crate::hub::Hub;
use crate::room::{Answer, Command, LinkId, Recipient, Request, Stay, insist};
use crate::upgrade::upgrade;

/// Takes a relay from a caller who has read this node's key in the database.
pub(crate) async fn accept(
    State(hub): State<Arc<Hub>>,
    request: extract::Request,
) -> Result<Response, StatusCode> {
    let shown = request.headers().get(KEY_HEADER).ok_or(StatusCode::FORBIDDEN)?;
    // Comparing hashes takes no longer for a guess that begins right.
    if hub.cluster.as_ref().is_none_or(|it| Sha256::digest(&it.node.key) != Sha256::digest(shown)) {
        return Err(StatusCode::FORBIDDEN);
    }
    Ok(upgrade(request, async move |stream, unread| {
        let socket = WebSocketStream::from_partially_read(stream, unread, Role::Server, None).await;
        let mut relay = Relay { hub: &hub, wire: Wire::start(socket), stays: HashMap::new() };
        tokio::select! {
            biased;
            () = hub.stopping() => {}
            () = relay.serve() => relay.excuse_all(),
        }
    }))
}

struct Relay<'a> {
    hub: &'a Arc<Hub>,
    wire: Wire<Down, Up>,
    /// By the other node's names for them.
    stays: HashMap<LinkId, Stay>,
}

impl Relay<'_> {
    async fn serve(&mut self) {
        while let Some(messages) = self.wire.incoming.recv().await {
            for (link, message) in messages {
                self.obey(link, message);
            }
        }
    }

    fn obey(&mut self, link: LinkId, message: Up) {
        match message {
            Up::Enter(code, visitor) => {
                let remote = Remote { link, wire: self.wire.outgoing.clone(), has_failed: false };
                self.stays.insert(link, self.hub.find(code).knock(*visitor, Box::new(remote)));
            }
            Up::Request(Request::Leave) => _ = self.stays.remove(&link).map(Stay::leave),
            Up::Request(Request::Disconnect) => drop(self.stays.remove(&link)),
            Up::Request(request) => {
                // The room then drops the link, which tells the other node.
                if self.stays.get(&link).is_some_and(|stay| stay.ask(request).is_err()) {
                    self.stays.remove(&link);
                }
            }
        }
    }

    /// Holds up each match that has lost a player with the other node.
    fn excuse_all(&self) {
        let rooms = self.stays.values().map(|stay| (stay.mailbox.code, &stay.mailbox));
        for mailbox in rooms.collect::<HashMap<_, _>>().into_values() {
            mailbox.insist(Command::Excuse);
        }
    }
}

/// A connection on the other node.
struct Remote {
    link: LinkId,
    wire: mpsc::Sender<(LinkId, Down)>,
    has_failed: bool,
}

impl Remote {
    fn send(&mut self, message: Down) {
        self.has_failed = self.has_failed || self.wire.try_send((self.link, message)).is_err();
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
        insist(&self.wire, (self.link, Down::Closed));
    }
}
