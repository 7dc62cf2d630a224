//! The task that owns a room: it feeds the room commands and time, stores what happened, and only
//! then tells the members.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use sanpan_battle::{MatchRecord, Outgoing, Refusal, Visitor};
use sanpan_grid::Millis;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use super::audience::Audience;
use super::hosted::Hosted;
use super::{Answer, Arrival, AttachmentId, Command, Request};
use crate::hub::Hub;
use crate::store::{Batch, Finished, Lease, Rated};
use crate::text::to_json;

/// A commit, or a wake-up, that is this late is an outage, which must count against no one.
const OUTAGE: Duration = Duration::from_secs(2);
/// After this, players are sent to look for another node, in case only this one is cut off. The room
/// is kept, since it may hold more than a database that failed over does.
const LONG_OUTAGE: Duration = Duration::from_secs(15);
const RETRY_INTERVAL: Duration = Duration::from_millis(250);
/// How long a new room waits for the one who asked for it.
const FIRST_ENTRY: Millis = Millis::from_secs(10);
/// How long a contest that nobody is at stays in memory.
const LINGER: Duration = Duration::from_mins(1);
/// Enough for the moves that all the players of a contest have held back during an outage.
const COMMANDS_PER_COMMIT: usize = 4096;

/// From this many connections a server is crowded, and may hold the moves of rivals.
const CROWD: u64 = 500;

pub(super) struct Task<'a> {
    hub: &'a Hub,
    room: Hosted,
    lease: Lease,
    /// The room's time when it came into memory, and the instant at which that was.
    clock: (Millis, Instant),
    audience: Audience,
}

impl<'a> Task<'a> {
    pub(super) fn new(hub: &'a Hub, room: Hosted, lease: Lease) -> Self {
        let clock = (room.time(), Instant::now());
        Self { hub, room, lease, clock, audience: Audience::default() }
    }

    fn now(&self) -> Millis {
        self.clock.0 + Millis(self.clock.1.elapsed().as_millis() as u64)
    }

