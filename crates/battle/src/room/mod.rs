//! The authority over one room: it judges what members ask, and says what happened as events.

mod lobby;
mod outgoing;
mod timers;

use sanpan_grid::{Millis, Rng};
use serde::{Deserialize, Serialize};

pub use self::outgoing::{MatchRecord, Outgoing};
use crate::intent::take_number;
use crate::json::is_default;
use crate::race::Key;
use crate::round::{Bot, Step};
use crate::state::Change;
use crate::{
    Departure, Destination, Entry, Event, IdentityHash, Intent, Listing, Member, MemberId,
    PROTOCOL_VERSION, PROTOCOL_WITH_RACES, QUICK_WAIT, Rating, Refusal, RoomCode, RoomState,
    ServerMessage, Settings, Signal, Snapshot, Who,
};

/// The most people and bots in a room, watchers included.
const MAX_MEMBERS: usize = 64;
/// The most events between checkpoints, which bounds the work of restoring a room.
const CHECKPOINT_INTERVAL: u64 = 256;
const EMOTE_GAP: Millis = Millis(700);

/// What a server knows of someone who asks to enter.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    pub(crate) identity: IdentityHash,
    pub(crate) has_races: bool,
    rating: Option<Rating>,
}

impl Visitor {
    /// Someone whose connection speaks this `version`. A quick match counts towards their `rating`.
    pub fn new(identity: IdentityHash, version: u32, rating: Option<Rating>) -> Self {
        Self { identity, has_races: version > PROTOCOL_VERSION, rating }
    }
}

impl From<IdentityHash> for Visitor {
    /// Someone with the newest version and no rating.
    fn from(identity: IdentityHash) -> Self {
        Self::new(identity, PROTOCOL_WITH_RACES, None)
    }
}

/// What the room knows of a person and tells nobody.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Guest {
    identity: IdentityHash,
    member: MemberId,
    /// The number of their last action judged.
    seq: u32,
    /// Whether their latest connection could play a race.
    #[serde(default, skip_serializing_if = "is_default")]
    has_races: bool,
    #[serde(skip)]
    absent_since: Option<Millis>,
    #[serde(skip)]
    quiet_until: Millis,
}

/// All of a room that is stored. With the events that follow it, it gives the room back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(crate) state: RoomState,
    guests: Vec<Guest>,
    /// The people who began the match, including any who have left since.
    entrants: Vec<(IdentityHash, MemberId)>,
    banned: Vec<IdentityHash>,
    last_member: u32,
    /// The ratings of those who came for a quick match. They are kept until that match has been
    /// played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<(MemberId, Rating)>,
}

impl Checkpoint {
    /// The newest format of a stored room. A server takes up rooms of this format and of earlier ones.
    pub const FORMAT: u32 = 2;

    /// The lowest format that can hold this checkpoint and the events after it. Storing that one
    /// lets an older server restore as many rooms as possible.
    pub fn format(&self) -> u32 {
        if self.state.settings.race.is_some() { 2 } else { 1 }
    }
}

/// A room. Each call takes the room's time, which starts at zero; a time that is past means now.
#[derive(Debug)]
pub struct Room {
    stored: Checkpoint,
    /// Set whenever `stored` gains something that events do not carry.
    needs_checkpoint: bool,
    bots: Vec<Bot>,
    rng: Rng,
    /// What the secrets of races are drawn from.
    key: Key,
    now: Millis,
    /// The action being judged; the first event it causes acknowledges it.
    ack: Option<(MemberId, u32)>,
    outgoing: Vec<Outgoing>,
}

impl Room {
    /// An empty room. The first to enter is its host.
    pub fn new(code: RoomCode, settings: Settings, seed: u64) -> Self {
        let state = RoomState::new(code, settings.with_game(settings.game()));
        let (guests, entrants, banned, ratings) = Default::default();
        let stored = Checkpoint { state, guests, entrants, banned, last_member: 0, ratings };
        Self::with_checkpoint(stored, seed)
    }

    /// Draws the secrets of races from these random bytes. Otherwise they follow from the room's
    /// seed, which players could work out.
    pub fn keep_secrets_with(&mut self, entropy: [u8; 16]) {
        self.key = Key::from_bytes(entropy);
    }

    fn with_checkpoint(stored: Checkpoint, seed: u64) -> Self {
        let now = stored.state.at;
        let rng = Rng::new(seed);
        let (bots, outgoing) = Default::default();
        let key = Key::from_seed(seed);
        Self { stored, needs_checkpoint: true, bots, rng, key, now, ack: None, outgoing }
    }

