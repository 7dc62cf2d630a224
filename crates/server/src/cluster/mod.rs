//! One node among several: it keeps its lease, and relays to the nodes that have other rooms.
//!
//! A node opens one socket to each node that it needs, and all its players share it. The `edge` of
//! that socket stands in for rooms, and its `owner` end for connections.

mod edge;
mod owner;
mod wire;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sanpan_battle::Listing;
use tokio::sync::mpsc;
use tokio::time::sleep;

pub(crate) use self::edge::relay_to;
pub(crate) use self::owner::accept;
pub(crate) use self::wire::PATH;
use crate::directory::Directory;
use crate::room::Command;
use crate::store::{LEASE, Node, Postgres, Store};
use crate::text::to_json;

const RENEWAL_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Cluster {
    database: Arc<Postgres>,
    node: Node,
    relays: Mutex<HashMap<Node, mpsc::Sender<Command>>>,
}

impl Cluster {
    /// Takes out a lease for the node at `address`.
    pub(crate) async fn join(
        config: tokio_postgres::Config,
        address: String,
    ) -> Result<Self, String> {
        let secret = || getrandom::u64().map_err(|error| error.to_string());
        let node = Node { address, key: format!("{:016x}{:016x}", secret()?, secret()?) };
        let database = Arc::new(Postgres::open(config, LEASE).await?);
        database.renew(&node, ["[]"; 2]).await.or(Err("it cannot be written to"))?;
        tracing::info!(advertised = node.address, "joined the cluster");
        Ok(Self { database, node, relays: Mutex::default() })
    }

    pub(crate) fn store(&self) -> Arc<dyn Store> {
        self.database.clone()
    }

    /// Renews the lease until the server is `stopping`, and then hands its rooms over.
    pub(crate) async fn keep_lease(
        &self,
        directory: &Directory,
        stopping: impl Future<Output = ()>,
    ) {
        let mut stopping = std::pin::pin!(stopping);
        // The database's start time at the last renewal, or `None` if that failed. It changes when
        // a failure begins or ends, and with a fail-over.
        let mut last_seen = None;
        loop {
            let [battles, races] = directory.lock().own_listings().map(|rooms| to_json(&rooms));
            let renewal = self.database.renew(&self.node, [&battles, &races]).await;
            let seen = renewal.as_ref().ok().map(|it| it.database_started);
            // Rooms are verified when a failure begins, so that idle ones notice it too, and again
            // when it ends or the lease has lapsed.
            if seen != last_seen || renewal.as_ref().is_ok_and(|it| it.had_lapsed) {
                directory.lock().verify();
            }
            last_seen = seen;
            if let Ok(renewal) = renewal {
                // A node of another version may list rooms that this one cannot read.
                let read = |json: &String| serde_json::from_str::<Vec<Listing>>(json).ok();
                directory.lock().remote_listings =
                    renewal.listings.iter().filter_map(read).flatten().collect();
            }
            tokio::select! {
                () = &mut stopping => break,
                () = sleep(RENEWAL_INTERVAL) => {}
            }
        }
        if self.database.resign().await.is_ok() {
            tracing::info!("handed its rooms over");
        }
    }
}
