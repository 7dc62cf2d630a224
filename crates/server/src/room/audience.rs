//! The connections that a room speaks to. A room never waits for one.
//!
//! Writing to sockets is the largest cost of a move. So on a crowded server a rival's move is *held*
//! for a moment, to share a write with the next news.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use sanpan_battle::{MemberId, Outgoing, Refusal, ServerMessage};
use tokio::time::Instant;

use super::{Answer, AttachmentId, Opened, Recipient};
use crate::text::to_json;

/// News that has been held this long goes with the room's next delivery.
const SHORTEST_HOLD: Duration = Duration::from_millis(200);
/// The room wakes up for news that has been held this long.
const LONGEST_HOLD: Duration = Duration::from_millis(350);

struct Listener {
    id: AttachmentId,
    opened: Opened,
    recipient: Box<dyn Recipient>,
    member: MemberId,
    /// Whether it has had its snapshot. What comes before that is part of it.
    is_live: bool,
    /// Whether something is queued that it must hear at once.
    has_urgent_news: bool,
    /// When the oldest message that has not been written was queued.
    held_since: Option<Instant>,
}

impl Listener {
    fn send(&mut self, outgoing: &Outgoing, now: Instant) {
        if !self.is_live
            && let Some(ServerMessage::Entered(_)) = outgoing.message_for(self.member)
        {
            self.is_live = true;
            self.recipient.answer(Answer::Seated);
        }
        if self.is_live
            && let Some(json) = outgoing.json_for(self.member)
        {
            self.recipient.queue(json);
            self.held_since.get_or_insert(now);
            self.has_urgent_news |= outgoing.quiet_mover().is_none_or(|mover| mover == self.member);
        }
    }

    /// Writes what is due. Says whether the connection is still there and keeping up.
    fn flush(&mut self, may_hold: bool, now: Instant) -> bool {
        let is_fresh = self.held_since.is_some_and(|since| now < since + SHORTEST_HOLD);
        if may_hold && is_fresh && !self.has_urgent_news {
            return true;
        }
        (self.has_urgent_news, self.held_since) = (false, None);
        self.recipient.flush()
    }
}

#[derive(Default)]
pub(super) struct Audience {
    /// A listener can be looked up by member or by attachment without a scan, which matters in a
    /// large contest.
    listeners: BTreeMap<MemberId, Listener>,
    members: HashMap<AttachmentId, MemberId>,
    refused: Vec<(Box<dyn Recipient>, Refusal)>,
    sent_away: Vec<MemberId>,
}

impl Audience {
    pub(super) fn member(&self, id: AttachmentId) -> Option<MemberId> {
        self.members.get(&id).copied()
    }

    pub(super) fn remove(&mut self, id: AttachmentId) -> Option<MemberId> {
        self.take(self.member(id)?).map(|listener| listener.member)
    }

    fn take(&mut self, member: MemberId) -> Option<Listener> {
        self.listeners.remove(&member).inspect(|listener| _ = self.members.remove(&listener.id))
    }

    /// Whether `member` has a connection that was opened later, which an older one must not unseat.
    pub(super) fn has_newer(&self, member: Option<MemberId>, opened: Opened) -> bool {
        member.and_then(|member| self.listeners.get(&member)).is_some_and(|it| it.opened > opened)
    }

    /// Makes `id` the one connection of the member that the room admitted. It gets its answer with
    /// the next delivery.
    pub(super) fn seat(
        &mut self,
        admitted: Result<MemberId, Refusal>,
        id: AttachmentId,
        opened: Opened,
        recipient: Box<dyn Recipient>,
    ) {
        match admitted {
            Err(reason) => self.refused.push((recipient, reason)),
            Ok(member) => {
                if let Some(mut old) = self.take(member) {
                    old.recipient.queue(&to_json(&ServerMessage::error(Refusal::Replaced)));
                    old.recipient.dismiss();
                }
                self.members.insert(id, member);
                let listener = Listener {
                    id,
                    opened,
                    recipient,
                    member,
                    is_live: false,
                    has_urgent_news: false,
                    held_since: None,
                };
                self.listeners.insert(member, listener);
            }
        }
    }

    /// Whether someone who asked to enter has had no answer yet.
    pub(super) fn awaits_answer(&self) -> bool {
        !self.refused.is_empty() || self.listeners.values().any(|listener| !listener.is_live)
    }

    /// Ends every connection. The next delivery names their members.
    pub(super) fn send_away(&mut self) {
        self.members.clear();
        self.sent_away.extend(std::mem::take(&mut self.listeners).into_keys());
    }

    /// Reports trouble, ahead of what waits to be stored.
    pub(super) fn announce(&mut self, trouble: Refusal) {
        for listener in self.listeners.values_mut().filter(|listener| listener.is_live) {
            listener.recipient.queue(&to_json(&ServerMessage::error(trouble)));
            listener.recipient.flush();
        }
    }

    /// When a delivery must happen even without news, because a held message has waited long
    /// enough.
    pub(super) fn next_due(&self) -> Option<Instant> {
        Some(self.listeners.values().filter_map(|it| it.held_since).min()? + LONGEST_HOLD)
    }

