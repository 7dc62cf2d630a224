//! Getting a connection into a room, within the limits that guard rooms and their codes.

use std::time::Duration;

use sanpan_battle::{Door, Entry, Identity, Refusal};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::Connection;
use crate::room::{Arrival, Command, Link};

/// How many messages may wait for a client that is not reading.
const LETTER_QUEUE: usize = 512;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// "No such room" always takes this long, so that its timing does not tell whether there is one.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(250);
/// How often a room may turn out to have just started, closed or moved.
const ATTEMPTS: usize = 4;

impl Connection {
    pub(super) async fn enter(&mut self, identity: Identity, entry: &Entry) -> Result<(), Refusal> {
        let started = Instant::now();
        let result = self.enter_within_limits(identity, entry).await;
        let metrics = &self.hub.metrics;
        match result {
            Ok(()) => drop(metrics.resumes.add(matches!(entry.door, Door::Resume(_)).into())),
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
        let (hub, peer) = (std::sync::Arc::clone(&self.hub), self.peer);
        let limit = hub.config.limits.connections;
        let is_crowded = hub.metrics.connections.get() > (limit - limit / 10) as u64;
        match entry.door {
            _ if !hub.store.is_healthy() => Err(Refusal::StorageFailed),
            // This tells a stranger nothing, so no neighbour's guessing can keep a player out.
            Door::Resume(_) => self.find_room(identity, entry).await,
            _ if is_crowded => Err(Refusal::ServerFull),
            Door::Join(_) if !hub.peers.charge_guess(peer) => Err(Refusal::TooManyGuesses),
            Door::Join(_) => {
                let result = self.find_room(identity, entry).await;
                if result != Err(Refusal::NoSuchRoom) {
                    hub.peers.refund_guess(peer);
                }
                result
            }
            Door::Create(_) | Door::Quick => self.find_room(identity, entry).await,
        }
    }

    async fn find_room(&mut self, identity: Identity, entry: &Entry) -> Result<(), Refusal> {
        let present = self.room.as_ref().map(|(mailbox, _)| mailbox.code);
        let stays = matches!(entry.door, Door::Join(c) | Door::Resume(c) if present == Some(c));
        self.part(if stays { Command::Disconnect } else { Command::Leave }).await;
        for _ in 0..ATTEMPTS {
            let mailbox = self.hub.route(entry.door, self.peer)?;
            let ((letters, inbox), (answer, answered)) =
                (mpsc::channel(LETTER_QUEUE), oneshot::channel());
            let link = Link { id: self.id, letters };
            let arrival = Arrival { identity, entry: entry.clone(), link, answer };
            mailbox.commands.try_send(Command::Enter(Box::new(arrival))).ok();
            match timeout(ANSWER_TIMEOUT, answered).await.or(Err(Refusal::StorageFailed))? {
                Ok(Ok(())) => {
                    self.room = Some((mailbox, inbox));
                    return Ok(());
                }
                Ok(Err(reason)) if entry.door != Door::Quick => return Err(reason),
                _ => self.hub.stop_gathering(mailbox.code),
            }
        }
        Err(Refusal::ServerFull)
    }
}
