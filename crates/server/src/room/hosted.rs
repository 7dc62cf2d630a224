//! What a task serves: a room or a contest, behind one set of methods.

use sanpan_battle::{
    Contest, Entry, Event, IdentityHash, Intent, Listing, MemberId, Mode, Outgoing, Refusal, Room,
    RoomCode, Signal, Visitor,
};
use sanpan_grid::Millis;

use crate::store::{Batch, ROOM_LIFE, unix_time};
use crate::text::to_json;

pub(super) enum Hosted {
    Room(Box<Room>),
    Contest(Box<Contest>),
}

/// Defines methods that each call the method of the same name on the room or the contest.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)?;)*) => {$(
        pub(super) fn $name(&mut self, $($argument: $type),*) $(-> $answer)? {
            match self {
                Self::Room(room) => room.$name($($argument),*),
                Self::Contest(contest) => contest.$name($($argument),*),
            }
        }
    )*};
}

impl Hosted {
    delegate! {
        fn member_of(identity: IdentityHash) -> Option<MemberId>;
        fn admit(visitor: Visitor, entry: &Entry, now: Millis) -> Result<MemberId, Refusal>;
        fn act(member: MemberId, seq: u32, intent: Intent, now: Millis);
        fn refuse(member: MemberId, seq: u32, reason: Refusal, now: Millis);
        fn disconnect(member: MemberId, now: Millis);
        fn next_due() -> Option<Millis>;
        fn advance(now: Millis);
        fn excuse_outage(now: Millis);
        fn request_checkpoint();
        fn take_outgoing() -> Vec<Outgoing>;
        fn is_deserted() -> bool;
    }

    pub(super) fn room(mut room: Room, entropy: [u8; 16]) -> Self {
        room.keep_secrets_with(entropy);
        Self::Room(room.into())
    }

    /// What a checkpoint and the log after it hold, unless they are damaged.
    pub(super) fn restore(
        checkpoint: &str,
        log: &str,
        seed: u64,
        entropy: [u8; 16],
    ) -> Option<Self> {
        if Contest::is_stored_in(checkpoint) {
            return Some(Self::Contest(Contest::restore(checkpoint, log, entropy).ok()?.into()));
        }
        let events: Vec<Event> =
            log.lines().map(serde_json::from_str).collect::<Result<_, _>>().ok()?;
        let room = Room::restore(serde_json::from_str(checkpoint).ok()?, &events, seed).ok()?;
        Some(Self::room(room, entropy))
    }

    /// Its own time at its last change.
    pub(super) fn time(&self) -> Millis {
        match self {
            Self::Room(room) => room.state().time(),
            Self::Contest(contest) => contest.time(),
        }
    }

    pub(super) fn update_date(&mut self) {
        if let Self::Contest(contest) = self {
            contest.set_date(unix_time() as u64);
        }
    }

    pub(super) fn signal(&mut self, from: MemberId, signal: Signal, now: Millis) {
        if let Self::Room(room) = self {
            room.signal(from, signal, now);
        }
    }

    /// A player of a contest keeps their place and their results.
    pub(super) fn leave(&mut self, member: MemberId, now: Millis) {
        match self {
            Self::Room(room) => room.leave(member, now),
            Self::Contest(contest) => contest.disconnect(member, now),
        }
    }

    /// A room's code and its line in the public list. A contest is never listed.
    pub(super) fn listing(&self) -> Option<(RoomCode, Option<Listing>)> {
        if let Self::Room(room) = self { Some((room.state().code(), room.listing())) } else { None }
    }

    /// Whether its members are sent something after an outage, even if nothing else happens.
    pub(super) fn sends_after_outage(&self) -> bool {
        if let Self::Room(room) = self { room.state().is_playing() } else { true }
    }

    /// Whether it is a room whose players have a board each.
    pub(super) fn has_rivals(&self) -> bool {
        matches!(self, Self::Room(room) if room.state().mode() != Mode::Coop)
    }

    /// Whether it may wait in the database until someone comes for it.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self, Self::Contest(contest) if contest.is_idle())
    }

    /// A batch with the checkpoint, if one is due.
    pub(super) fn take_batch(&mut self) -> Batch {
        let now = unix_time();
        let closes = self.is_deserted();
        let (last_event, checkpoint, touched) = match self {
            Self::Room(room) => {
                let last_event = room.state().last_event();
                (last_event, room.take_checkpoint().map(|it| (to_json(it), it.format())), now)
            }
            Self::Contest(contest) => {
                let checkpoint = contest.take_checkpoint().map(|json| (json, Contest::FORMAT));
                (contest.last_event(), checkpoint, now.max(contest.kept_until() as i64 - ROOM_LIFE))
            }
        };
        let (checkpoint, format) = checkpoint.unzip();
        let format = format.unwrap_or_default().into();
        Batch {
            now,
            touched,
            last_event: last_event as i64,
            checkpoint,
            format,
            closes,
            ..Batch::default()
        }
    }
}
