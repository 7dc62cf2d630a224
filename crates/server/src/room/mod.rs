//! The task that owns a room: it feeds the room commands and time, stores what happened, and only
//! then tells the members.

mod audience;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use sanpan_battle::{
    Entry, Event, Identity, Intent, Output, Refusal, Room, RoomCode, ServerMessage, Settings,
    Signal,
};
use sanpan_grid::Millis;
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use self::audience::Audience;
pub(crate) use self::audience::{Letter, Link, LinkId};
use crate::hub::Hub;
use crate::peers::Permit;
use crate::store::{Batch, Finished, Lease, Stored, unix_time};

/// A commit, or a wake-up, that is this late is an outage, which must count against no one.
const OUTAGE: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(250);
/// How long a new room waits for the one who asked for it.
const FIRST_VISIT: Millis = Millis::from_secs(10);
const COMMANDS_PER_COMMIT: usize = 64;

/// What a connection asks of a room.
pub(crate) enum Command {
    Enter(Box<Arrival>),
    Act(LinkId, u32, Intent),
    Signal(LinkId, Signal),
    Leave(LinkId),
    Disconnect(LinkId),
}

pub(crate) struct Arrival {
    pub(crate) identity: Identity,
    pub(crate) entry: Entry,
    pub(crate) link: Link,
    /// Dropped unanswered if the room must be looked up again.
    pub(crate) answer: oneshot::Sender<Result<(), Refusal>>,
}

pub(crate) enum Origin {
    New(Settings, Permit),
    Stored,
}

/// Why a room's task ends: what to tell those still knocking, or nothing if they should try again.
type End = Option<Refusal>;

/// Keeps a room in the directory. Dropping it, even in a panic, takes the room out.
struct Listed<'a>(&'a Hub, RoomCode);

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.0.metrics.rooms.decrease();
        self.0.forget(self.1);
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    // Only maps with unusual keys can fail, and messages have none.
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) async fn run(
    hub: Arc<Hub>,
    code: RoomCode,
    origin: Origin,
    mut inbox: mpsc::Receiver<Command>,
) {
    hub.metrics.rooms.add(1);
    let listed = Listed(&hub, code);
    let (end, permit) = match origin {
        Origin::New(settings, permit) => (create(&hub, code, settings).await, Some(permit)),
        Origin::Stored => (load(&hub, code).await, None),
    };
    let end = match end {
        Ok((room, lease)) => {
            let clock = (room.state().time(), Instant::now());
            let mut task = Task { hub: &hub, room, lease, clock, audience: Audience::default() };
            tokio::select! {
                biased;
                end = task.serve(&mut inbox) => end,
                () = hub.stopping() => Some(Refusal::ServerStopping),
            }
        }
        Err(end) => end,
    };
    drop((listed, permit));
    inbox.close();
    while let Some(command) = inbox.recv().await {
        if let (Command::Enter(arrival), Some(reason)) = (command, end) {
            arrival.answer.send(Err(reason)).ok();
        }
    }
}

fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_time())
}

async fn create(hub: &Hub, code: RoomCode, settings: Settings) -> Result<(Room, Lease), End> {
    let lease = hub.store.create(code, unix_time()).await.or(Err(Refusal::StorageFailed))?;
    let lease = lease.ok_or(None)?;
    // The code of a private room is a secret, so logs know rooms by number.
    tracing::info!(room = lease.room, mode = settings.mode.code(), "room opened");
    Ok((Room::new(code, settings, seed()), lease))
}

async fn load(hub: &Hub, code: RoomCode) -> Result<(Room, Lease), End> {
    let stored = hub.store.claim(code).await.or(Err(Refusal::StorageFailed))?;
    let Stored { lease, checkpoint, events } = stored.ok_or(Refusal::NoSuchRoom)?;
    let events: Result<Vec<Event>, _> = events.iter().map(|e| serde_json::from_str(e)).collect();
    let read = serde_json::from_str(&checkpoint).ok().zip(events.ok());
    let Some(Ok(room)) = read.map(|(kept, events)| Room::restore(kept, &events, seed())) else {
        tracing::error!(room = lease.room, "the room's log is damaged");
        return Err(Some(Refusal::NoSuchRoom));
    };
    tracing::info!(room = lease.room, epoch = lease.epoch, "room restored");
    Ok((room, lease))
}

struct Task<'a> {
    hub: &'a Hub,
    room: Room,
    lease: Lease,
    /// The room's time when it came into memory.
    clock: (Millis, Instant),
    audience: Audience,
}

