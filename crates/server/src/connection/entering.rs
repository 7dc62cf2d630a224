//! Getting a connection into a room, within the limits that guard rooms and their codes.

use std::sync::Arc;
use std::time::Duration;

use sanpan_battle::{Destination, Entry, Identity, Refusal, RoomCode};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Connection;
use super::outbox::Permission;
use crate::hub::Opening;
use crate::room::{Answer, Mailbox, Origin, Visitor};
use crate::store::{Seeker, unix_time};

/// This outlasts the lease of a node that has died, and a client's patience outlasts this.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// "No such room" always takes this long, so that its timing does not tell whether there is one.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(250);
/// How soon to try again for a room that has just closed or is between nodes.
const RETRY_INTERVAL: Duration = Duration::from_millis(150);

impl Connection {
    pub(super) async fn enter(&mut self, identity: Identity, entry: &Entry) -> Result<(), Refusal> {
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
        identity: Identity,
        entry: &Entry,
    ) -> Result<(), Refusal> {
        let (hub, peer) = (Arc::clone(&self.hub), self.peer);
        let limit = hub.config.limits.connections;
        let is_crowded = hub.metrics.connections.get() > (limit - limit / 10) as u64;
        match entry.door {
            _ if !hub.store.is_healthy() => Err(Refusal::StorageFailed),
            // This tells a stranger nothing, so no neighbour's guessing can keep a player out.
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
        identity: Identity,
        entry: &Entry,
    ) -> Option<()> {
        let (started, entry) =
            (Instant::now(), Entry { door: Destination::Resume(code), ..entry.clone() });
        let entered = self.find_room(identity, &entry).await.ok();
        if entered.is_none() {
            sleep_until(started + WRONG_CODE_DELAY).await;
        }
        entered
    }

    async fn find_room(&mut self, identity: Identity, entry: &Entry) -> Result<(), Refusal> {
        let present = self.room.as_ref().map(|(stay, _)| stay.mailbox.code);
        match entry.door {
            Destination::Join(code) | Destination::Resume(code) if present == Some(code) => {
                self.room = None;
            }
            _ => self.leave(),
        }
        let visitor = Visitor { identity, entry: entry.clone(), opened: self.opened };
        let seeking = async {
            let mut refused_by = None;
            loop {
                let mailbox = self.route(entry.door, refused_by).await?;
                let code = mailbox.code;
                let mut answer = self.knock(mailbox, &visitor).await;
                if let (Answer::Elsewhere(node), Some(cluster)) = (&answer, &self.hub.cluster) {
                    let mailbox = Mailbox { code, commands: cluster.relay_to(node, &self.hub) };
                    answer = self.knock(mailbox, &visitor).await;
                }
                match answer {
                    Answer::Seated => return Ok(()),
                    Answer::Refused(reason) if entry.door != Destination::Quick => {
                        return Err(reason);
                    }
                    _ => refused_by = Some(code),
                }
                sleep(RETRY_INTERVAL).await;
            }
        };
        timeout(ANSWER_TIMEOUT, seeking).await.unwrap_or(Err(Refusal::Offline))
    }

    /// The room that `door` leads to.
    async fn route(
        &mut self,
        door: Destination,
        refused_by: Option<RoomCode>,
    ) -> Result<Mailbox, Refusal> {
        let (hub, peer) = (&self.hub, self.peer);
        let fresh = || getrandom::u32().map(RoomCode::from_bits).or(Err(Refusal::ServerFull));
        match door {
            Destination::Join(code) | Destination::Resume(code) => Ok(hub.find(code)),
            Destination::Create(settings) => loop {
                let origin = |permit| Origin::New(settings, permit);
                if let Opening::New(mailbox) = hub.open(fresh()?, peer, origin)? {
                    return Ok(mailbox);
                }
            },
            Destination::Quick => {
                let seeker = Seeker { now: unix_time(), fresh: fresh()?, refused_by };
                let code = hub.store.gather(seeker).await.or(Err(Refusal::StorageFailed))?;
                let (Opening::New(mailbox) | Opening::Exists(mailbox)) =
                    hub.open(code, peer, Origin::Quick)?;
                Ok(mailbox)
            }
            _ => Err(Refusal::Malformed),
        }
    }

    async fn knock(&mut self, mailbox: Mailbox, visitor: &Visitor) -> Answer {
        let ((reply, answer), (dismissal, dismissed)) = (oneshot::channel(), oneshot::channel());
        let permission =
            Permission { outbox: Arc::clone(&self.outbox), answer: Some(reply), dismissal };
        let stay = mailbox.knock(visitor.clone(), Box::new(permission));
        let answer = answer.await.unwrap_or(Answer::Again);
        if let Answer::Seated = answer {
            self.room = Some((stay, dismissed));
        }
        answer
    }
}
