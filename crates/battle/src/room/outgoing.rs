//! All that leaves a room, and the one filter that it passes for each recipient.
//!
//! An [`Outgoing`] can be made only by running the filter, and gives a message only for a named
//! recipient. So whoever serves a room has nothing to send that a round keeps secret. Each form of a
//! message is kept, and written as JSON, just once for all who get it.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::round::Secrets;
use crate::state::Change;
use crate::{Event, IdentityHash, Member, MemberId, ServerMessage, Signal, Summary};

/// A message of a room. Its [`log_line`](Self::log_line) and its [`record`](Self::record) must be
/// stored before it is sent.
#[derive(Debug)]
pub struct Outgoing {
    /// The unfiltered message, and then each filtered form that someone gets.
    forms: Vec<Form>,
    /// Who gets which of the `forms`, unless everyone gets the whole.
    recipients: Option<Vec<(MemberId, usize)>>,
    log: Log,
    /// The match that this ends, for the histories of those who played it.
    pub record: Option<MatchRecord>,
}

/// What it adds to the log.
#[derive(Debug)]
enum Log {
    /// The unfiltered message, if it is an event. That is what a room's log holds.
    Event,
    /// An entry of a contest.
    Entry(String),
    Nothing,
}

#[derive(Debug)]
struct Form {
    message: ServerMessage,
    json: OnceLock<String>,
}

impl Form {
    fn new(message: ServerMessage) -> Self {
        Self { message, json: OnceLock::new() }
    }

    fn json(&self) -> &str {
        // Only maps with unusual keys can fail, and messages have none.
        self.json.get_or_init(|| serde_json::to_string(&self.message).unwrap_or_default())
    }
}

/// A finished match.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchRecord {
    /// How it went.
    pub summary: Summary,
    /// The number of its first event.
    pub first_event: u64,
    /// The people who played.
    pub people: Vec<(IdentityHash, MemberId)>,
}

/// What `recipient` may see of `message`.
fn filter<'a>(
    message: &'a ServerMessage,
    recipient: MemberId,
    round: Option<&dyn Secrets>,
) -> Option<Cow<'a, ServerMessage>> {
    let copy = match message {
        ServerMessage::Event(event @ Event { change: Change::Play(step), .. }) => {
            let redacted = round?.redact(step, recipient).map(Change::Play);
            redacted.map(|change| ServerMessage::Event(Event { change, ..*event }))
        }
        ServerMessage::Entered(snapshot) => {
            let mut snapshot = snapshot.clone();
            snapshot.room.round.iter_mut().for_each(|round| round.hide_from(recipient));
            Some(ServerMessage::Entered(snapshot))
        }
        // These hold nothing that was drawn or done in a round, except for an attempt. Only the
        // host of a contest is sent that, and only once its player has ended it.
        ServerMessage::Event(_)
        | ServerMessage::Attempt(_)
        | ServerMessage::Refused { .. }
        | ServerMessage::Contest(_)
        | ServerMessage::Results(_)
        | ServerMessage::Signal { signal: Signal::Emote(_), .. } => None,

        ServerMessage::Signal { from, signal } if round?.shows(*signal, *from, recipient) => None,
        _ => return None,
    };
    Some(copy.map_or(Cow::Borrowed(message), Cow::Owned))
}

impl Outgoing {
    /// Filters `message` for the one member that it is `to`, or else for all `members`.
    pub(super) fn new(
        message: ServerMessage,
        to: Option<MemberId>,
        members: &[Member],
        round: Option<&dyn Secrets>,
    ) -> Self {
        let people = members.iter().filter(|it| it.is_person() && to.is_none_or(|to| to == it.id));
        let mut forms = vec![Form::new(message)];
        let mut recipients = Vec::new();
        let mut is_public = to.is_none();
        for member in people {
            let place = match filter(&forms[0].message, member.id, round) {
                None => None,
                Some(Cow::Borrowed(_)) => Some(0),
                Some(Cow::Owned(seen)) => {
                    forms.iter().position(|it| it.message == seen).or_else(|| {
                        forms.push(Form::new(seen));
                        Some(forms.len() - 1)
                    })
                }
            };
            is_public &= place == Some(0);
            recipients.extend(place.map(|place| (member.id, place)));
        }
        Self {
            forms,
            recipients: (!is_public).then_some(recipients),
            log: Log::Event,
            record: None,
        }
    }

    /// Filters `message` for one member of a contest.
    pub(crate) fn for_one(
        message: ServerMessage,
        member: MemberId,
        round: Option<&dyn Secrets>,
    ) -> Self {
        let seen = filter(&message, member, round).map(Cow::into_owned);
        let recipients = Some(seen.iter().map(|_| (member, 0)).collect());
        Self {
            forms: vec![Form::new(seen.unwrap_or(message))],
            recipients,
            log: Log::Nothing,
            record: None,
        }
    }

    /// A line of a contest's log, which nobody is sent.
    pub(crate) fn for_log(line: String) -> Self {
        Self {
            forms: Vec::new(),
            recipients: Some(Vec::new()),
            log: Log::Entry(line),
            record: None,
        }
    }