impl Task<'_> {
    fn now(&self) -> Millis {
        self.clock.0 + Millis(self.clock.1.elapsed().as_millis() as u64)
    }

    async fn serve(&mut self, inbox: &mut mpsc::Receiver<Command>) -> End {
        let mut alarm = pin!(sleep(Duration::ZERO));
        let mut commands = Vec::new();
        loop {
            let due = self.room.next_due().unwrap_or(self.now() + FIRST_VISIT);
            let due = self.clock.1 + Duration::from_millis((due - self.clock.0).0);
            if alarm.deadline() != due || alarm.is_elapsed() {
                alarm.as_mut().reset(due);
            }
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut commands, COMMANDS_PER_COMMIT) => {}
                () = &mut alarm => {}
            }
            let now = self.now();
            if due.elapsed() > OUTAGE {
                self.room.excuse_outage(now);
            }
            for command in commands.drain(..) {
                self.obey(command, now);
            }
            self.room.advance(now);
            if let Err(end) = self.settle(inbox, now).await {
                return end;
            }
        }
    }

    /// Stores and announces all that happened at `now`, and whatever follows from an outage in that.
    async fn settle(
        &mut self,
        inbox: &mut mpsc::Receiver<Command>,
        mut now: Millis,
    ) -> Result<(), End> {
        while self.commit().await? {
            // Moves made before the players were told to wait still count.
            while let Ok(command) = inbox.try_recv() {
                self.obey(command, now);
            }
            now = self.now();
            self.room.excuse_outage(now);
        }
        if self.room.is_deserted() {
            tracing::info!(room = self.lease.room, "room closed");
            return Err(Some(Refusal::NoSuchRoom));
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, now: Millis) {
        let (room, audience) = (&mut self.room, &mut self.audience);
        match command {
            Command::Enter(arrival) => {
                let Arrival { identity, entry, link, answer } = *arrival;
                let member = room.enter(identity, &entry, now);
                answer.send(member.and_then(|member| audience.seat(member, link))).ok();
            }
            Command::Act(link, seq, intent) => {
                if let Some(member) = audience.member(link) {
                    room.act(member, seq, intent, now);
                }
            }
            Command::Signal(link, signal) => {
                if let Some(member) = audience.member(link) {
                    room.signal(member, signal, now);
                }
            }
            Command::Leave(link) => {
                if let Some(member) = audience.remove(link) {
                    room.leave(member, now);
                }
            }
            Command::Disconnect(link) => {
                if let Some(member) = audience.remove(link) {
                    room.disconnect(member, now);
                }
            }
        }
    }

    /// Stores the room's outputs and then delivers them. Says whether that was an outage.
    async fn commit(&mut self) -> Result<bool, End> {
        let mut was_outage = false;
        loop {
            let outputs = self.room.take_outputs();
            let batch = Arc::new(self.batch(&outputs));
            if !batch.is_empty() {
                was_outage |= self.store(&batch).await?;
            }
            if outputs.iter().any(|output| matches!(output, Output::Event(e) if !e.is_move())) {
                self.hub.publish(self.room.state().code(), self.room.listing());
            }
            self.count(&outputs);
            self.audience.deliver(outputs, &batch.events);
            let dropped = self.audience.take_dropped(&self.hub.metrics);
            if dropped.is_empty() {
                return Ok(was_outage);
            }
            for member in dropped {
                self.room.disconnect(member, Millis::ZERO);
            }
        }
    }

    fn batch(&mut self, outputs: &[Output]) -> Batch {
        let last = self.room.state().last_event();
        let checkpoint = self.room.take_checkpoint().map(|kept| (last, to_json(kept)));
        let closes = self.room.is_deserted();
        let mut batch = Batch { now: unix_time(), checkpoint, closes, ..Batch::default() };
        for output in outputs {
            match output {
                Output::Event(event) => batch.events.push((event.n, to_json(event))),
                Output::Finished { summary, first_event, people } => batch.results.push(Finished {
                    first_event: *first_event,
                    summary: to_json(summary),
                    people: people.clone(),
                }),
                Output::To(..) | Output::All(_) => {}
            }
        }
        batch
    }

    /// Appends until it works. Says whether members had to be told to wait.
    async fn store(&mut self, batch: &Arc<Batch>) -> Result<bool, End> {
        let (started, mut stalled) = (Instant::now(), false);
        let mut append = self.hub.store.append(self.lease, Arc::clone(batch));
        loop {
            let result = timeout(OUTAGE, &mut append).await;
            if let Ok(Ok(is_owner)) = result {
                self.hub.metrics.time_commit(started.elapsed());
                if !is_owner {
                    tracing::warn!(room = self.lease.room, "another server has taken the room");
                    return Err(None);
                }
                return Ok(stalled);
            }
            if !std::mem::replace(&mut stalled, true) {
                self.audience.announce(&ServerMessage::error(Refusal::StorageFailed));
            }
            if result.is_ok() {
                self.hub.metrics.storage_failures.add(1);
                sleep(RETRY_INTERVAL).await;
                append = self.hub.store.append(self.lease, Arc::clone(batch));
            }
        }
    }

    fn count(&self, outputs: &[Output]) {
        let metrics = &self.hub.metrics;
        for output in outputs {
            let count = match output {
                Output::Event(event) if event.is_move() => &metrics.moves,
                Output::To(_, ServerMessage::Refused { .. }) => &metrics.refusals,
                Output::Finished { summary, .. } => {
                    let (players, seconds) = (summary.standings.len(), summary.duration.secs());
                    tracing::info!(room = self.lease.room, players, seconds, "match finished");
                    &metrics.matches
                }
                _ => continue,
            };
            count.add(1);
        }
    }
}
