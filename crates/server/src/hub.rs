//! What all tasks share.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::Config;
use crate::cluster::Cluster;
use crate::directory::Directory;
use crate::metrics::Metrics;
use crate::peers::Peers;
use crate::store::{Store, unix_time};

const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) struct Hub {
    pub(crate) config: Config,
    pub(crate) store: Arc<dyn Store>,
    /// The other nodes, if the store is one that they share.
    pub(crate) cluster: Option<Cluster>,
    pub(crate) metrics: Metrics,
    pub(crate) peers: Peers,
    pub(crate) directory: Directory,
    stopping: watch::Receiver<bool>,
    /// Dropped last, to tell the server that everything has ended.
    _alive: std::sync::mpsc::Sender<()>,
}

impl Hub {
    pub(crate) fn new(
        config: Config,
        (store, cluster): (Arc<dyn Store>, Option<Cluster>),
        stopping: watch::Receiver<bool>,
        alive: std::sync::mpsc::Sender<()>,
    ) -> Self {
        let (metrics, peers, directory): (Metrics, _, _) = Default::default();
        metrics.room_ceiling.set(config.limits.rooms as u64);
        Self { config, store, cluster, metrics, peers, directory, stopping, _alive: alive }
    }

    /// Ends when the server is told to stop.
    pub(crate) fn stopping(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.stopping.clone();
        async move { drop(stopping.wait_for(|&stop| stop).await) }
    }

    pub(crate) fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// Clears away old rooms, logs and addresses.
    pub(crate) async fn sweep(&self) -> Infallible {
        loop {
            self.peers.sweep();
            while self.store.sweep(unix_time()).await == Ok(true) {}
            tokio::time::sleep(SWEEP_INTERVAL).await;
        }
    }
}
