//! What all tasks share, and the directory that leads a connection to its room.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sanpan_battle::{Listing, MAX_SEATS, Refusal, RoomCode};
use tokio::sync::{mpsc, watch};

use crate::Config;
use crate::cluster::Cluster;
use crate::metrics::Metrics;
use crate::peers::{Peer, Peers, Permit, Resource};
use crate::room::{self, Command, Mailbox, Origin};
use crate::store::{Store, unix_time};

const SWEEP_INTERVAL: Duration = Duration::from_secs(10);
const LISTED_ROOMS: usize = 50;
/// Many seconds of a full room's messages.
const ROOM_QUEUE: usize = 1024;

pub(crate) enum Opening {
    New(Mailbox),
    /// A room in memory has the code already.
    Exists(Mailbox),
}

#[derive(Default)]
struct Directory {
    rooms: HashMap<RoomCode, Mailbox>,
    listings: HashMap<RoomCode, Listing>,
    /// The public rooms of the other nodes, as last heard.
    remote_listings: Vec<Listing>,
}

pub(crate) struct Hub {
    pub(crate) config: Config,
    pub(crate) store: Arc<dyn Store>,
    /// The other nodes, if the store is one that they share.
    pub(crate) cluster: Option<Cluster>,
    pub(crate) metrics: Metrics,
    pub(crate) peers: Peers,
    directory: Mutex<Directory>,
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

    fn directory(&self) -> MutexGuard<'_, Directory> {
        self.directory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The room with this code. If it is not in memory, its new task claims it or says where it is.
    pub(crate) fn find(self: &Arc<Self>, code: RoomCode) -> Mailbox {
        let mut directory = self.directory();
        let known = directory.rooms.get(&code).cloned();
        known.unwrap_or_else(|| self.spawn(&mut directory, code, Origin::Stored))
    }

    /// Opens a room for `peer`, within the limits.
    pub(crate) fn open(
        self: &Arc<Self>,
        code: RoomCode,
        peer: Peer,
        origin: impl FnOnce(Permit) -> Origin,
    ) -> Result<Opening, Refusal> {
        let (mut directory, limits) = (self.directory(), self.config.limits);
        if let Some(mailbox) = directory.rooms.get(&code) {
            return Ok(Opening::Exists(mailbox.clone()));
        }
        if directory.rooms.len() as u64 >= self.metrics.room_ceiling.get() {
            return Err(Refusal::ServerFull);
        }
        let permit = self.peers.acquire(peer, Resource::Room, limits.rooms_per_address);
        let origin = origin(permit.ok_or(Refusal::TooManyRooms)?);
        Ok(Opening::New(self.spawn(&mut directory, code, origin)))
    }

    fn spawn(
        self: &Arc<Self>,
        directory: &mut Directory,
        code: RoomCode,
        origin: Origin,
    ) -> Mailbox {
        let (commands, inbox) = mpsc::channel(ROOM_QUEUE);
        let mailbox = Mailbox { code, commands };
        directory.rooms.insert(code, mailbox.clone());
        tokio::spawn(room::run(Arc::clone(self), code, origin, inbox));
        mailbox
    }

    /// Takes a room whose task is ending out of the directory.
    pub(crate) fn forget(&self, code: RoomCode) {
        let mut directory = self.directory();
        directory.rooms.remove(&code);
        directory.listings.remove(&code);
    }

    pub(crate) fn publish(&self, code: RoomCode, listing: Option<Listing>) {
        match listing {
            Some(listing) => self.directory().listings.insert(code, listing),
            None => self.directory().listings.remove(&code),
        };
    }

    /// Has every room make sure that it is still this node's, and stored as it stands.
    pub(crate) fn verify_rooms(&self) {
        for mailbox in self.directory().rooms.values() {
            mailbox.insist(Command::Verify);
        }
    }

    pub(crate) fn set_remote_listings(&self, listings: Vec<Listing>) {
        self.directory().remote_listings = listings;
    }

    pub(crate) fn own_listings(&self) -> Vec<Listing> {
        best_listings(self.directory().listings.values())
    }

    /// The public rooms of the whole service.
    pub(crate) fn listings(&self) -> Vec<Listing> {
        let Directory { listings, remote_listings, .. } = &*self.directory();
        let remote = remote_listings.iter().filter(|room| !listings.contains_key(&room.code));
        best_listings(listings.values().chain(remote))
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

/// The rooms where a match is nearest.
fn best_listings<'a>(rooms: impl Iterator<Item = &'a Listing>) -> Vec<Listing> {
    let mut rooms: Vec<_> = rooms.collect();
    rooms.sort_unstable_by_key(|room| {
        let free_seats = MAX_SEATS.saturating_sub(room.seated.into());
        (room.playing, free_seats == 0, free_seats, room.code)
    });
    rooms.into_iter().take(LISTED_ROOMS).cloned().collect()
}