    pub(super) async fn serve(
        mut self,
        inbox: &mut mpsc::Receiver<Command>,
    ) -> Result<Infallible, Answer> {
        let mut alarm = pin!(sleep(Duration::ZERO));
        let mut commands = Vec::new();
        let mut last_asked = Instant::now();
        loop {
            let due = self.room.next_due().unwrap_or(self.now() + FIRST_ENTRY);
            let due = self.clock.1 + Duration::from_millis((due - self.clock.0).0);
            let wake = self.audience.next_due().map_or(due, |held| held.min(due));
            // Most moves make the next due time later. Waking too early now and then costs less
            // than resetting the timer after every move.
            if wake < alarm.deadline() || alarm.is_elapsed() {
                alarm.as_mut().reset(wake);
            }
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut commands, COMMANDS_PER_COMMIT) => {}
                () = &mut alarm => {}
            }
            if !commands.is_empty() {
                last_asked = Instant::now();
            } else if last_asked.elapsed() > LINGER && self.room.is_idle() {
                return Err(Answer::Again);
            }
            self.room.update_date();
            let now = self.now();
            if due.elapsed() > OUTAGE {
                self.room.excuse_outage(now);
            }
            for command in commands.drain(..) {
                self.handle(command, now);
            }
            self.room.advance(now);
            self.commit_all(inbox, now).await?;
        }
    }

    /// Stores and announces all that happened at `now`, and whatever follows from an outage in that.
    async fn commit_all(
        &mut self,
        inbox: &mut mpsc::Receiver<Command>,
        mut now: Millis,
    ) -> Result<(), Answer> {
        while self.commit().await? {
            // Moves made before the players were told to wait still count.
            while let Ok(command) = inbox.try_recv() {
                self.handle(command, now);
            }
            now = self.now();
            self.room.excuse_outage(now);
        }
        if self.room.is_deserted() {
            tracing::info!(room = self.lease.room, "room closed");
            return Err(Refusal::NoSuchRoom.into());
        }
        Ok(())
    }

    fn handle(&mut self, command: Command, now: Millis) {
        match command {
            Command::Enter(arrival) => {
                let Arrival { applicant, id, recipient, .. } = *arrival;
                let member = self.room.member_of(applicant.identity);
                let admitted = if self.audience.has_newer(member, applicant.opened) {
                    Err(Refusal::Replaced)
                } else {
                    let visitor =
                        Visitor::new(applicant.identity, applicant.version, applicant.rating);
                    self.room.admit(visitor, &applicant.entry, now)
                };
                self.audience.seat(admitted, id, applicant.opened, recipient);
            }
            Command::From(id, request) => _ = self.handle_request(id, request, now),
            Command::Outage => self.room.excuse_outage(now),
            // A whole checkpoint also mends a database that failed over and lost the last commits.
            Command::Verify => self.room.request_checkpoint(),
        }
    }

    /// Does nothing for an attachment that is no longer in the room.
    fn handle_request(&mut self, id: AttachmentId, request: Request, now: Millis) -> Option<()> {
        let room = &mut self.room;
        let audience = &mut self.audience;
        match request {
            Request::Act(seq, intent) => room.act(audience.member(id)?, seq, intent, now),
            Request::Unreadable(seq, why) => room.refuse(audience.member(id)?, seq, why, now),
            Request::Signal(signal) => room.signal(audience.member(id)?, signal, now),
            Request::Leave => room.leave(audience.remove(id)?, now),
            Request::Disconnect => room.disconnect(audience.remove(id)?, now),
        }
        Some(())
    }

    /// Stores what the room has to say, and then delivers it. Says whether that was an outage.
    async fn commit(&mut self) -> Result<bool, Answer> {
        let mut was_outage = false;
        loop {
            let outgoing = self.room.take_outgoing();
            let batch = Arc::new(self.batch(&outgoing));
            // Even with nothing to store, the lease is checked before someone is let in or denied.
            // If the room has moved to another node, this copy is out of date.
            if !batch.is_empty() || self.audience.awaits_answer() {
                was_outage |= self.store(&batch).await?;
            }
            if outgoing.iter().any(|it| it.log_line().is_some() && !it.is_move())
                && let Some((code, listing)) = self.room.listing()
            {
                self.hub.directory.lock().publish(code, listing);
            }
            self.count(&outgoing);
            let may_hold = self.room.has_rivals() && self.hub.metrics.connections.get() >= CROWD;
            let dropped = self.audience.deliver(&outgoing, may_hold, Instant::now());
            if dropped.is_empty() {
                return Ok(was_outage);
            }
            for member in dropped {
                // A time in the past leaves the room's clock where it is. It must not advance until
                // it is known whether this was an outage.
                self.room.disconnect(member, Millis::ZERO);
            }
        }
    }

    fn batch(&mut self, outgoing: &[Outgoing]) -> Batch {
        let finished = |record: &MatchRecord| Finished {
            first_event: record.first_event as i64,
            summary: to_json(&record.summary),
            people: (record.people.iter())
                .map(|&(player, member)| (player, member, Rated::of(&record.summary, member)))
                .collect(),
        };
        Batch {
            events: outgoing
                .iter()
                .filter_map(Outgoing::log_line)
                .flat_map(|it| [it, "\n"])
                .collect(),
            results: outgoing.iter().filter_map(|it| it.record.as_ref().map(finished)).collect(),
            ..self.room.take_batch()
        }
    }

    /// Appends until it works. Says whether that was an outage.
    async fn store(&mut self, batch: &Arc<Batch>) -> Result<bool, Answer> {
        let started = Instant::now();
        let mut stalled = false;
        let mut append = self.hub.store.append(self.lease, Arc::clone(batch));
        loop {
            let result = timeout(OUTAGE, &mut append).await;
            if let Ok(Ok(is_owner)) = result {
                self.hub.metrics.time_commit(started.elapsed());
                if !is_owner {
                    tracing::warn!(room = self.lease.room, "the room has moved to another server");
                    return Err(Answer::Again);
                }
                return Ok(stalled);
            }
            // Clients wait for the next event, and an idle lobby would have none to send.
            let event_follows = !batch.events.is_empty() || self.room.sends_after_outage();
            if !std::mem::replace(&mut stalled, true) && event_follows {
                self.audience.announce(Refusal::StorageFailed);
            }
            if self.hub.cluster.is_some() && started.elapsed() > LONG_OUTAGE {
                self.audience.send_away();
            }
            if result.is_ok() {
                self.hub.metrics.storage_failures.add(1);
                sleep(RETRY_INTERVAL).await;
                append = self.hub.store.append(self.lease, Arc::clone(batch));
            }
        }
    }

    fn count(&self, outgoing: &[Outgoing]) {
        let metrics = &self.hub.metrics;
        for message in outgoing {
            if message.is_move() {
                metrics.moves.add(1);
            } else if message.is_refusal() {
                metrics.refusals.add(1);
            } else if let Some(MatchRecord { summary, .. }) = &message.record {
                let players = summary.standings.len();
                let seconds = summary.duration.secs();
                tracing::info!(room = self.lease.room, players, seconds, "match finished");
                metrics.matches.add(1);
            }
        }
    }
}
