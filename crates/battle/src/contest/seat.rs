//! One member of a contest. Each has a room of their own, with only them in it, so that they are
//! sent nobody else's moves and a client plays in it as in any other.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use super::Score;
use super::plan::Dealt;
use crate::member::Entrant;
use crate::round::{MOST_UNFINISHED, Round, Step, thousandths};
use crate::state::Change;
use crate::{
    Event, IdentityHash, Intent, Member, MemberId, Nickname, Refusal, RoomCode, RoomState,
    Settings, Who,
};

pub(super) const HOST: MemberId = MemberId(1);
/// Moves are recorded up to this many bytes, about 4,000 moves, so that a replay fits in what a
/// server queues for one client.
const LONGEST_RECORD: usize = 96_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) member: MemberId,
    pub(super) identity: IdentityHash,
    pub(super) name: Nickname,
    /// Whether they have confirmed their name, and so play.
    pub(super) is_named: bool,
    /// Whether the host chose that name.
    pub(super) is_renamed: bool,
    /// The number of their last action judged.
    pub(super) seq: u32,
    pub(super) room: RoomState,
    pub(super) attempts: Vec<Attempt>,
    #[serde(skip)]
    pub(super) is_connected: bool,
    /// The index of their line in the ranking, when that was last worked out.
    #[serde(skip)]
    pub(super) line: usize,
}

/// One player's play in one round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub(super) round: usize,
    pub(super) ends_at: Millis,
    /// The time that they had, which for a latecomer is less than the round's `limit`.
    span: Millis,
    limit: Millis,
    /// The progress that the deal gave them, which earns no points.
    head_start: u32,
    pub(super) score: Score,
    /// The time played at their latest event.
    pub(super) played: Millis,
    /// A line of JSON for each [`Recorded`] move.
    pub(super) record: String,
}

/// A move as a replay needs it. A race's outcomes follow from its secret, so its intents are enough.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Recorded {
    Asked(Intent),
    Made(Step),
}

impl Seat {
    pub(super) fn new(
        code: RoomCode,
        member: MemberId,
        identity: IdentityHash,
        name: Nickname,
    ) -> Self {
        let room = RoomState { host: HOST, ..RoomState::new(code, Settings::default()) };
        let mut seat = Self {
            member,
            identity,
            name,
            is_named: false,
            is_renamed: false,
            seq: 0,
            room,
            attempts: Vec::new(),
            is_connected: false,
            line: 0,
        };
        seat.room.members.push(seat.as_member());
        seat
    }

    pub(super) fn as_member(&self) -> Member {
        let who = Who::Person(self.name.clone());
        Member {
            id: self.member,
            who,
            seated: self.is_named,
            team: 0,
            ready: false,
            connected: true,
        }
    }

    /// The attempt that is under way, with its round.
    pub(super) fn playing(&self) -> Option<(&Attempt, &Round)> {
        self.attempts.last().zip(self.room.running())
    }

    pub(super) fn attempt(&self, round: usize) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.round == round)
    }

    /// The points from the rounds before this one.
    pub(super) fn total_before(&self, round: usize) -> u32 {
        self.attempts.iter().filter(|it| it.round < round).map(|it| it.score.points()).sum()
    }

    /// When something will happen by itself on this seat.
    pub(super) fn next_due(&self) -> Option<Millis> {
        let (attempt, round) = self.playing()?;
        Some(round.next_due().map_or(attempt.ends_at, |due| due.min(attempt.ends_at)))
    }

    pub(super) fn event(&self, change: Change, at: Millis, ack: Option<u32>) -> Event {
        Event { n: self.room.n + 1, at, ack: ack.map(|seq| (self.member, seq)), change }
    }

    /// Deals `round`, to be played between these two times, and gives the events that say so.
    pub(super) fn begin(
        &mut self,
        round: usize,
        dealt: &Dealt,
        at: Millis,
        [starts_at, ends_at]: [Millis; 2],
    ) -> Result<Vec<Event>, Refusal> {
        let players = vec![Entrant { member: self.member, who: self.as_member().who, team: 0 }];
        let started = Change::Started { deal: dealt.deal.starting_at(starts_at).into(), players };
        let mut events = Vec::new();
        for change in [Change::Settings(dealt.settings), started] {
            let event = self.event(change, at, None);
            self.room.apply(&event, &mut Vec::new())?;
            events.push(event);
        }
        self.room.round.iter_mut().for_each(|round| round.keep_secret(dealt.secret.clone()));
        self.attempts.push(Attempt {
            round,
            ends_at,
            span: ends_at - starts_at,
            limit: dealt.limit,
            head_start: 0,
            score: Score::default(),
            played: Millis::ZERO,
            record: String::new(),
        });
        Ok(events)
    }

    /// Moves on by one event, which `intent` caused if it is a move.
    pub(super) fn apply(&mut self, event: &Event, intent: Option<&Intent>) -> Result<(), Refusal> {
        self.room.apply(event, &mut Vec::new())?;
        self.seq = event.ack.map_or(self.seq, |(_, seq)| seq);
        match (&event.change, self.attempts.last_mut().zip(self.room.round.as_ref())) {
            (Change::Member(Member { who: Who::Person(name), seated, .. }), _) => {
                self.name = name.clone();
                self.is_named = *seated;
            }
            (Change::Play(step), Some((attempt, round))) => {
                attempt.follow(step, intent, round, event.at);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Attempt {
    fn follow(&mut self, step: &Step, intent: Option<&Intent>, round: &Round, at: Millis) {
        if let Some(by) = step.delay() {
            self.ends_at += by;
            return;
        }
        let progress = round.progress();
        if matches!(step, Step::Race(crate::race::Play::Began { .. })) {
            self.head_start = progress.done;
        }
        let left = (self.ends_at - at).min(self.span);
        self.played = self.span - left;
        let [done, whole] =
            [progress.done, progress.whole].map(|it| it.saturating_sub(self.head_start).into());
        self.score = if progress.is_finished {
            let bonus = thousandths(left.0, self.limit.0);
            Score { share: 1000, bonus, time: Some(self.played), mistakes: progress.mistakes }
        } else {
            Score {
                share: thousandths(done, whole).min(MOST_UNFINISHED),
                mistakes: progress.mistakes,
                ..Score::default()
            }
        };
        let recorded = match (step, intent) {
            (Step::Race(_), Some(intent)) => Recorded::Asked(intent.clone()),
            (Step::Battle(_), _) if round.summary().is_none() => Recorded::Made(step.clone()),
            _ => return,
        };
        if self.record.len() < LONGEST_RECORD {
            self.record += &serde_json::to_string(&(self.played, recorded)).unwrap_or_default();
            self.record.push('\n');
        }
    }
}

/// The step that ends a one-seat round at `at`, if it is finished or `is_over` anyway.
pub(super) fn last_step(round: &Round, at: Millis, is_over: bool) -> Option<Step> {
    let mut step = round.conclusion(at, is_over)?;
    if let Step::Race(crate::race::Play::Ended { mines, .. }) = &mut step {
        // Others may still have this board to play.
        *mines = None;
    }
    if !round.progress().is_finished {
        step.summary_mut()?.standings[0].verdict = crate::Verdict::Lost;
    }
    Some(step)
}
