//! Getting a connection into a room, within the limits that guard rooms and their codes.

use std::sync::Arc;
use std::time::Duration;

use sanpan_battle::{Destination, Entry, IdentityHash, Rating, Refusal, RoomCode};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Connection;
use super::outbox::RoomWriter;
use crate::cluster;
use crate::room::{self, Answer, Applicant, Mailbox, Opened, Opening, Origin};
use crate::store::{QuickRequest, RanksRequest, unix_time};

/// This is longer than the lease of a node that has died, so that its room can be taken over in
/// time, and shorter than a client waits for an answer.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// "No such room" always takes this long, so that its timing does not tell whether there is one.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(250);
/// How soon to try again for a room that has just closed or is between nodes.
const RETRY_INTERVAL: Duration = Duration::from_millis(150);

impl Connection {
    pub(super) async fn enter(
        &mut self,
        identity: IdentityHash,
        entry: &Entry,
    ) -> Result<(), Refusal> {
        // A window that was replaced and then asks to join is the one that the player now uses, so
        // it counts as the newest connection.
        if matches!(entry.door, Destination::Join(_)) && std::mem::take(&mut self.was_dismissed) {
            self.opened = Opened::now();
        }
        let started = Instant::now();
        let result = self.enter_within_limits(identity, entry).await;
        let metrics = &self.hub.metrics;
        match result {
            Ok(()) => {
                metrics.resumes.add(matches!(entry.door, Destination::Resume(_)).into());
            }
            Err(Refusal::NoSuchRoom) => sleep_until(started + WRONG_CODE_DELAY).await,
            Err(Refusal::ServerFull | Refusal::TooManyRooms | Refusal::TooManyGuesses) => {
                metrics.turned_away.add(1);
            }
            Err(_) => {}
        }
        result
    }

    async fn enter_within_limits(
        &mut self,
        identity: IdentityHash,
        entry: &Entry,
    ) -> Result<(), Refusal> {
        let hub = Arc::clone(&self.hub);
        let peer = self.peer;
        let limit = hub.config.limits.connections;
        let is_crowded = hub.metrics.connections.get() > (limit - limit / 10) as u64;
        match entry.door {
            door if !door.is_of_version_1() && !self.has_races() => Err(Refusal::WrongVersion),
            _ if !hub.store.is_healthy() => Err(Refusal::StorageFailed),
            // Resuming tells a stranger nothing about a code, so it is exempt from the limit on
            // guesses. A neighbour at the same address thus cannot lock a player out by guessing.
            Destination::Resume(_) => self.find_room(identity, entry).await,
            Destination::Join(code) if is_crowded => {
                self.only_resume(code, identity, entry).await.ok_or(Refusal::ServerFull)
            }
            _ if is_crowded => Err(Refusal::ServerFull),
            Destination::Join(code) if !hub.peers.charge_guess(peer) => {
                self.only_resume(code, identity, entry).await.ok_or(Refusal::TooManyGuesses)
            }
            Destination::Join(_) => {
                let result = self.find_room(identity, entry).await;
                if result != Err(Refusal::NoSuchRoom) {
                    hub.peers.refund_guess(peer);
                }
                result
            }
            _ => self.find_room(identity, entry).await,
        }
    }

    /// Lets in only someone who has a place, as a player who has reloaded a room's link does.
    async fn only_resume(
        &mut self,
        code: RoomCode,
        identity: IdentityHash,
        entry: &Entry,
    ) -> Option<()> {
        let started = Instant::now();
        let entry = Entry { door: Destination::Resume(code), ..entry.clone() };
        let entered = self.find_room(identity, &entry).await.ok();
        if entered.is_none() {
            sleep_until(started + WRONG_CODE_DELAY).await;
        }
        entered
    }

