//! The end of a relay where the connections are. To them it is a room like any other.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

use super::wire::{Down, KEY_HEADER, PATH, Up, Wire};
use crate::hub::Hub;
use crate::metrics::Count;
use crate::room::{Answer, Arrival, Command, Letter, LinkId, Request};
use crate::store::Node;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);

struct Link<'a> {
    letters: mpsc::Sender<Letter>,
    answer: Option<oneshot::Sender<Answer>>,
    gauge: &'a Count,
}

impl Link<'_> {
    /// Says whether the link goes on.
    fn pass_on(&mut self, message: Down) -> bool {
        let mut answer =
            |answer| self.answer.take().is_some_and(|reply| reply.send(answer).is_ok());
        match message {
            Down::Seated => answer(Answer::Seated),
            Down::Refused(reason) => answer(reason.into()),
            Down::Text(text) => self.letters.try_send(Letter::Text(text.into())).is_ok(),
            Down::Dismissed => self.letters.try_send(Letter::Dismissed).is_ok(),
            Down::Closed => false,
        }
    }
}

impl Drop for Link<'_> {
    fn drop(&mut self) {
        self.gauge.decrease();
    }
}

/// Relays to `node` until either stops. Its connections then end, and their clients come again.
pub(super) async fn run(hub: Arc<Hub>, node: Node, inbox: mpsc::Receiver<Command>) {
    let relaying = async {
        match connect(&node).await {
            Ok(wire) => {
                relay(&hub, wire, inbox).await;
                tracing::warn!(node = node.address, "lost the way to a node");
            }
            Err(error) => tracing::warn!(node = node.address, error, "cannot reach a node"),
        }
    };
    tokio::select! {
        // The owner must hear no goodbyes, so that it excuses the players who are cut off.
        biased;
        () = hub.stopping() => {}
        () = relaying => {}
    }
}

async fn connect(node: &Node) -> Result<Wire<Up, Down>, Box<dyn Error + Send + Sync>> {
    let request = ClientRequestBuilder::new(format!("ws://{}{PATH}", node.address).parse()?);
    let request = request.with_header(KEY_HEADER, &node.key);
    let (socket, _) =
        timeout(CONNECT_TIMEOUT, connect_async_with_config(request, None, true)).await??;
    Ok(Wire::start(socket, Message::text, |frame| frame.to_text().ok()))
}

async fn relay(
    hub: &Hub,
    mut wire: Wire<Up, Down>,
    mut inbox: mpsc::Receiver<Command>,
) -> Option<()> {
    let (mut links, gauge) = (HashMap::<LinkId, Link<'_>>::new(), &hub.metrics.relayed);
    loop {
        tokio::select! {
            messages = wire.incoming.recv() => for (id, message) in messages? {
                if links.get_mut(&id).is_some_and(|link| !link.pass_on(message)) {
                    links.remove(&id);
                }
            },
            command = inbox.recv() => match command? {
                Command::Enter(arrival) => {
                    let Arrival { code, visitor, link, letters, answer } = *arrival;
                    gauge.add(1);
                    links.insert(link, Link { letters, answer: Some(answer), gauge });
                    wire.outgoing.try_send((link, Up::Enter(code, Box::new(visitor)))).ok()?;
                }
                Command::From(link, request) => {
                    if let Request::Leave | Request::Disconnect = request {
                        links.remove(&link);
                    }
                    wire.outgoing.try_send((link, Up::Request(request))).ok()?;
                }
                // Only a room's own node sends these.
                Command::Excuse | Command::Verify => {}
            },
        }
    }
}
