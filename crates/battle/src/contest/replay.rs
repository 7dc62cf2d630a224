//! A player's round as the host is sent it, and how that becomes a recording.

use sanpan_grid::{Millis, Rng};
use serde::{Deserialize, Serialize};

use super::plan::Dealt;
use super::seat::{Recorded, Seat, last_step};
use crate::round::Step;
use crate::state::Change;
use crate::{Event, IdentityHash, MemberId, Nickname, RoomCode, RoomState};

/// One player's moves in one round of a contest, with the deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptRecord {
    pub(super) code: RoomCode,
    pub(super) member: MemberId,
    pub(super) name: Nickname,
    pub(super) dealt: Dealt,
    pub(super) moves: String,
    pub(super) played: Millis,
}

impl AttemptRecord {
    /// Plays the moves again, and gives the room at the start and each event after it.
    pub(crate) fn events(&self) -> Option<(MemberId, RoomState, Vec<Event>)> {
        let mut seat =
            Seat::new(self.code, self.member, IdentityHash::from_bytes([0; 16]), self.name.clone());
        seat.begin(0, &self.dealt, Millis::ZERO, [Millis::ZERO, self.dealt.limit]).ok()?;
        let mut start = seat.room.clone();
        start.round.as_mut()?.hide_from(self.member);
        let mut events = Vec::new();
        let moves = self
            .moves
            .lines()
            .map(|line| serde_json::from_str(line).map(|(at, it)| (at, Some(it))));
        for line in moves.chain([Ok((self.played, None))]) {
            let (at, recorded): (Millis, _) = line.ok()?;
            while let Some(due) = seat.room.running()?.next_due().filter(|&due| due <= at) {
                let step = seat.room.running()?.step_due(due);
                // A race whose time is up stays due, so this loop would never end. Only a damaged
                // record gets that far, and the bound on the events stops it.
                (events.len() < self.moves.len() + 2).then_some(())?;
                events.push(play(&mut seat, step, due)?);
            }
            let round = seat.room.running()?;
            let step = match recorded {
                Some(Recorded::Asked(intent)) => {
                    round.judge(self.member, &intent, at, &mut Rng::new(0)).ok()?
                }
                Some(Recorded::Made(step)) => step,
                None => last_step(round, at, true)?,
            };
            events.push(play(&mut seat, step, at)?);
        }
        Some((self.member, start, events))
    }
}

fn play(seat: &mut Seat, step: Step, at: Millis) -> Option<Event> {
    let event = seat.event(Change::Play(step), at, None);
    seat.room.apply(&event, &mut Vec::new()).ok().map(|()| event)
}
