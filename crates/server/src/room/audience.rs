//! The connections that a room speaks to. A room never waits for one.

use sanpan_battle::{MemberId, Output, Refusal, ServerMessage};

use super::{Answer, LinkId, Opened, Recipient};
use crate::to_json;

struct Listener {
    link: LinkId,
    opened: Opened,
    recipient: Box<dyn Recipient>,
    member: MemberId,
    /// Whether it has had its snapshot. What comes before that is part of it.
    is_live: bool,
}

#[derive(Default)]
pub(super) struct Audience {
    listeners: Vec<Listener>,
    refused: Vec<(Box<dyn Recipient>, Refusal)>,
    sent_away: Vec<MemberId>,
}

impl Audience {
    pub(super) fn member(&self, link: LinkId) -> Option<MemberId> {
        self.listeners.iter().find(|listener| listener.link == link).map(|listener| listener.member)
    }

    pub(super) fn remove(&mut self, link: LinkId) -> Option<MemberId> {
        let index = self.listeners.iter().position(|listener| listener.link == link)?;
        Some(self.listeners.swap_remove(index).member)
    }

    /// Makes `link` the one connection of the member that the room admitted, unless a newer one got
    /// here first. It is told so with the next delivery.
    pub(super) fn seat(
        &mut self,
        admitted: Result<MemberId, Refusal>,
        link: LinkId,
        opened: Opened,
        recipient: Box<dyn Recipient>,
    ) {
        let is_newer = |other: &Listener| Ok(other.member) == admitted && other.opened > opened;
        match if self.listeners.iter().any(is_newer) { Err(Refusal::Replaced) } else { admitted } {
            Err(reason) => self.refused.push((recipient, reason)),
            Ok(member) => {
                for mut old in self.listeners.extract_if(.., |old| old.member == member) {
                    old.recipient.queue(&to_json(&ServerMessage::error(Refusal::Replaced)));
                    old.recipient.dismiss();
                }
                self.listeners.push(Listener { link, opened, recipient, member, is_live: false });
            }
        }
    }

    /// Whether someone who knocked has had no answer yet.
    pub(super) fn awaits_answer(&self) -> bool {
        !self.refused.is_empty() || self.listeners.iter().any(|listener| !listener.is_live)
    }

    /// Ends every connection. The next delivery names their members.
    pub(super) fn send_away(&mut self) {
        self.sent_away.extend(self.listeners.drain(..).map(|listener| listener.member));
    }

    /// Says something ahead of what waits to be stored.
    pub(super) fn announce(&mut self, message: &ServerMessage) {
        self.broadcast(&to_json(message));
        for listener in &mut self.listeners {
            listener.recipient.flush();
        }
    }

    fn broadcast(&mut self, text: &str) {
        for listener in self.listeners.iter_mut().filter(|listener| listener.is_live) {
            listener.recipient.queue(text);
        }
    }

    /// Sends out `outputs`, whose events were stored as the lines of `events` and need not be
    /// written again. Lets go of those who are gone or too far behind, and names them.
    pub(super) fn deliver(&mut self, outputs: Vec<Output>, events: &str) -> Vec<MemberId> {
        for (mut recipient, reason) in self.refused.drain(..) {
            recipient.answer(reason.into());
        }
        let mut bodies = events.lines();
        for output in outputs {
            match output {
                Output::Event(event) => {
                    self.broadcast(
                        &[r#"{"event":"#, bodies.next().unwrap_or_default(), "}"].concat(),
                    );
                    let gone = |listener: &mut Listener| Some(listener.member) == event.departed();
                    self.listeners.extract_if(.., gone).for_each(|it| it.recipient.dismiss());
                }
                Output::All(message) => self.broadcast(&to_json(&message)),
                Output::To(member, message) => self.tell(member, &message),
                Output::Finished { .. } => {}
            }
        }
        let dropped = self.listeners.extract_if(.., |listener| !listener.recipient.flush());
        dropped.map(|listener| listener.member).chain(self.sent_away.drain(..)).collect()
    }

    fn tell(&mut self, member: MemberId, message: &ServerMessage) {
        let Some(listener) = self.listeners.iter_mut().find(|it| it.member == member) else {
            return;
        };
        if !listener.is_live && matches!(message, ServerMessage::Entered(_)) {
            listener.is_live = true;
            listener.recipient.answer(Answer::Seated);
        }
        if listener.is_live {
            listener.recipient.queue(&to_json(message));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use super::*;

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
        audience.seat(Ok(MemberId(member)), LinkId::next(), Opened(opened), Box::new(recipient));
        audience.listeners.iter_mut().for_each(|listener| listener.is_live = true);
        heard
    }

    #[test]
    fn a_reader_that_is_gone_is_dropped_and_holds_up_no_one() {
        let mut audience = Audience::default();
        let [gone, present] = [1, 2].map(|member| seat(&mut audience, member, 0));
        drop(gone);
        assert_eq!(audience.deliver(vec![Output::All(ServerMessage::Pong); 2], ""), [MemberId(1)]);
        assert_eq!(present.try_iter().collect::<String>(), r#""pong""pong""#);
    }

    #[test]
    fn an_old_connection_that_a_slow_node_relays_late_does_not_unseat_the_new_one() {
        let mut audience = Audience::default();
        let [new, old] = [2, 1].map(|opened| seat(&mut audience, 1, opened));
        audience.deliver(vec![Output::All(ServerMessage::Pong)], "");
        assert_eq!(
            [new, old].map(|it| it.try_iter().collect::<String>()),
            [r#""pong""#, "replaced"]
        );
    }
}
