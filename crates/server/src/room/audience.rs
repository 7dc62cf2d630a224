//! The connections that a room speaks to. A room never waits for one.

use axum::extract::ws::Utf8Bytes;
use sanpan_battle::{MemberId, Output, Refusal, ServerMessage};
use tokio::sync::mpsc::{self, error::TrySendError};

use super::{Letter, LinkId, Opened, to_json};
use crate::metrics::Metrics;

struct Listener {
    link: LinkId,
    opened: Opened,
    letters: mpsc::Sender<Letter>,
    member: MemberId,
    /// Whether it has had its snapshot. What comes before that is part of it.
    is_live: bool,
    failure: Option<TrySendError<()>>,
}

impl Listener {
    fn post(&mut self, letter: Letter) {
        if self.failure.is_none() {
            self.failure = self.letters.try_reserve().map(|slot| slot.send(letter)).err();
        }
    }
}

#[derive(Default)]
pub(super) struct Audience(Vec<Listener>);

impl Audience {
    pub(super) fn member(&self, link: LinkId) -> Option<MemberId> {
        self.0.iter().find(|listener| listener.link == link).map(|listener| listener.member)
    }

    pub(super) fn remove(&mut self, link: LinkId) -> Option<MemberId> {
        let index = self.0.iter().position(|listener| listener.link == link)?;
        Some(self.0.swap_remove(index).member)
    }

    /// Makes `link` the one connection of `member`, unless a newer one got here first.
    pub(super) fn seat(
        &mut self,
        member: MemberId,
        link: LinkId,
        opened: Opened,
        letters: mpsc::Sender<Letter>,
    ) -> Result<(), Refusal> {
        if let Some(index) = self.0.iter().position(|listener| listener.member == member) {
            if self.0[index].opened > opened {
                return Err(Refusal::Replaced);
            }
            let mut old = self.0.swap_remove(index);
            old.post(Letter::Text(to_json(&ServerMessage::error(Refusal::Replaced)).into()));
            old.post(Letter::Dismissed);
        }
        self.0.push(Listener { link, opened, letters, member, is_live: false, failure: None });
        Ok(())
    }

    pub(super) fn announce(&mut self, message: &ServerMessage) {
        self.broadcast(&to_json(message).into());
    }

    fn broadcast(&mut self, text: &Utf8Bytes) {
        for listener in self.0.iter_mut().filter(|listener| listener.is_live) {
            listener.post(Letter::Text(text.clone()));
        }
    }

    /// Sends out `outputs`, whose events were stored as `events` and need not be written again.
    pub(super) fn deliver(&mut self, outputs: Vec<Output>, events: &str) {
        let mut bodies = events.lines();
        for output in outputs {
            match output {
                Output::Event(event) => {
                    let body = bodies.next().unwrap_or_default();
                    self.broadcast(&[r#"{"event":"#, body, "}"].concat().into());
                    let gone = |listener: &mut Listener| Some(listener.member) == event.departed();
                    for mut listener in self.0.extract_if(.., gone) {
                        listener.post(Letter::Dismissed);
                    }
                }
                Output::All(message) => self.announce(&message),
                Output::To(member, message) => {
                    for listener in self.0.iter_mut().filter(|listener| listener.member == member) {
                        listener.is_live |= matches!(message, ServerMessage::Entered(_));
                        if listener.is_live {
                            listener.post(Letter::Text(to_json(&message).into()));
                        }
                    }
                }
                Output::Finished { .. } => {}
            }
        }
    }

    /// Lets go of the connections that have ended or fallen too far behind, and names their members.
    pub(super) fn take_dropped(&mut self, metrics: &Metrics) -> Vec<MemberId> {
        let dropped = self.0.extract_if(.., |listener| listener.failure.is_some());
        let member = |listener: Listener| {
            metrics.slow_readers.add(u64::from(listener.failure == Some(TrySendError::Full(()))));
            listener.member
        };
        dropped.map(member).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped_and_holds_up_no_one() {
        let (mut audience, metrics) = (Audience::default(), Metrics::default());
        let [slow, quick] = [(1, 2), (2, 8)].map(|(id, capacity)| {
            let (letters, inbox) = mpsc::channel(capacity);
            audience.seat(MemberId(id), LinkId::next(), Opened::now(), letters).unwrap();
            inbox
        });
        audience.0.iter_mut().for_each(|listener| listener.is_live = true);
        audience.deliver(vec![Output::All(ServerMessage::Pong); 3], "");
        assert_eq!(audience.take_dropped(&metrics), [MemberId(1)]);
        assert_eq!((slow.is_closed(), quick.len(), metrics.slow_readers.get()), (true, 3, 1));
    }
}