    /// The room as it was after `events`, with everyone disconnected and any match counting down
    /// to go on. Its time resumes from that of the last event.
    pub fn restore(mut stored: Checkpoint, events: &[Event], seed: u64) -> Result<Self, Refusal> {
        for event in events {
            stored.state.apply(event, &mut Vec::new())?;
            if let Some((member, seq)) = event.ack
                && let Some(guest) = stored.guests.iter_mut().find(|guest| guest.member == member)
            {
                guest.seq = seq;
            }
        }
        let mut room = Self::with_checkpoint(stored, seed);
        room.excuse_outage(room.now);
        for member in room.stored.guests.iter().map(|guest| guest.member).collect::<Vec<_>>() {
            room.set_connected(member, false);
        }
        Ok(room)
    }

    /// The whole room. It holds the secret of any race that is on, so it is not for sending.
    pub fn state(&self) -> &RoomState {
        &self.stored.state
    }

    /// The member that `identity` is, if it has a place here.
    pub fn member_of(&self, identity: IdentityHash) -> Option<MemberId> {
        self.stored.guests.iter().find(|guest| guest.identity == identity).map(|it| it.member)
    }

    pub(crate) fn checkpoint(&self) -> &Checkpoint {
        &self.stored
    }

    /// Whether no person is left, so that the room can be forgotten.
    pub fn is_deserted(&self) -> bool {
        self.stored.guests.is_empty()
    }

    /// The room's line in the public list, unless it is private or nobody is connected.
    pub fn listing(&self) -> Option<Listing> {
        let state = self.state();
        let is_attended = self.stored.guests.iter().any(|guest| guest.absent_since.is_none());
        let Who::Person(host) = &state.member(state.host)?.who else { return None };
        (state.settings.public && is_attended).then(|| Listing {
            code: state.code,
            host: host.clone(),
            settings: state.settings,
            seated: self.seats_taken() as u8,
            playing: state.running().is_some(),
            quick: state.gathering.is_some(),
        })
    }

    /// What there is to store and to send, in order, since this was last asked.
    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    /// A checkpoint, if one must be stored together with the messages just taken.
    pub fn take_checkpoint(&mut self) -> Option<&Checkpoint> {
        std::mem::take(&mut self.needs_checkpoint).then_some(&self.stored)
    }

    /// Makes the next [`take_checkpoint`](Self::take_checkpoint) give one.
    pub fn request_checkpoint(&mut self) {
        self.needs_checkpoint = true;
    }

    /// Lets `visitor` in, or back to their place. The outgoing messages end with their snapshot, and
    /// only what follows that is meant for them.
    pub fn admit(
        &mut self,
        visitor: impl Into<Visitor>,
        entry: &Entry,
        now: Millis,
    ) -> Result<MemberId, Refusal> {
        let visitor = visitor.into();
        self.advance(now);
        let is_unplayable = self.state().settings.race.is_some() && !visitor.has_races;
        let (you, seq) =
            match self.stored.guests.iter_mut().find(|it| it.identity == visitor.identity) {
                Some(_) if is_unplayable => return Err(Refusal::WrongVersion),
                Some(guest) => {
                    self.needs_checkpoint |= guest.has_races != visitor.has_races;
                    guest.has_races = visitor.has_races;
                    (guest.member, guest.seq)
                }
                None => (self.add_guest(visitor, entry)?, 0),
            };
        self.set_connected(you, true);
        self.follow_up();
        let room = self.state().clone();
        let snapshot =
            Snapshot { ticket: entry.ticket, you, seq, now: self.now, room, contest: None };
        self.send(Some(you), ServerMessage::Entered(Box::new(snapshot)));
        Ok(you)
    }

    fn add_guest(&mut self, visitor: Visitor, entry: &Entry) -> Result<MemberId, Refusal> {
        let Visitor { identity, has_races, rating } = visitor;
        let is_quick = entry.door.quick_game().is_some();
        let is_first = self.stored.last_member == 0;
        let is_gathering = self.state().gathering.is_some() && self.has_free_seat();
        match entry.door {
            _ if self.stored.banned.contains(&identity) => return Err(Refusal::Removed),
            _ if self.is_deserted() && !is_first => return Err(Refusal::NoSuchRoom),
            Destination::Resume(_) => return Err(Refusal::NoSuchRoom),
            _ if self.state().settings.race.is_some() && !has_races => {
                return Err(Refusal::WrongVersion);
            }
            _ if is_quick && !is_first && !is_gathering => return Err(Refusal::MatchRunning),
            _ if self.state().members.len() >= MAX_MEMBERS => return Err(Refusal::RoomFull),
            _ => {}
        }
        let member = self.add_member(Who::Person(entry.name.clone()), !entry.watch, None);
        let (absent_since, quiet_until) = Default::default();
        self.stored.guests.push(Guest {
            identity,
            member,
            seq: 0,
            has_races,
            absent_since,
            quiet_until,
        });
        self.stored.ratings.extend(rating.filter(|_| is_quick).map(|rating| (member, rating)));
        if is_first && is_quick {
            self.emit(Change::Gathering(Some(self.now + QUICK_WAIT)));
        }
        Ok(member)
    }