    /// Who gets anything of it, unless that is everyone.
    pub fn recipients(&self) -> Option<impl Iterator<Item = MemberId>> {
        self.recipients.as_ref().map(|all| all.iter().map(|(member, _)| *member))
    }

    fn form_for(&self, recipient: MemberId) -> Option<&Form> {
        let Some(recipients) = &self.recipients else { return self.forms.first() };
        recipients
            .iter()
            .find(|(member, _)| *member == recipient)
            .map(|&(_, form)| &self.forms[form])
    }

    /// What to send to `recipient`, if anything.
    pub fn message_for(&self, recipient: MemberId) -> Option<&ServerMessage> {
        self.form_for(recipient).map(|form| &form.message)
    }

    /// What to send to `recipient`, as JSON.
    pub fn json_for(&self, recipient: MemberId) -> Option<&str> {
        self.form_for(recipient).map(Form::json)
    }

    /// What to add to the log, if anything. It may hold secrets, and is never to be sent.
    pub fn log_line(&self) -> Option<&str> {
        match &self.log {
            Log::Event => {}
            Log::Entry(line) => return Some(line),
            Log::Nothing => return None,
        }
        self.event()?;
        self.forms[0].json().strip_prefix(r#"{"event":"#)?.strip_suffix('}')
    }

    fn event(&self) -> Option<&Event> {
        if let ServerMessage::Event(event) = &self.forms.first()?.message {
            Some(event)
        } else {
            None
        }
    }

    /// Whether it acknowledges a move in a match.
    pub fn is_move(&self) -> bool {
        self.event().is_some_and(Event::is_move)
    }

    /// The player whose move this is, if it changes nothing but the board that they play on.
    /// Those who have other boards need not hear of it at once.
    pub fn quiet_mover(&self) -> Option<MemberId> {
        if let Change::Play(step) = &self.event()?.change { step.quiet_mover() } else { None }
    }

    /// Whether it refuses an action.
    pub fn is_refusal(&self) -> bool {
        self.forms.first().is_some_and(|it| matches!(it.message, ServerMessage::Refused { .. }))
    }

    /// The member who is no longer in the room after this, if any.
    pub fn departed(&self) -> Option<MemberId> {
        self.event()?.departed()
    }

    /// Each message with its one recipient, or with none if it is for all.
    pub(crate) fn into_messages(self) -> Vec<(Option<MemberId>, ServerMessage)> {
        let message = |form: usize| self.forms[form].message.clone();
        let Some(recipients) = &self.recipients else { return vec![(None, message(0))] };
        recipients.iter().map(|&(member, form)| (Some(member), message(form))).collect()
    }
}

#[cfg(test)]
mod tests {
    use sanpan_grid::Millis;

    use super::*;
    use crate::link::Play;
    use crate::round::Step;
    use crate::{TileId, Who};

    const PLAYER: MemberId = MemberId(1);
    const RIVAL: MemberId = MemberId(2);
    const STRANGER: MemberId = MemberId(3);

    /// A round in which only the player may know which tiles they linked or selected.
    struct Blindfold;

    impl Secrets for Blindfold {
        fn redact(&self, _: &Step, recipient: MemberId) -> Option<Step> {
            (recipient != PLAYER).then(|| link(0))
        }

        fn hide_from(&mut self, _: MemberId) {}

        fn shows(&self, _: Signal, from: MemberId, recipient: MemberId) -> bool {
            from == recipient
        }
    }

    fn link(tile: u16) -> Step {
        Play::Linked { player: PLAYER, tiles: [TileId(tile); 2] }.into()
    }

    fn event(change: Change) -> ServerMessage {
        ServerMessage::Event(Event { n: 1, at: Millis::ZERO, ack: None, change })
    }

    fn sent(message: ServerMessage) -> Outgoing {
        let who = Who::Person("Ada".parse().unwrap());
        let members = [PLAYER, RIVAL].map(|id| Member {
            id,
            who: who.clone(),
            seated: true,
            team: 0,
            ready: false,
            connected: true,
        });
        Outgoing::new(message, None, &members, Some(&Blindfold))
    }

    #[test]
    fn a_secret_reaches_only_its_owner_and_the_log() {
        let outgoing = sent(event(Change::Play(link(77))));
        assert!(outgoing.log_line().unwrap().contains("77"));
        let knows = |member| outgoing.json_for(member).map(|json| json.contains("77"));
        assert_eq!([PLAYER, RIVAL, STRANGER].map(knows), [Some(true), Some(false), None]);

        let signal = Signal::Select(Some(TileId(77)));
        let outgoing = sent(ServerMessage::Signal { from: PLAYER, signal });
        assert_eq!([PLAYER, RIVAL].map(|it| outgoing.message_for(it).is_some()), [true, false]);
    }

    #[test]
    fn what_all_may_see_is_written_once_for_them_and_the_log() {
        let outgoing = sent(event(Change::Host(PLAYER)));
        let [first, second] = [PLAYER, RIVAL].map(|it| outgoing.json_for(it).unwrap());
        assert_eq!(first.as_ptr(), second.as_ptr());
        assert!(first.as_bytes().as_ptr_range().contains(&outgoing.log_line().unwrap().as_ptr()));
    }
}
