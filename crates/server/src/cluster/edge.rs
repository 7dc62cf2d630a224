//! The end of a relay where the connections are. To them it is a room like any other.

use std::collections::HashMap;
use std::error::Error;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use sanpan_battle::Destination;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use super::Cluster;
use super::wire::{Down, KEY_HEADER, PATH, QUEUE, RACES_HEADER, Up, Wire};
use crate::hub::Hub;
use crate::metrics::Counted;
use crate::room::{Answer, Arrival, AttachmentId, Command, Recipient, Request};
use crate::store::Node;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// After a failure to connect, the relay stays in place for this long. Players who arrive meanwhile
/// share that failure, so a crowd causes one attempt and one line in the log.
const RETRY_DELAY: Duration = Duration::from_millis(250);

type Recipients<'a> = HashMap<AttachmentId, (Box<dyn Recipient>, Counted<'a>)>;

/// The node at the other end.
struct Owner {
    wire: Wire<Up, Down>,
    has_races: bool,
}

/// The way to the rooms of `node`.
pub(crate) fn relay_to(hub: &Arc<Hub>, cluster: &Cluster, node: &Node) -> mpsc::Sender<Command> {
    let mut relays = cluster.relays.lock().unwrap_or_else(PoisonError::into_inner);
    relays.retain(|_, relay| !relay.is_closed());
    let start = || {
        let (commands, inbox) = mpsc::channel(QUEUE);
        tokio::spawn(run(Arc::clone(hub), node.clone(), inbox));
        commands
    };
    relays.entry(node.clone()).or_insert_with(start).clone()
}

/// Relays to `node` until either stops. Its connections then end, and their clients come again.
async fn run(hub: Arc<Hub>, node: Node, inbox: mpsc::Receiver<Command>) {
    let relaying = async {
        match connect(&node).await {
            Ok(owner) => {
                relay(&hub, owner, inbox).await;
                tracing::warn!(node = node.address, "lost the way to a node");
            }
            Err(error) => {
                tracing::warn!(node = node.address, %error, "cannot reach a node");
                sleep(RETRY_DELAY).await;
            }
        }
    };
    tokio::select! {
        // A stop is checked first, so that the relay is cut before any `Disconnect` passes through
        // it. The owner then treats the loss as an outage, which counts against no player.
        biased;
        () = hub.stopping() => {}
        () = relaying => {}
    }
}

async fn connect(node: &Node) -> Result<Owner, Box<dyn Error + Send + Sync>> {
    let request = ClientRequestBuilder::new(format!("ws://{}{PATH}", node.address).parse()?);
    let request = request.with_header(KEY_HEADER, &node.key);
    let (socket, response) =
        timeout(CONNECT_TIMEOUT, connect_async_with_config(request, None, true)).await??;
    let has_races = response.headers().contains_key(RACES_HEADER);
    Ok(Owner { wire: Wire::start(socket), has_races })
}

async fn relay(
    hub: &Hub,
    Owner { mut wire, has_races }: Owner,
    mut inbox: mpsc::Receiver<Command>,
) -> Option<()> {
    let mut recipients = Recipients::new();
    loop {
        tokio::select! {
            messages = wire.incoming.recv() => deliver(&mut recipients, messages?),
            command = inbox.recv() => match command? {
                // An older node holds no races, so its room only happens to have the code of this
                // quick race. The player must look again.
                Command::Enter(mut arrival) if !has_races && matches!(arrival.applicant.entry.door, Destination::QuickOf(_)) => {
                    arrival.recipient.answer(Answer::Again);
                }
                Command::Enter(arrival) => {
                    let Arrival { code, applicant, id, recipient } = *arrival;
                    recipients.insert(id, (recipient, hub.metrics.relayed.hold()));
                    wire.outgoing.try_send((id, Up::Enter(code, Box::new(applicant)))).ok()?;
                }
                Command::From(_, request) if !has_races && !request.is_of_first_release() => {}
                Command::From(id, request) => {
                    if let Request::Leave | Request::Disconnect = request {
                        recipients.remove(&id);
                    }
                    wire.outgoing.try_send((id, Up::Request(request))).ok()?;
                }
                // Only a room's own node sends these.
                Command::Outage | Command::Verify => {}
            },
        }
    }
}

fn deliver(recipients: &mut Recipients<'_>, messages: Vec<(AttachmentId, Down)>) {
    let mut written = Vec::new();
    for (id, message) in messages {
        let Some((recipient, _)) = recipients.get_mut(&id) else { continue };
        match message {
            Down::Seated => recipient.answer(Answer::Seated),
            Down::Refused(reason) => recipient.answer(reason.into()),
            Down::Text(text) => {
                recipient.queue(&text);
                written.push(id);
            }
            Down::Dismissed => _ = recipients.remove(&id).map(|(recipient, _)| recipient.dismiss()),
            Down::Closed => drop(recipients.remove(&id)),
        }
    }
    for id in written {
        if recipients.get_mut(&id).is_some_and(|(recipient, _)| !recipient.flush()) {
            recipients.remove(&id);
        }
    }
}
