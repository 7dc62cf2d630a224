//! The battle server: rooms over `WebSocket`s, with every move stored before it is acknowledged.
//!
//! ```
//! use sanpan_server::{Config, Server};
//!
//! let folder = tempfile::tempdir()?;
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?, folder.path().join("rooms.db")))?;
//! assert_ne!(server.address().port(), 0);
//! drop(server); // Stops it. Matches go on when it starts again on the same file.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A task owns each connection and each room, and they meet only by the messages of
//! `room::command`. Rooms reach the database only through the `Store` trait. Servers that share a
//! PostgreSQL are one service, in which those messages are relayed to the node that has the room.

mod addresses;
mod cluster;
mod config;
mod connection;
mod directory;
mod http;
mod hub;
mod load;
mod metrics;
mod peers;
mod room;
mod site;
mod store;
mod text;
mod upgrade;

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tokio::runtime::Runtime;
use tokio::sync::watch;

use crate::cluster::Cluster;
use crate::config::Backend;
pub use crate::config::{Config, Database, Limits};
use crate::hub::Hub;
pub use crate::site::Site;
use crate::store::{Sqlite, Store};

/// How long a stopping server waits for goodbyes and commits. Nothing acknowledged depends on it.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address is taken, or not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The database cannot be opened, or is not one that this version can use.
    #[error("cannot use the database {0}: {1}")]
    Database(Database, String),
    /// The system gave no threads.
    #[error("cannot start threads: {0}")]
    Threads(io::Error),
}

/// A server running on threads of its own. Dropping it stops it gracefully.
pub struct Server {
    address: SocketAddr,
    runtime: Option<Runtime>,
    stop: watch::Sender<bool>,
    /// Disconnects when the last task has let go of the hub.
    ended: mpsc::Receiver<()>,
}

impl Server {
    /// Binds the address, opens the database and returns, ready to serve.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let mut threads = tokio::runtime::Builder::new_multi_thread();
        // A core is left to the database's thread.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        threads.worker_threads((cores - 1).max(1)).thread_name("sanpan-server").enable_all();
        let runtime = threads.build().map_err(StartError::Threads)?;
        let (address, listener) = {
            let _inside = runtime.enter();
            let bound = http::bind(config.listen).and_then(|l| Ok((l.local_addr()?, l)));
            bound.map_err(|error| StartError::Listen(config.listen, error))?
        };
        let storage = open(&config, address, &runtime)
            .map_err(|cause| StartError::Database(config.database.clone(), cause))?;
        tracing::info!(%address, database = %config.database, "listening");
        if config.site.is_none() {
            tracing::warn!(
                "browsers cannot play here: start with `cargo xtask play serve`, or pass --web"
            );
        }

        let (stop, stopping) = watch::channel(false);
        let (alive, ended) = mpsc::channel();
        let hub = Arc::new(Hub::new(config, storage, stopping, alive));
        runtime.spawn(maintain(Arc::clone(&hub)));
        runtime.spawn(http::accept(listener, hub));
        Ok(Self { address, runtime: Some(runtime), stop, ended })
    }

    /// The address it is bound to, with the port that the system chose if it was asked for port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where this machine reaches it.
    pub fn local_address(&self) -> SocketAddr {
        addresses::local(self.address)
    }

    /// Where other machines may reach it, likeliest first. There are none if it listens on loopback
    /// or the machine has no network.
    pub fn shared_addresses(&self) -> Vec<SocketAddr> {
        addresses::shared(self.address)
    }

    /// Serves until the process is interrupted or told to terminate, and then stops. It calls
    /// `ready` once such a signal would be caught.
    pub fn run_until_signal(self, ready: impl FnOnce()) -> io::Result<()> {
        self.runtime.as_ref().map_or(Ok(()), |runtime| runtime.block_on(signal(ready)))
    }
}

fn open(
    config: &Config,
    bound: SocketAddr,
    runtime: &Runtime,
) -> Result<(Arc<dyn Store>, Option<Cluster>), String> {
    match &config.database.0 {
        Backend::Sqlite(file) => Ok((Arc::new(Sqlite::open(file)?), None)),
        Backend::Postgres(database) => {
            let address = config.advertise.clone().unwrap_or_else(|| {
                addresses::shared(bound).first().unwrap_or(&addresses::local(bound)).to_string()
            });
            let cluster = runtime.block_on(Cluster::join((**database).clone(), address))?;
            Ok((cluster.store(), Some(cluster)))
        }
    }
}

/// All that a server does besides answering, until it stops.
async fn maintain(hub: Arc<Hub>) {
    let membership = async {
        match &hub.cluster {
            Some(cluster) => cluster.keep_lease(&hub.directory, hub.stopping()).await,
            None => hub.stopping().await,
        }
    };
    tokio::select! {
        () = membership => {}
        _ = hub.sweep() => {}
        _ = load::watch(&hub.metrics) => {}
    }
}

#[cfg(unix)]
async fn signal(ready: impl FnOnce()) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    ready();
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn signal(ready: impl FnOnce()) -> io::Result<()> {
    ready();
    tokio::signal::ctrl_c().await
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        let in_time = self.ended.recv_timeout(STOP_TIMEOUT) != Err(mpsc::RecvTimeoutError::Timeout);
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
        tracing::info!(in_time, "stopped");
    }
}
