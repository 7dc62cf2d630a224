//! The end of a relay where the connections are. To them it is a room like any other.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use super::wire::{Down, KEY_HEADER, PATH, Up, Wire};
use crate::hub::Hub;
use crate::metrics::Counted;
use crate::room::{Answer, Arrival, Command, LinkId, Recipient, Request};
use crate::store::Node;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// After a failure, all who knock in this time share it, so that a crowd does not flood the log.
const REST: Duration = Duration::from_millis(250);

type Links<'a> = HashMap<LinkId, (Box<dyn Recipient>, Counted<'a>)>;

/// Relays to `node` until either stops. Its connections then end, and their clients come again.
pub(super) async fn run(hub: Arc<Hub>, node: Node, inbox: mpsc::Receiver<Command>) {
    let relaying = async {
        match connect(&node).await {
            Ok(wire) => {
                relay(&hub, wire, inbox).await;
                tracing::warn!(node = node.address, "lost the way to a node");
            }
            Err(error) => {
                tracing::warn!(node = node.address, %error, "cannot reach a node");
                sleep(REST).await;
            }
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
    Ok(Wire::start(socket))
}

async fn relay(
    hub: &Hub,
    mut wire: Wire<Up, Down>,
    mut inbox: mpsc::Receiver<Command>,
) -> Option<()> {
    let mut links = Links::new();
    loop {
        tokio::select! {
            messages = wire.incoming.recv() => deliver(&mut links, messages?),
            command = inbox.recv() => match command? {
                Command::Enter(arrival) => {
                    let Arrival { code, visitor, link, recipient } = *arrival;
                    links.insert(link, (recipient, hub.metrics.relayed.hold()));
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

fn deliver(links: &mut Links<'_>, messages: Vec<(LinkId, Down)>) {
    let mut written = Vec::new();
    for (link, message) in messages {
        let Some((recipient, _)) = links.get_mut(&link) else { continue };
        match message {
            Down::Seated => recipient.answer(Answer::Seated),
            Down::Refused(reason) => recipient.answer(reason.into()),
            Down::Text(text) => {
                recipient.queue(&text);
                written.push(link);
            }
            Down::Dismissed => _ = links.remove(&link).map(|(recipient, _)| recipient.dismiss()),
            Down::Closed => drop(links.remove(&link)),
        }
    }
    for link in written {
        if links.get_mut(&link).is_some_and(|(recipient, _)| !recipient.flush()) {
            links.remove(&link);
        }
    }
}
