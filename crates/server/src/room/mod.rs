//! A room's life on this node: it is made or claimed, served, and taken out of the directory.

mod audience;
mod command;
mod hosted;
mod task;

use std::sync::Arc;

use sanpan_battle::{Contest, Refusal, Room, RoomCode, RoomGame, Settings};
use tokio::sync::mpsc;

pub(crate) use self::command::{
    Answer, Applicant, Arrival, Attachment, AttachmentId, Command, Mailbox, Opened, Recipient,
    Request, send_reliably,
};
use self::hosted::Hosted;
use self::task::Task;
use crate::directory::Rooms;
use crate::hub::Hub;
use crate::peers::{Peer, Permit, Resource};
use crate::store::{Claim, Lease, Stored, unix_time};

/// The queue holds several seconds of a full contest's messages. It takes memory only as it fills.
const QUEUE: usize = 8192;

pub(crate) enum Origin {
    New(Settings, Permit),
    /// A quick match, which another of its players may have opened already.
    Quick(RoomGame, Permit),
    Contest(Permit),
    Stored,
}

pub(crate) enum Opening {
    New(Mailbox),
    /// A room in memory has the code already.
    Exists(Mailbox),
}

/// The room with this code. If it is not in memory, its new task claims it or says where it is.
pub(crate) fn find(hub: &Arc<Hub>, code: RoomCode) -> Mailbox {
    let mut rooms = hub.directory.lock();
    let known = rooms.mailboxes.get(&code).cloned();
    known.unwrap_or_else(|| spawn(hub, &mut rooms, code, Origin::Stored))
}

/// Opens a room for `peer`, within the limits.
pub(crate) fn open(
    hub: &Arc<Hub>,
    code: RoomCode,
    peer: Peer,
    origin: impl FnOnce(Permit) -> Origin,
) -> Result<Opening, Refusal> {
    let mut rooms = hub.directory.lock();
    if let Some(mailbox) = rooms.mailboxes.get(&code) {
        return Ok(Opening::Exists(mailbox.clone()));
    }
    if rooms.mailboxes.len() as u64 >= hub.metrics.room_ceiling.get() {
        return Err(Refusal::ServerFull);
    }
    let permit = hub.peers.acquire(peer, Resource::Room, hub.config.limits.rooms_per_address);
    let origin = origin(permit.ok_or(Refusal::TooManyRooms)?);
    Ok(Opening::New(spawn(hub, &mut rooms, code, origin)))
}

fn spawn(hub: &Arc<Hub>, rooms: &mut Rooms, code: RoomCode, origin: Origin) -> Mailbox {
    let (commands, inbox) = mpsc::channel(QUEUE);
    let mailbox = Mailbox { code, commands };
    rooms.mailboxes.insert(code, mailbox.clone());
    tokio::spawn(run(Arc::clone(hub), code, origin, inbox));
    mailbox
}

/// Keeps a room in the directory. Dropping it, even in a panic, takes the room out.
struct DirectoryEntry<'a>(&'a Hub, RoomCode);

impl Drop for DirectoryEntry<'_> {
    fn drop(&mut self) {
        self.0.directory.lock().remove(self.1);
    }
}

/// Serves a room until it ends. Those who still wait to enter are then told why it did.
async fn run(hub: Arc<Hub>, code: RoomCode, origin: Origin, mut inbox: mpsc::Receiver<Command>) {
    let counted = hub.metrics.rooms.hold();
    let entry = DirectoryEntry(&hub, code);
    let serving = async {
        let mut entropy = [0; 16];
        getrandom::fill(&mut entropy).or(Err(Refusal::ServerFull))?;
        let new_room = |settings| Hosted::room(Room::new(code, settings, seed()), entropy);
        let (room, lease) = match &origin {
            Origin::New(settings, _permit) => {
                (new_room(*settings), create(&hub, code, settings.game().code()).await?)
            }
            Origin::Contest(_permit) => (
                Hosted::Contest(Contest::new(code, entropy).into()),
                create(&hub, code, "contest").await?,
            ),
            Origin::Quick(game, _permit) => match create(&hub, code, game.code()).await {
                Err(Answer::Again) => load(&hub, code, entropy).await?,
                lease => (new_room(Settings::quick().with_game(*game)), lease?),
            },
            Origin::Stored => load(&hub, code, entropy).await?,
        };
        Task::new(&hub, room, lease).serve(&mut inbox).await
    };
    let end = tokio::select! {
        biased;
        Err(end) = serving => end,
        () = hub.stopping() => Answer::Again,
    };
    drop((counted, entry, origin));
    inbox.close();
    while let Some(command) = inbox.recv().await {
        if let Command::Enter(mut arrival) = command {
            arrival.recipient.answer(end.clone());
        }
    }
}

fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_time() as u64)
}

async fn create(hub: &Hub, code: RoomCode, game: &str) -> Result<Lease, Answer> {
    let lease = hub.store.create(code, unix_time()).await.or(Err(Refusal::StorageFailed))?;
    let lease = lease.ok_or(Answer::Again)?;
    // The code of a private room is a secret, so logs know rooms by number.
    tracing::info!(room = lease.room, game, "room opened");
    Ok(lease)
}

async fn load(hub: &Hub, code: RoomCode, entropy: [u8; 16]) -> Result<(Hosted, Lease), Answer> {
    let Stored { lease, checkpoint, events } = match hub.store.claim(code).await {
        Ok(Claim::Won(stored)) => stored,
        Ok(Claim::Elsewhere(node)) => return Err(Answer::Elsewhere(node)),
        Ok(Claim::Wait) => return Err(Answer::Again),
        Ok(Claim::NoSuchRoom) => return Err(Refusal::NoSuchRoom.into()),
        Err(_) => return Err(Refusal::StorageFailed.into()),
    };
    let Some(room) = Hosted::restore(&checkpoint, &events, seed(), entropy) else {
        tracing::error!(room = lease.room, "the room's log is damaged");
        return Err(Refusal::NoSuchRoom.into());
    };
    tracing::info!(room = lease.room, epoch = lease.epoch, "room restored");
    Ok((room, lease))
}