    /// Sends each listener what it may see of `outgoing`. Lets go of those who are gone or too far
    /// behind, and names them.
    pub(super) fn deliver(
        &mut self,
        outgoing: &[Outgoing],
        may_hold: bool,
        now: Instant,
    ) -> Vec<MemberId> {
        for (mut recipient, reason) in self.refused.drain(..) {
            recipient.answer(reason.into());
        }
        for message in outgoing {
            match message.recipients() {
                None => {
                    self.listeners.values_mut().for_each(|listener| listener.send(message, now));
                }
                Some(members) => {
                    for member in members {
                        self.listeners
                            .get_mut(&member)
                            .into_iter()
                            .for_each(|it| it.send(message, now));
                    }
                }
            }
            if let Some(gone) = message.departed().and_then(|member| self.take(member)) {
                gone.recipient.dismiss();
            }
        }
        let behind =
            |listener: &mut Listener| (!listener.flush(may_hold, now)).then_some(listener.member);
        let mut dropped: Vec<_> = self.listeners.values_mut().filter_map(behind).collect();
        for &member in &dropped {
            self.take(member);
        }
        dropped.append(&mut self.sent_away);
        dropped
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use sanpan_battle::{
        Destination, Entry, IdentityHash, Intent, PROTOCOL_WITH_RACES, Room, RoomCode, Settings,
        Visitor,
    };
    use sanpan_grid::{Direction, Millis};

    use super::*;

    const EVENT: &str = r#"{"event":{"n":2,"at":0,"change":{"host":1}}}"#;

    /// A message for all, which is written as `EVENT`.
    fn event() -> Outgoing {
        let mut room = Room::new(RoomCode::from_bits(0), Settings::default(), 0);
        let door = Destination::Create(Settings::default());
        let entry = Entry { ticket: 1, door, name: "Ada".parse().unwrap(), watch: false };
        room.admit(IdentityHash::from_bytes([1; 16]), &entry, Millis::ZERO).unwrap();
        room.take_outgoing().swap_remove(1)
    }

    impl Recipient for Sender<String> {
        fn answer(&mut self, answer: Answer) {
            self.queue(if let Answer::Refused(reason) = answer { reason.code() } else { "seated" });
        }

        fn queue(&mut self, text: &str) {
            self.send(text.into()).ok();
        }

        fn flush(&mut self) -> bool {
            self.send(String::new()).is_ok()
        }

        fn dismiss(self: Box<Self>) {}
    }

    fn seat(audience: &mut Audience, member: u32, opened: u64) -> Receiver<String> {
        let (recipient, heard) = channel();
        audience.seat(
            Ok(MemberId(member)),
            AttachmentId::next(),
            Opened(opened),
            Box::new(recipient),
        );
        audience.listeners.values_mut().for_each(|listener| listener.is_live = true);
        heard
    }

    #[test]
    fn a_reader_that_is_gone_is_dropped_and_holds_up_no_one() {
        let mut audience = Audience::default();
        let [gone, present] = [1, 2].map(|member| seat(&mut audience, member, 0));
        drop(gone);
        assert_eq!(audience.deliver(&[event(), event()], true, Instant::now()), [MemberId(1)]);
        assert_eq!(present.try_iter().collect::<String>(), EVENT.repeat(2));
    }

    /// The first move of member 1 in a race against member 2.
    fn slide() -> Outgoing {
        let race = serde_json::from_str(r#"{"race":{"2048":{}}}"#).unwrap();
        let mut room = Room::new(RoomCode::from_bits(0), race, 0);
        for (byte, name) in [(1, "Ada"), (2, "Bo")] {
            let door = Destination::Join(RoomCode::from_bits(0));
            let entry = Entry { ticket: 1, door, name: name.parse().unwrap(), watch: false };
            let visitor =
                Visitor::new(IdentityHash::from_bytes([byte; 16]), PROTOCOL_WITH_RACES, None);
            room.admit(visitor, &entry, Millis::ZERO).unwrap();
        }
        room.act(MemberId(2), 1, Intent::Ready(true), Millis::ZERO);
        room.act(MemberId(1), 1, Intent::Start, Millis::ZERO);
        for (seq, way) in (2..).zip(Direction::ALL) {
            room.act(MemberId(1), seq, Intent::Slide(way), Millis::from_secs(10));
        }
        room.take_outgoing().into_iter().find(Outgoing::is_move).unwrap()
    }

    #[test]
    fn a_rivals_move_waits_for_other_news_or_a_moment_and_ones_own_does_not() {
        let (mut audience, start) = (Audience::default(), Instant::now());
        let heard = [1, 2].map(|member| seat(&mut audience, member, 0));
        let mut writes = |outgoing: &[Outgoing], may_hold, after| {
            audience.deliver(outgoing, may_hold, start + after);
            let written = heard.each_ref().map(|it| it.try_iter().any(|text| text.is_empty()));
            (written, audience.next_due().map(|due| due - start))
        };
        let (zero, held) = (Duration::ZERO, Some(LONGEST_HOLD));
        assert_eq!(writes(&[slide()], false, zero), ([true, true], None));
        assert_eq!(writes(&[slide()], true, zero), ([true, false], held));
        assert_eq!(writes(&[event()], true, zero), ([true, true], None));
        assert_eq!(writes(&[slide()], true, zero), ([true, false], held));
        assert_eq!(writes(&[slide()], true, SHORTEST_HOLD / 2), ([true, false], held));
        assert_eq!(writes(&[], true, SHORTEST_HOLD), ([true, true], None));
    }

    #[test]
    fn an_old_connection_that_a_slow_node_relays_late_does_not_unseat_the_new_one() {
        let mut audience = Audience::default();
        let _new = seat(&mut audience, 1, 2);
        let is_outdated =
            |(member, opened)| audience.has_newer(Some(MemberId(member)), Opened(opened));
        assert_eq!([(1, 1), (1, 3), (2, 1)].map(is_outdated), [true, false, false]);
    }
}
