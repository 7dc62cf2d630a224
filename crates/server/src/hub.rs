//! What all tasks share, and the directory that leads a connection to its room.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sanpan_battle::{Door, Listing, MAX_SEATS, QUICK_SEATS, Refusal, RoomCode, Settings};
use tokio::sync::{mpsc, watch};

use crate::Config;
use crate::metrics::Metrics;
use crate::peers::{Peer, Peers, Resource};
use crate::room::{self, Command, Origin};
use crate::store::{Store, unix_time};

const SWEEP_INTERVAL: Duration = Duration::from_mins(1);
const LISTED_ROOMS: usize = 50;
/// Many seconds of a full room's messages.
const ROOM_QUEUE: usize = 1024;

/// The only way to a room.
#[derive(Clone)]
pub(crate) struct Mailbox {
    pub(crate) code: RoomCode,
    pub(crate) commands: mpsc::Sender<Command>,
}

#[derive(Default)]
struct Directory {
    rooms: HashMap<RoomCode, Mailbox>,
    listings: HashMap<RoomCode, Listing>,
    /// The quick match that is gathering, and how many have been sent to it.
    quick: Option<(Mailbox, usize)>,
}

pub(crate) struct Hub {
    pub(crate) config: Config,
    pub(crate) store: Box<dyn Store>,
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
        store: Box<dyn Store>,
        stopping: watch::Receiver<bool>,
        alive: std::sync::mpsc::Sender<()>,
    ) -> Self {
        let (metrics, peers, directory) = Default::default();
        Self { config, store, metrics, peers, directory, stopping, _alive: alive }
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

    /// The room that `door` leads to. One that is not in memory is made, or loaded by its new task.
    pub(crate) fn route(self: &Arc<Self>, door: Door, peer: Peer) -> Result<Mailbox, Refusal> {
        let mut directory = self.directory();
        match door {
            Door::Join(code) | Door::Resume(code) => match directory.rooms.get(&code) {
                Some(mailbox) => Ok(mailbox.clone()),
                None => Ok(self.spawn(&mut directory, code, Origin::Stored)),
            },
            Door::Create(settings) => self.open(&mut directory, settings, peer),
            Door::Quick => {
                let gathering = directory.quick.take().filter(|(_, sent)| *sent < QUICK_SEATS);
                let (mailbox, sent) = match gathering {
                    Some(gathering) => gathering,
                    None => (self.open(&mut directory, Settings::quick(), peer)?, 0),
                };
                directory.quick = Some((mailbox.clone(), sent + 1));
                Ok(mailbox)
            }
        }
    }

    /// Sends no more quick players to `code`.
    pub(crate) fn stop_gathering(&self, code: RoomCode) {
        self.directory().quick.take_if(|(mailbox, _)| mailbox.code == code);
    }

    fn open(
        self: &Arc<Self>,
        directory: &mut Directory,
        settings: Settings,
        peer: Peer,
    ) -> Result<Mailbox, Refusal> {
        let limits = self.config.limits;
        if directory.rooms.len() >= limits.rooms {
            return Err(Refusal::ServerFull);
        }
        let permit = self.peers.acquire(peer, Resource::Room, limits.rooms_per_address);
        let permit = permit.ok_or(Refusal::TooManyRooms)?;
        loop {
            let code = RoomCode::from_bits(getrandom::u32().or(Err(Refusal::ServerFull))?);
            if !directory.rooms.contains_key(&code) {
                return Ok(self.spawn(directory, code, Origin::New(settings, permit)));
            }
        }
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

    /// Public rooms, beginning with those where a match is nearest.
    pub(crate) fn listings(&self) -> Vec<Listing> {
        let directory = self.directory();
        let mut all: Vec<&Listing> = directory.listings.values().collect();
        all.sort_unstable_by_key(|room| {
            let free_seats = MAX_SEATS.saturating_sub(room.seated.into());
            (room.playing, free_seats == 0, free_seats, room.code)
        });
        all.into_iter().take(LISTED_ROOMS).cloned().collect()
    }

    /// Clears away old rooms, logs and addresses, until the server stops.
    pub(crate) async fn sweep(self: Arc<Self>) {
        let sweeping = async {
            loop {
                self.peers.sweep();
                while self.store.sweep(unix_time()).await == Ok(true) {}
                tokio::time::sleep(SWEEP_INTERVAL).await;
            }
        };
        tokio::select! {
            () = self.stopping() => {}
            () = sweeping => {}
        }
    }
}
