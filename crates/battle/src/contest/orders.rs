//! What the host's orders do.

use super::rounds::BREAK;
use super::seat::HOST;
use super::{AttemptRecord, Contest, ContestPhase, Order, RoundPlan};
use crate::state::Change;
use crate::{Departure, MemberId, Refusal, ServerMessage, Title};

const DAY: u64 = 24 * 60 * 60;
/// How many removed players a contest remembers.
const MAX_BANNED: usize = 1024;

impl Contest {
    pub(super) fn follow_order(&mut self, order: Order) -> Result<(), Refusal> {
        use ContestPhase::{Between, Gathering, Over, Playing};
        let is_draft = self.stored.title.is_none();
        match (order, self.stored.phase) {
            (Order::AddRound(plan), _) if is_draft => self.add_round(&plan)?,
            (Order::Open { title, days }, _) if is_draft => self.open(title, days)?,
            (Order::Delete, _) => self.delete(),
            _ if is_draft => return Err(Refusal::NotReady),
            (Order::StartRound(_), _) if self.stored.players().next().is_none() => {
                return Err(Refusal::NotReady);
            }
            (Order::StartRound(0), Gathering) if self.stored.closes.is_none() => {
                self.start_round(0);
            }
            (Order::StartRound(next), Between { round, .. }) if next == round + 1 => {
                self.start_round(next);
            }
            (Order::EndRound(asked), Playing { round, .. }) if asked == round => self.end_round(),
            (Order::End, Gathering | Playing { .. } | Between { .. }) => {
                self.stored.phase = Over;
                self.end_round();
            }
            (Order::Pause(waits), Between { round, .. }) => {
                self.set_phase(Between { round, next_at: (!waits).then_some(self.now + BREAK) });
            }
            (Order::Lock(is_locked), _) => {
                self.stored.is_locked = is_locked;
                self.note_change();
            }
            (Order::Rename(member, name), _) if member != HOST => {
                self.set_name(member, name)?;
                self.stored.seat_mut(member)?.is_renamed = true;
                self.note_change();
            }
            (Order::Remove(member), _) if member != HOST => self.remove(member)?,
            (Order::Results, _) => {
                self.rank();
                self.send(HOST, ServerMessage::Results(self.results()));
            }
            (Order::Replay(member, round), _) => {
                self.send(HOST, ServerMessage::Attempt(self.record(member, round)?.into()));
            }
            _ => return Err(Refusal::NoChange),
        }
        Ok(())
    }

    /// A round is dealt when it is added, so that the host hears at once if it cannot be.
    fn add_round(&mut self, plan: &RoundPlan) -> Result<(), Refusal> {
        let count = self.stored.rounds.len();
        if count == RoundPlan::MOST {
            return Err(Refusal::BadRound);
        }
        self.stored.rounds.push(plan.deal(&mut self.rng, self.key.of_round(count as u64))?);
        self.needs_checkpoint = true;
        Ok(())
    }

    fn open(&mut self, title: Title, days: Option<u8>) -> Result<(), Refusal> {
        if self.stored.rounds.is_empty()
            || days.is_some_and(|days| !(1..=Self::MAX_DAYS).contains(&days))
        {
            return Err(Refusal::BadRound);
        }
        self.stored.title = Some(title);
        self.stored.closes = days.map(|days| self.date + u64::from(days) * DAY);
        self.stored.kept_until = self.stored.closes.unwrap_or(self.date) + Self::KEPT_DAYS * DAY;
        self.note_change();
        Ok(())
    }

    fn dismiss(&mut self, member: MemberId, why: Departure) -> Result<(), Refusal> {
        let seat = self.stored.seat(member)?;
        self.send(
            member,
            ServerMessage::Event(seat.event(Change::Left { member, why }, self.now, None)),
        );
        self.due_times.retain(|due| due.1 != member);
        self.stored.seats.remove(self.stored.index_of(member)?);
        self.note_change();
        Ok(())
    }

    fn remove(&mut self, member: MemberId) -> Result<(), Refusal> {
        let seat = self.stored.seat(member)?;
        let was_last = seat.playing().is_some() && self.due_times.len() == 1;
        self.stored.banned.insert(0, seat.identity);
        self.stored.banned.truncate(MAX_BANNED);
        self.dismiss(member, Departure::Removed)?;
        if was_last && self.stored.closes.is_none() {
            self.end_round();
        }
        Ok(())
    }

    /// Dismisses everyone, the host included, with the same reason as a room that has been idle.
    fn delete(&mut self) {
        self.is_deleted = true;
        for member in self.stored.seats.iter().map(|seat| seat.member).collect::<Vec<_>>() {
            self.dismiss(member, Departure::Idle).ok();
        }
    }

    fn record(&self, member: MemberId, round: usize) -> Result<AttemptRecord, Refusal> {
        let seat = self.stored.seat(member)?;
        let attempt = seat.attempt(round).ok_or(Refusal::NotPlaying)?;
        if seat.playing().is_some_and(|(running, _)| running.round == round) {
            return Err(Refusal::MatchRunning);
        }
        Ok(AttemptRecord {
            code: self.stored.code,
            member,
            name: seat.name.clone(),
            dealt: self.stored.rounds[round].clone(),
            moves: attempt.record.clone(),
            played: attempt.played,
        })
    }
}
