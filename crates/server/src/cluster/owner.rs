//! The end of a relay where the rooms are. To them it is so many connections.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::ws::Message;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use futures_util::stream::{self, BoxStream, SelectAll};
use futures_util::{FutureExt, StreamExt};
use sha2::{Digest, Sha256};
use tokio::sync::{mpsc, oneshot};

use super::wire::{Down, KEY_HEADER, Up, Wire};
use crate::hub::Hub;
use crate::room::{Answer, Command, Letter, LinkId, Request, Stay};

/// Takes a relay from a caller who has read this node's key in the database.
pub(crate) async fn accept(
    State(hub): State<Arc<Hub>>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let (cluster, shown) =
        hub.cluster.as_ref().zip(headers.get(KEY_HEADER)).ok_or(StatusCode::FORBIDDEN)?;
    // Comparing hashes takes no longer for a guess that begins right.
    if Sha256::digest(shown) != Sha256::digest(&cluster.node.key) {
        return Err(StatusCode::FORBIDDEN);
    }
    Ok(request.on_upgrade(async move |socket| {
        let mut wire = Wire::start(socket, Message::text, |frame| frame.to_text().ok());
        let mut relay = Relay { hub: &hub, stays: HashMap::new(), replies: SelectAll::new() };
        tokio::select! {
            biased;
            () = hub.stopping() => {}
            _ = relay.serve(&mut wire) => relay.excuse_all(),
        }
    }))
}

struct Relay<'a> {
    hub: &'a Arc<Hub>,
    /// By the other node's names for them.
    stays: HashMap<LinkId, Stay>,
    replies: SelectAll<BoxStream<'static, (LinkId, Down)>>,
}

impl Relay<'_> {
    async fn serve(&mut self, wire: &mut Wire<Down, Up>) -> Option<()> {
        loop {
            tokio::select! {
                messages = wire.incoming.recv() => for (link, message) in messages? {
                    if !self.obey(link, message) {
                        self.stays.remove(&link);
                        wire.outgoing.try_send((link, Down::Closed)).ok()?;
                    }
                },
                Some(reply) = self.replies.next() => wire.outgoing.try_send(reply).ok()?,
            }
        }
    }

    /// Says whether the room kept up.
    fn obey(&mut self, link: LinkId, message: Up) -> bool {
        match message {
            Up::Enter(code, visitor) => {
                let (stay, answer, letters) = self.hub.find(code).knock(*visitor);
                self.stays.insert(link, stay);
                self.replies.push(replies(link, answer, letters));
            }
            Up::Request(Request::Leave) => _ = self.stays.remove(&link).map(Stay::leave),
            Up::Request(Request::Disconnect) => _ = self.stays.remove(&link),
            Up::Request(request) => {
                return self.stays.get(&link).is_none_or(|stay| stay.ask(request).is_ok());
            }
        }
        true
    }

    /// Holds up each match that has lost a player with the other node.
    fn excuse_all(&self) {
        let rooms = self.stays.values().map(|stay| (stay.mailbox.code, &stay.mailbox));
        for mailbox in rooms.collect::<HashMap<_, _>>().into_values() {
            mailbox.insist(Command::Excuse);
        }
    }
}

/// All that a room says to one link: its answer, its letters, and the end.
fn replies(
    link: LinkId,
    answer: oneshot::Receiver<Answer>,
    mut letters: mpsc::Receiver<Letter>,
) -> BoxStream<'static, (LinkId, Down)> {
    let answer = answer.map(|answer| match answer {
        Ok(Answer::Seated) => Down::Seated,
        Ok(Answer::Refused(reason)) => Down::Refused(reason),
        Ok(Answer::Elsewhere(_) | Answer::Again) | Err(_) => Down::Closed,
    });
    let letters = stream::poll_fn(move |context| letters.poll_recv(context));
    let letters = letters.map(|letter| match letter {
        Letter::Text(text) => Down::Text(text.as_str().into()),
        Letter::Dismissed => Down::Dismissed,
    });
    let all = answer.into_stream().chain(letters).chain(stream::iter([Down::Closed]));
    all.map(move |message| (link, message)).boxed()
}
