//! How rounds begin, are played and end, and what an outage does to their clocks.

use sanpan_grid::Millis;

use super::seat::last_step;
use super::stored::LogEntry;
use super::{Contest, ContestPhase};
use crate::round::{COUNTDOWN, RESUME_COUNTDOWN, Step};
use crate::state::Change;
use crate::{Intent, MemberId, Refusal};

/// How long the rules of a game show before its first round.
const LESSON: Millis = Millis::from_secs(10);
/// How long the ranking shows between two rounds.
pub(super) const BREAK: Millis = Millis::from_secs(15);

enum Due {
    Seat(MemberId),
    Phase,
    Scoreboards,
}

impl Contest {
    /// Tells the contest the time in Unix seconds, so that an open contest can close when it is
    /// due.
    pub fn set_date(&mut self, date: u64) {
        self.date = date;
        if self.is_closed() && self.stored.phase != ContestPhase::Over && self.due_times.is_empty()
        {
            self.set_phase(ContestPhase::Over);
        }
    }

    /// Whether it is too late to begin a round.
    pub(super) fn is_closed(&self) -> bool {
        self.stored.phase == ContestPhase::Over
            || self.stored.closes.is_some_and(|at| self.date >= at)
    }

    /// When [`advance`](Self::advance) will next have something to do.
    pub fn next_due(&self) -> Option<Millis> {
        self.first_due().map(|(at, _)| at.max(self.now))
    }

    fn first_due(&self) -> Option<(Millis, Due)> {
        let phase = match self.stored.phase {
            ContestPhase::Playing { ends_at, .. } => Some(ends_at),
            ContestPhase::Between { next_at, .. } => next_at,
            ContestPhase::Gathering | ContestPhase::Over => None,
        };
        let seat = self.due_times.first().map(|&(at, member)| (at, Due::Seat(member)));
        let all = [
            seat,
            phase.map(|at| (at, Due::Phase)),
            self.scoreboards_at.map(|at| (at, Due::Scoreboards)),
        ];
        all.into_iter().flatten().min_by_key(|(at, _)| *at)
    }

    /// Lets time pass until `now`. Each thing that falls due happens at its own moment.
    pub fn advance(&mut self, now: Millis) {
        while let Some((at, due)) = self.first_due().filter(|(at, _)| *at <= now) {
            self.now = self.now.max(at);
            match (due, self.stored.phase) {
                (Due::Seat(member), _) => {
                    if self.advance_seat(member).is_err() {
                        self.due_times.remove(&(at, member));
                    }
                }
                (Due::Phase, ContestPhase::Between { round, .. }) => self.start_round(round + 1),
                (Due::Phase, _) => self.end_round(),
                (Due::Scoreboards, _) => self.send_scoreboards(),
            }
        }
        self.now = self.now.max(now);
    }

    fn advance_seat(&mut self, member: MemberId) -> Result<(), Refusal> {
        let (attempt, round) = self.stored.seat(member)?.playing().ok_or(Refusal::NotPlaying)?;
        if self.now < attempt.ends_at {
            self.play(member, &round.step_due(self.now), None, None)
        } else {
            self.conclude(member, true)
        }
    }

    pub(super) fn make_move(
        &mut self,
        member: MemberId,
        seq: u32,
        intent: Intent,
    ) -> Result<(), Refusal> {
        let (_, round) = self.stored.seat(member)?.playing().ok_or(Refusal::NotPlaying)?;
        let step = round.judge(member, &intent, self.now, &mut self.rng)?;
        self.play(member, &step, Some(seq), Some(intent))
    }

    fn play(
        &mut self,
        member: MemberId,
        step: &Step,
        ack: Option<u32>,
        intent: Option<Intent>,
    ) -> Result<(), Refusal> {
        self.emit(member, Change::Play(step.clone()), ack, intent)?;
        let (_, round) = self.stored.seat(member)?.playing().ok_or(Refusal::NotPlaying)?;
        if let Some(next) = round.consequence(step, &mut self.rng) {
            return self.play(member, &next, None, None);
        }
        self.conclude(member, false)?;
        if self.due_times.is_empty() && matches!(self.stored.phase, ContestPhase::Playing { .. }) {
            self.end_round();
        }
        Ok(())
    }

    /// Ends `member`'s attempt if they have finished, or if it `is_over` anyway.
    fn conclude(&mut self, member: MemberId, is_over: bool) -> Result<(), Refusal> {
        let (_, round) = self.stored.seat(member)?.playing().ok_or(Refusal::NotPlaying)?;
        if let Some(step) = last_step(round, self.now, is_over) {
            self.emit(member, Change::Play(step), None, None)?;
            self.send_scoreboard(member);
        }
        Ok(())
    }

