//! All of a contest that is stored: a checkpoint, and a log of what its players did after it.
//!
//! A checkpoint holds every player's moves, so it is large. One is written only when the contest
//! as a whole changes, which is rare.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use super::ContestPhase;
use super::plan::Dealt;
use super::seat::Seat;
use crate::{Event, IdentityHash, Intent, MemberId, Nickname, Refusal, RoomCode, Title};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stored {
    /// This must stay the first field: a contest's checkpoint is told from a room's by its first
    /// key.
    #[serde(rename = "contest")]
    pub(super) code: RoomCode,
    /// The number of entries ever logged, and the time of the last change.
    pub(super) entries: u64,
    pub(super) at: Millis,
    /// There is none until the contest is opened.
    pub(super) title: Option<Title>,
    pub(super) rounds: Vec<Dealt>,
    /// An open contest stays `Gathering` until it closes.
    pub(super) phase: ContestPhase,
    pub(super) closes: Option<u64>,
    pub(super) kept_until: u64,
    pub(super) is_locked: bool,
    /// In the order of their numbers, so the host's is first.
    pub(super) seats: Vec<Seat>,
    pub(super) last_member: u32,
    pub(super) banned: Vec<IdentityHash>,
}

/// A line of the log.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::large_enum_variant, reason = "one is read or written at a time, and none is kept")]
pub(super) enum LogEntry {
    Came {
        member: MemberId,
        identity: IdentityHash,
        name: Nickname,
    },
    /// Someone who never gave their name makes room for another.
    Went(MemberId),
    Began {
        member: MemberId,
        round: usize,
        at: Millis,
        between: [Millis; 2],
    },
    Changed {
        member: MemberId,
        event: Event,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        intent: Option<Intent>,
    },
}

impl LogEntry {
    pub(super) fn member(&self) -> MemberId {
        let (Self::Came { member, .. }
        | Self::Went(member)
        | Self::Began { member, .. }
        | Self::Changed { member, .. }) = self;
        *member
    }
}

impl Stored {
    pub(super) fn new(code: RoomCode) -> Self {
        Self {
            code,
            entries: 0,
            at: Millis::ZERO,
            title: None,
            rounds: Vec::new(),
            phase: ContestPhase::Gathering,
            closes: None,
            kept_until: 0,
            is_locked: false,
            seats: Vec::new(),
            last_member: 0,
            banned: Vec::new(),
        }
    }

    pub(super) fn index_of(&self, member: MemberId) -> Result<usize, Refusal> {
        self.seats.binary_search_by_key(&member, |seat| seat.member).or(Err(Refusal::NoSuchMember))
    }

    pub(super) fn seat(&self, member: MemberId) -> Result<&Seat, Refusal> {
        Ok(&self.seats[self.index_of(member)?])
    }

    pub(super) fn seat_mut(&mut self, member: MemberId) -> Result<&mut Seat, Refusal> {
        let index = self.index_of(member)?;
        Ok(&mut self.seats[index])
    }

    /// Those who have given their names.
    pub(super) fn players(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().filter(|seat| seat.is_named)
    }

    /// Moves on by one entry, and gives the events for its member.
    pub(super) fn apply(&mut self, entry: &LogEntry) -> Result<Vec<Event>, Refusal> {
        let events = match entry {
            LogEntry::Came { member, identity, name } => {
                self.last_member = member.0;
                self.seats.push(Seat::new(self.code, *member, *identity, name.clone()));
                Vec::new()
            }
            LogEntry::Went(member) => {
                self.seats.remove(self.index_of(*member)?);
                Vec::new()
            }
            &LogEntry::Began { member, round, at, between } => {
                let index = self.index_of(member)?;
                let dealt = self.rounds.get(round).ok_or(Refusal::Malformed)?;
                self.seats[index].begin(round, dealt, at, between)?
            }
            LogEntry::Changed { member, event, intent } => {
                self.seat_mut(*member)?.apply(event, intent.as_ref())?;
                vec![event.clone()]
            }
        };
        self.entries += 1;
        self.at = events.last().map_or(self.at, |event| event.at);
        Ok(events)
    }
}