    async fn find_room(&mut self, identity: IdentityHash, entry: &Entry) -> Result<(), Refusal> {
        let searching = async {
            let rating = self.rating_at(entry.door, identity).await?;
            let Self { opened, version, .. } = *self;
            let applicant = Applicant { identity, entry: entry.clone(), opened, version, rating };
            let mut refused_by = None;
            loop {
                let mailbox = self.route(entry.door, refused_by).await?;
                let code = mailbox.code;
                // Entering the same room again replaces the old attachment. That is silenced now but
                // kept until the answer, so that the others do not see the player drop out.
                let same = self.room.take_if(|(attachment, _)| attachment.mailbox.code == code);
                let _silenced = same.map(|(attachment, _)| attachment);
                let mut answer = self.try_room(mailbox, &applicant).await;
                if let (Answer::Elsewhere(node), Some(cluster)) = (&answer, &self.hub.cluster) {
                    let mailbox =
                        Mailbox { code, commands: cluster::relay_to(&self.hub, cluster, node) };
                    answer = self.try_room(mailbox, &applicant).await;
                }
                match answer {
                    Answer::Seated => return Ok(()),
                    Answer::Refused(reason) if entry.door.quick_game().is_none() => {
                        return Err(reason);
                    }
                    _ => refused_by = Some(code),
                }
                sleep(RETRY_INTERVAL).await;
            }
        };
        timeout(ANSWER_TIMEOUT, searching).await.unwrap_or(Err(Refusal::Offline))
    }

    /// The rating that a match behind `door` would count towards. A client of version 1 has none, as
    /// it could neither see it nor have it removed.
    async fn rating_at(
        &mut self,
        door: Destination,
        player: IdentityHash,
    ) -> Result<Option<Rating>, Refusal> {
        let Some(game) = door.quick_game().filter(|_| self.has_races()) else { return Ok(None) };
        let ranks = self.hub.store.ranks(RanksRequest { player, game, length: 0 }).await;
        Ok(Some(ranks.or(Err(Refusal::StorageFailed))?.own.unwrap_or_default()))
    }

    /// The room that `door` leads to.
    async fn route(
        &mut self,
        door: Destination,
        refused_by: Option<RoomCode>,
    ) -> Result<Mailbox, Refusal> {
        let Self { ref hub, peer, .. } = *self;
        let fresh = || getrandom::u32().map(RoomCode::from_bits).or(Err(Refusal::ServerFull));
        match door {
            Destination::Join(code) | Destination::Resume(code) => Ok(room::find(hub, code)),
            Destination::Create(_) | Destination::Contest => loop {
                let origin = |permit| match door {
                    Destination::Create(settings) => Origin::New(settings, permit),
                    _ => Origin::Contest(permit),
                };
                if let Opening::New(mailbox) = room::open(hub, fresh()?, peer, origin)? {
                    return Ok(mailbox);
                }
            },
            _ => {
                let game = door.quick_game().ok_or(Refusal::Malformed)?;
                let request = QuickRequest { game, now: unix_time(), fresh: fresh()?, refused_by };
                let code = hub.store.gather(request).await.or(Err(Refusal::StorageFailed))?;
                let (Opening::New(mailbox) | Opening::Exists(mailbox)) =
                    room::open(hub, code, peer, |permit| Origin::Quick(game, permit))?;
                Ok(mailbox)
            }
        }
    }

    async fn try_room(&mut self, mailbox: Mailbox, applicant: &Applicant) -> Answer {
        let (reply, answer) = oneshot::channel();
        let (dismissal, dismissed) = oneshot::channel();
        let writer = RoomWriter {
            outbox: Arc::clone(&self.outbox),
            answer: Some(reply),
            dismissal,
            number: None,
        };
        let attachment = mailbox.attach(applicant.clone(), Box::new(writer));
        let answer = answer.await.unwrap_or(Answer::Again);
        if let Answer::Seated = answer {
            // The old room is left only now, so that a denial does not cost the place in it.
            self.leave();
            self.room = Some((attachment, dismissed));
        }
        answer
    }
}
