//! A room's life on this node: it is made or claimed, served, and taken out of the directory.

mod audience;
mod command;
mod task;

use std::sync::Arc;

use sanpan_battle::{Event, Refusal, Room, RoomCode, Settings};
use tokio::sync::mpsc;

pub(crate) use self::command::{
    Answer, Arrival, Command, LinkId, Mailbox, Opened, Recipient, Request, Stay, Visitor, insist,
};
use self::task::Task;
use crate::hub::Hub;
use crate::peers::Permit;
use crate::store::{Claim, Lease, Stored, unix_time};

pub(crate) enum Origin {
    New(Settings, Permit),
    /// A quick match, which another of its players may have opened already.
    Quick(Permit),
    Stored,
}

/// Why a room's task ends, which is what those still knocking are told.
type End = Answer;

/// Keeps a room in the directory. Dropping it, even in a panic, takes the room out.
struct Listed<'a>(&'a Hub, RoomCode);

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.0.forget(self.1);
    }
}

pub(crate) async fn run(
    hub: Arc<Hub>,
    code: RoomCode,
    origin: Origin,
    mut inbox: mpsc::Receiver<Command>,
) {
    let (counted, listed) = (hub.metrics.rooms.hold(), Listed(&hub, code));
    let serving = async {
        let (room, lease) = match &origin {
            Origin::New(settings, _permit) => create(&hub, code, *settings).await,
            Origin::Quick(_permit) => match create(&hub, code, Settings::quick()).await {
                Err(Answer::Again) => load(&hub, code).await,
                made => made,
            },
            Origin::Stored => load(&hub, code).await,
        }?;
        Task::new(&hub, room, lease).serve(&mut inbox).await
    };
    let end = tokio::select! {
        biased;
        Err(end) = serving => end,
        () = hub.stopping() => Answer::Again,
    };
    drop((counted, listed, origin));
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

async fn create(hub: &Hub, code: RoomCode, settings: Settings) -> Result<(Room, Lease), End> {
    let lease = hub.store.create(code, unix_time()).await.or(Err(Refusal::StorageFailed))?;
    let lease = lease.ok_or(Answer::Again)?;
    // The code of a private room is a secret, so logs know rooms by number.
    tracing::info!(room = lease.room, mode = settings.mode.code(), "room opened");
    Ok((Room::new(code, settings, seed()), lease))
}

async fn load(hub: &Hub, code: RoomCode) -> Result<(Room, Lease), End> {
    let Stored { lease, checkpoint, events } = match hub.store.claim(code).await {
        Ok(Claim::Won(stored)) => stored,
        Ok(Claim::Elsewhere(node)) => return Err(Answer::Elsewhere(node)),
        Ok(Claim::Wait) => return Err(Answer::Again),
        Ok(Claim::NoSuchRoom) => return Err(Refusal::NoSuchRoom.into()),
        Err(_) => return Err(Refusal::StorageFailed.into()),
    };
    let events: Result<Vec<Event>, _> = events.lines().map(serde_json::from_str).collect();
    let read = serde_json::from_str(&checkpoint).ok().zip(events.ok());
    let Some(Ok(room)) = read.map(|(kept, events)| Room::restore(kept, &events, seed())) else {
        tracing::error!(room = lease.room, "the room's log is damaged");
        return Err(Refusal::NoSuchRoom.into());
    };
    tracing::info!(room = lease.room, epoch = lease.epoch, "room restored");
    Ok((room, lease))
}