    /// Notes that `member`'s connection is gone. Their place is kept.
    pub fn disconnect(&mut self, member: MemberId, now: Millis) {
        self.advance(now);
        self.set_connected(member, false);
    }

    /// Gives up `member`'s place.
    pub fn leave(&mut self, member: MemberId, now: Millis) {
        self.advance(now);
        self.dismiss(member, Departure::Left);
        self.follow_up();
    }

    /// Judges `member`'s action number `seq`, unless that was done already.
    pub fn act(&mut self, member: MemberId, seq: u32, intent: Intent, now: Millis) {
        self.answer(member, seq, Ok(intent), now);
    }

    /// Refuses `member`'s action number `seq`, which could not be read, and uses the number up.
    pub fn refuse(&mut self, member: MemberId, seq: u32, reason: Refusal, now: Millis) {
        self.answer(member, seq, Err(reason), now);
    }

    fn answer(&mut self, member: MemberId, seq: u32, read: Result<Intent, Refusal>, now: Millis) {
        self.advance(now);
        let Some(guest) = self.guest_mut(member) else { return };
        let Some(in_order) = take_number(&mut guest.seq, seq) else { return };
        self.ack = Some((member, seq));
        let verdict = in_order.and(read).and_then(|intent| self.carry_out(member, intent));
        self.ack = None;
        if let Err(reason) = verdict {
            self.send(Some(member), ServerMessage::Refused { seq, reason });
        }
    }

    /// Passes a signal on to those who may see it. An emote too soon after the last is dropped.
    pub fn signal(&mut self, from: MemberId, signal: Signal, now: Millis) {
        let Some(guest) = self.guest_mut(from) else { return };
        match signal {
            Signal::Emote(_) if now < guest.quiet_until => return,
            Signal::Emote(_) => guest.quiet_until = now + EMOTE_GAP,
            _ => {}
        }
        self.send(None, ServerMessage::Signal { from, signal });
    }

    fn guest_mut(&mut self, member: MemberId) -> Option<&mut Guest> {
        self.stored.guests.iter_mut().find(|guest| guest.member == member)
    }

    fn set_connected(&mut self, id: MemberId, connected: bool) {
        let now = self.now;
        let Some(guest) = self.guest_mut(id) else { return };
        guest.absent_since = (!connected).then_some(now);
        if let Some(member) = self.state().member(id).filter(|m| m.connected != connected) {
            self.emit(Change::Member(Member { connected, ..member.clone() }));
        }
    }

    fn carry_out(&mut self, member: MemberId, intent: Intent) -> Result<(), Refusal> {
        if intent.is_move() {
            let round = self.stored.state.running().ok_or(Refusal::NotPlaying)?;
            let step = round.judge(member, &intent, self.now, &mut self.rng)?;
            self.play(&step)?;
        } else {
            self.carry_out_in_lobby(member, intent)?;
        }
        self.follow_up();
        Ok(())
    }

    /// Emits `step`, and whatever the round says must follow it.
    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        self.try_emit(Change::Play(step.clone()))?;
        let next = self.stored.state.running().and_then(|it| it.consequence(step, &mut self.rng));
        next.map_or(Ok(()), |next| self.play(&next))
    }

    /// Sends `message` to one member, or else to all.
    fn send(&mut self, to: Option<MemberId>, message: ServerMessage) {
        let state = self.state();
        let round = state.round.as_deref().map(|round| round as _);
        self.outgoing.push(Outgoing::new(message, to, &state.members, round));
    }

    fn try_emit(&mut self, change: Change) -> Result<(), Refusal> {
        let event = Event { n: self.state().n + 1, at: self.now, ack: self.ack, change };
        let mut cues = Vec::new();
        self.stored.state.apply(&event, &mut cues)?;
        if let Some(round) = &self.stored.state.round {
            for bot in &mut self.bots {
                for cue in &cues {
                    round.notify_bot(bot, cue, self.now);
                }
            }
        }
        self.ack = None;
        self.needs_checkpoint |= event.n.is_multiple_of(CHECKPOINT_INTERVAL);
        self.send(None, ServerMessage::Event(event));
        Ok(())
    }

    /// Emits a change that the room has made sure of.
    fn emit(&mut self, change: Change) {
        let result = self.try_emit(change);
        debug_assert_eq!(result, Ok(()));
    }
}
