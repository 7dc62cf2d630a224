//! The connections that a room speaks to. A room never waits for one.

use std::collections::{BTreeMap, HashMap};

use sanpan_battle::{MemberId, Outgoing, Refusal, ServerMessage};

use super::{Answer, AttachmentId, Opened, Recipient};
use crate::text::to_json;

struct Listener {
    id: AttachmentId,
    opened: Opened,
    recipient: Box<dyn Recipient>,
    member: MemberId,
    /// Whether it has had its snapshot. What comes before that is part of it.
    is_live: bool,
}

impl Listener {
    fn send(&mut self, outgoing: &Outgoing) {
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
        }
    }
}

#[derive(Default)]
pub(super) struct Audience {
    /// Each is found at once, by either key, so that a move costs the same in a contest of any size.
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
                self.listeners
                    .insert(member, Listener { id, opened, recipient, member, is_live: false });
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

    /// Sends each listener what it may see of `outgoing`. Lets go of those who are gone or too far
    /// behind, and names them.
    pub(super) fn deliver(&mut self, outgoing: &[Outgoing]) -> Vec<MemberId> {
        for (mut recipient, reason) in self.refused.drain(..) {
            recipient.answer(reason.into());
        }
        for message in outgoing {
            match message.recipients() {
                None => self.listeners.values_mut().for_each(|listener| listener.send(message)),
                Some(members) => {
                    for member in members {
                        self.listeners.get_mut(&member).into_iter().for_each(|it| it.send(message));
                    }
                }
            }
            if let Some(gone) = message.departed().and_then(|member| self.take(member)) {
                gone.recipient.dismiss();
            }
        }
        let behind =
            |listener: &mut Listener| (!listener.recipient.flush()).then_some(listener.member);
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

    use sanpan_battle::{Destination, Entry, IdentityHash, Room, RoomCode, Settings};
    use sanpan_grid::Millis;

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
        assert_eq!(audience.deliver(&[event(), event()]), [MemberId(1)]);
        assert_eq!(present.try_iter().collect::<String>(), EVENT.repeat(2));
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
