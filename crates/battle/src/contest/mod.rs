//! Contests: up to 200 players, each alone on the same deals, and a scoreboard.
//!
//! A move costs the same however many play, since only its own player hears of it. The ranking is
//! worked out once a second, and a player is sent a few lines of it.

mod orders;
mod plan;
mod ranking;
mod replay;
mod rounds;
mod scoreboard;
mod seat;
mod stored;

use std::collections::BTreeSet;

use sanpan_grid::{Millis, Rng};

pub use self::plan::{GivenBoard, Order, RoundPlan};
pub use self::replay::AttemptRecord;
pub use self::scoreboard::{ContestPhase, ResultRow, Results, Score, ScoreLine, Scoreboard};
use self::seat::{HOST, Seat};
use self::stored::{LogEntry, Stored};
use crate::intent::take_number;
use crate::race::Key;
use crate::state::Change;
use crate::{
    Destination, Entry, IdentityHash, Intent, Member, MemberId, Nickname, Outgoing, Refusal,
    RoomCode, ServerMessage, Snapshot, Visitor, Who,
};

/// The most entries between checkpoints, which bounds the work of restoring a contest.
const CHECKPOINT_INTERVAL: u64 = 100_000;

/// A contest, as a server runs it. A server drives it with the same calls as a
/// [`Room`](crate::Room).
#[derive(Debug)]
pub struct Contest {
    stored: Stored,
    needs_checkpoint: bool,
    is_deleted: bool,
    rng: Rng,
    key: Key,
    now: Millis,
    /// The time in Unix seconds.
    date: u64,

    /// For each seat that is playing, when its next timer runs out.
    due_times: BTreeSet<(Millis, MemberId)>,
    /// The ranking as it was last worked out, and when that was.
    ranking: (Vec<ScoreLine>, Millis),
    /// When the next scoreboards are sent, if anything has changed since the last.
    scoreboards_at: Option<Millis>,
    outgoing: Vec<Outgoing>,
}

impl Contest {
    /// The format that it is stored in, among those of [rooms](crate::Checkpoint::FORMAT).
    pub const FORMAT: u32 = 2;
    /// The most players.
    pub const MAX_PLAYERS: usize = 200;
    /// The most days for which a contest may be open.
    pub const MAX_DAYS: u8 = 30;
    /// For how many days a server keeps a contest after it was opened, or after an open one closes.
    pub const KEPT_DAYS: u64 = 30;

    /// A contest without rounds, whose deals are drawn from `entropy`. The first to enter is its host.
    pub fn new(code: RoomCode, entropy: [u8; 16]) -> Self {
        Self::with_stored(Stored::new(code), entropy)
    }

    fn with_stored(stored: Stored, entropy: [u8; 16]) -> Self {
        let key = Key::from_bytes(entropy);
        let due_times =
            stored.seats.iter().filter_map(|seat| Some((seat.next_due()?, seat.member)));
        Self {
            now: stored.at,
            due_times: due_times.collect(),
            stored,
            needs_checkpoint: false,
            is_deleted: false,
            // No round has this number, so the generator shares no key with a round's secret.
            rng: key.of_round(u64::MAX / 4).generator(),
            key,
            date: 0,
            ranking: Default::default(),
            scoreboards_at: None,
            outgoing: Vec::new(),
        }
    }