    pub(super) fn set_phase(&mut self, phase: ContestPhase) {
        self.stored.phase = phase;
        self.note_change();
    }

    /// Notes a change that the log does not carry. It needs a checkpoint, and new scoreboards at
    /// once.
    pub(super) fn note_change(&mut self) {
        self.stored.at = self.now;
        self.needs_checkpoint = true;
        self.scoreboards_at = Some(self.now);
    }

    /// When `round` would be played if it were started now.
    fn times_of(&self, round: usize) -> [Millis; 2] {
        let (earlier, later) = self.stored.rounds.split_at(round);
        let is_known = earlier.iter().any(|it| it.settings.game() == later[0].settings.game());
        let starts_at = self.now + COUNTDOWN + if is_known { Millis::ZERO } else { LESSON };
        [starts_at, starts_at + later[0].limit]
    }

    pub(super) fn start_round(&mut self, round: usize) {
        let [starts_at, ends_at] = self.times_of(round);
        self.set_phase(ContestPhase::Playing { round, starts_at, ends_at });
        for member in self.stored.players().map(|seat| seat.member).collect::<Vec<_>>() {
            self.join_round(member);
        }
    }

    /// Deals `member` into the round that is on, if they are there and have not played it.
    pub(super) fn join_round(&mut self, member: MemberId) {
        let ContestPhase::Playing { round, starts_at, ends_at } = self.stored.phase else { return };
        let is_waiting = |seat: &&super::Seat| {
            seat.is_named && seat.is_connected && seat.attempt(round).is_none()
        };
        let between = [starts_at.max(self.now + COUNTDOWN), ends_at];
        if self.stored.seat(member).ok().as_ref().is_some_and(is_waiting) && between[0] < ends_at {
            self.log(&LogEntry::Began { member, round, at: self.now, between }).ok();
        }
    }

    /// Starts a player's next round of an open contest.
    pub(super) fn start_own_round(&mut self, member: MemberId) -> Result<(), Refusal> {
        let seat = self.stored.seat(member)?;
        let round = seat.attempts.len();
        match self.stored.closes {
            None => Err(Refusal::NotHost),
            _ if !seat.is_named => Err(Refusal::NotReady),
            _ if seat.playing().is_some() => Err(Refusal::MatchRunning),
            _ if self.is_closed() || round == self.stored.rounds.len() => Err(Refusal::ContestOver),
            _ => {
                self.log(&LogEntry::Began {
                    member,
                    round,
                    at: self.now,
                    between: self.times_of(round),
                })?;
                self.send_scoreboard(member);
                Ok(())
            }
        }
    }

    /// Ends every attempt that is under way, and goes on to the break or to the end.
    pub(super) fn end_round(&mut self) {
        self.set_phase(match self.stored.phase {
            ContestPhase::Playing { round, .. } if round + 1 < self.stored.rounds.len() => {
                ContestPhase::Between { round, next_at: Some(self.now + BREAK) }
            }
            _ => ContestPhase::Over,
        });
        for (_, member) in self.due_times.clone() {
            self.conclude(member, true).ok();
        }
    }

    /// Says that members could not play from the last change until `now`. That time counts against
    /// no one, and play goes on after a countdown.
    pub fn excuse_outage(&mut self, now: Millis) {
        let last = self.stored.at;
        self.now = self.now.max(now);
        let resumes = self.now + RESUME_COUNTDOWN;
        // For play that was to start at `starts_at`: when it goes on, and how much later it ends.
        let delay = |starts_at: Millis| {
            (starts_at.max(resumes), starts_at.max(resumes) - starts_at.max(last))
        };
        for (_, member) in self.due_times.clone() {
            if let Some((_, round)) = self.stored.seat(member).ok().and_then(super::Seat::playing) {
                let (starts_at, by) = delay(round.starts_at());
                self.emit(member, Change::Play(round.postpone(by, starts_at)), None, None).ok();
            }
        }
        match self.stored.phase {
            ContestPhase::Playing { round, starts_at, ends_at } => {
                let (starts_at, by) = delay(starts_at);
                self.set_phase(ContestPhase::Playing { round, starts_at, ends_at: ends_at + by });
            }
            ContestPhase::Between { round, next_at: Some(_) } => {
                self.set_phase(ContestPhase::Between { round, next_at: Some(self.now + BREAK) });
            }
            _ => self.schedule_scoreboards(),
        }
    }
}