    /// Whether this is the checkpoint of a contest, and not that of a room.
    pub fn is_stored_in(checkpoint: &str) -> bool {
        checkpoint.starts_with(r#"{"contest":"#)
    }

    /// The contest as it was after the `log`, with everyone disconnected and any round counting down
    /// to go on.
    pub fn restore(checkpoint: &str, log: &str, entropy: [u8; 16]) -> Result<Self, Refusal> {
        let mut stored: Stored = serde_json::from_str(checkpoint).or(Err(Refusal::Malformed))?;
        for line in log.lines() {
            stored.apply(&serde_json::from_str(line).or(Err(Refusal::Malformed))?)?;
        }
        let mut contest = Self::with_stored(stored, entropy);
        contest.excuse_outage(contest.now);
        contest.rank();
        Ok(contest)
    }

    /// The contest's time at its last change.
    pub fn time(&self) -> Millis {
        self.stored.at
    }

    /// The number of lines ever logged.
    pub fn last_event(&self) -> u64 {
        self.stored.entries
    }

    /// Until when it must be kept, in Unix seconds.
    pub fn kept_until(&self) -> u64 {
        self.stored.kept_until
    }

    /// Whether the host has deleted it.
    pub fn is_deserted(&self) -> bool {
        self.is_deleted
    }

    /// Whether nobody is connected and no clock runs, so that it need not stay in memory.
    pub fn is_idle(&self) -> bool {
        self.next_due().is_none() && !self.stored.seats.iter().any(|seat| seat.is_connected)
    }

    /// The member that `identity` is, if it has a place here.
    pub fn member_of(&self, identity: IdentityHash) -> Option<MemberId> {
        self.stored.seats.iter().find(|seat| seat.identity == identity).map(|seat| seat.member)
    }

    /// What there is to store and to send, in order, since this was last asked.
    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    /// A checkpoint as JSON, if one must be stored together with the messages just taken.
    pub fn take_checkpoint(&mut self) -> Option<String> {
        std::mem::take(&mut self.needs_checkpoint)
            .then(|| serde_json::to_string(&self.stored).unwrap_or_default())
    }

    /// Makes the next [`take_checkpoint`](Self::take_checkpoint) give one.
    pub fn request_checkpoint(&mut self) {
        self.needs_checkpoint = true;
    }

    /// Lets `visitor` in, or back to their place. They play once they have confirmed a name.
    pub fn admit(
        &mut self,
        visitor: impl Into<Visitor>,
        entry: &Entry,
        now: Millis,
    ) -> Result<MemberId, Refusal> {
        let visitor: Visitor = visitor.into();
        self.advance(now);
        let you = match self.member_of(visitor.identity) {
            _ if !visitor.has_races => return Err(Refusal::WrongVersion),
            Some(member) => member,
            None => self.add_seat(visitor.identity, entry)?,
        };
        self.stored.seat_mut(you)?.is_connected = true;
        self.schedule_scoreboards();
        self.join_round(you);
        let seat = self.stored.seat(you)?;
        let contest = Some(self.scoreboard(seat));
        let snapshot = Snapshot {
            ticket: entry.ticket,
            you,
            seq: seat.seq,
            now: self.now,
            room: seat.room.clone(),
            contest,
        };
        self.send(you, ServerMessage::Entered(snapshot.into()));
        Ok(you)
    }

    fn add_seat(&mut self, identity: IdentityHash, entry: &Entry) -> Result<MemberId, Refusal> {
        let stored = &self.stored;
        match entry.door {
            Destination::Contest if stored.last_member == 0 => self.needs_checkpoint = true,
            _ if stored.banned.contains(&identity) => return Err(Refusal::Removed),
            Destination::Join(_) if stored.title.is_some() && !self.is_deleted => {
                self.free_a_seat()?;
            }
            _ => return Err(Refusal::NoSuchRoom),
        }
        let member = MemberId(self.stored.last_member + 1);
        self.log(&LogEntry::Came { member, identity, name: entry.name.clone() }).map(|()| member)
    }

    /// Checks that a newcomer may enter. In a full contest, they take the seat of someone who has
    /// disconnected without confirming a name.
    fn free_a_seat(&mut self) -> Result<(), Refusal> {
        let players = &self.stored.seats[1..];
        if self.is_closed() {
            Err(Refusal::ContestOver)
        } else if self.stored.is_locked {
            Err(Refusal::Locked)
        } else if players.len() < Self::MAX_PLAYERS {
            Ok(())
        } else {
            let unnamed = players.iter().find(|seat| !seat.is_named && !seat.is_connected);
            self.log(&LogEntry::Went(unnamed.ok_or(Refusal::ContestFull)?.member))
        }
    }

    /// Notes that `member`'s connection is gone. Their place is kept, and their clock runs on.
    pub fn disconnect(&mut self, member: MemberId, now: Millis) {
        self.advance(now);
        if let Ok(seat) = self.stored.seat_mut(member) {
            seat.is_connected = false;
            self.schedule_scoreboards();
        }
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
        let Ok(seat) = self.stored.seat_mut(member) else { return };
        let Some(in_order) = take_number(&mut seat.seq, seq) else { return };
        let verdict = in_order.and(read).and_then(|intent| self.carry_out(member, seq, intent));
        if let Err(reason) = verdict {
            self.send(member, ServerMessage::Refused { seq, reason });
        }
    }

    fn carry_out(&mut self, member: MemberId, seq: u32, intent: Intent) -> Result<(), Refusal> {
        match intent {
            _ if intent.is_move() => return self.make_move(member, seq, intent),
            Intent::Order(_) if member != HOST => return Err(Refusal::NotHost),
            Intent::Order(order) => self.follow_order(order)?,
            _ if member == HOST => return Err(Refusal::NotPlaying),
            Intent::Rename(name) => {
                let seat = self.stored.seat(member)?;
                // A name is fixed once its player has begun a round or the host has chosen it.
                // Otherwise a player could put an unchecked name on the ranking that the class
                // sees.
                if seat.is_renamed || !seat.attempts.is_empty() {
                    return Err(Refusal::NameFixed);
                }
                self.set_name(member, name)?;
            }
            Intent::Start => self.start_own_round(member)?,
            _ => return Err(Refusal::NotPlaying),
        }
        // Only an event can acknowledge an action, so one is sent that changes nothing.
        let Ok(seat) = self.stored.seat(member) else { return Ok(()) };
        self.emit(member, Change::Member(seat.as_member()), Some(seq), None)
    }

    fn set_name(&mut self, member: MemberId, name: Nickname) -> Result<(), Refusal> {
        let key = name.comparison_key();
        if self
            .stored
            .players()
            .any(|other| other.member != member && other.name.comparison_key() == key)
        {
            return Err(Refusal::NameTaken);
        }
        let named = Member {
            who: Who::Person(name),
            seated: true,
            ..self.stored.seat(member)?.as_member()
        };
        self.emit(member, Change::Member(named), None, None)?;
        self.join_round(member);
        Ok(())
    }

    fn emit(
        &mut self,
        member: MemberId,
        change: Change,
        ack: Option<u32>,
        intent: Option<Intent>,
    ) -> Result<(), Refusal> {
        let event = self.stored.seat(member)?.event(change, self.now, ack);
        self.log(&LogEntry::Changed { member, event, intent })
    }

    /// Applies `entry`, and has it stored before its member hears of it.
    fn log(&mut self, entry: &LogEntry) -> Result<(), Refusal> {
        let member = entry.member();
        let due =
            |stored: &Stored| Some((stored.seat(member).ok().and_then(Seat::next_due)?, member));
        let before = due(&self.stored);
        let events = self.stored.apply(entry)?;
        before.inspect(|before| _ = self.due_times.remove(before));
        self.due_times.extend(due(&self.stored));
        self.needs_checkpoint |= self.stored.entries.is_multiple_of(CHECKPOINT_INTERVAL);
        self.outgoing.push(Outgoing::for_log(serde_json::to_string(entry).unwrap_or_default()));
        for event in events {
            self.send(member, ServerMessage::Event(event));
        }
        self.schedule_scoreboards();
        Ok(())
    }

    fn send(&mut self, member: MemberId, message: ServerMessage) {
        if let Ok(Seat { room, is_connected: true, .. }) = self.stored.seat(member) {
            let round = room.round.as_deref().map(|round| round as _);
            self.outgoing.push(Outgoing::for_one(message, member, round));
        }
    }
}
