//! The ranking, and the part of it that each member is told.

use std::cmp::Reverse;

use sanpan_grid::Millis;

use super::seat::{HOST, Seat};
use super::{Contest, ContestPhase, ResultRow, Results, ScoreLine, Scoreboard};
use crate::{MemberId, ServerMessage};

const SCOREBOARD_INTERVAL: Millis = Millis::from_secs(1);
/// A player is told this many lines around their own, and between rounds this many from the top.
const NEIGHBOURS: usize = 3;

/// The place of `total`, counted from 1, among `totals`, which are sorted highest first.
fn place_among(totals: &[u32], total: u32) -> u32 {
    totals.partition_point(|&other| other > total) as u32 + 1
}

impl Contest {
    pub(super) fn schedule_scoreboards(&mut self) {
        self.scoreboards_at.get_or_insert(self.ranking.1 + SCOREBOARD_INTERVAL);
    }

    pub(super) fn send_scoreboards(&mut self) {
        self.rank();
        self.scoreboards_at = None;
        for index in 0..self.stored.seats.len() {
            self.send_scoreboard(self.stored.seats[index].member);
        }
    }

    /// Tells `member` how things stand, by the ranking as it was last worked out.
    pub(super) fn send_scoreboard(&mut self, member: MemberId) {
        if let Some(seat) = self.stored.seat(member).ok().filter(|seat| seat.is_connected) {
            self.send(member, ServerMessage::Contest(self.scoreboard(seat).into()));
        }
    }

    pub(super) fn rank(&mut self) {
        let players = self.stored.players();
        let latest = players.clone().filter_map(|seat| Some(seat.attempts.last()?.round)).max();
        let latest = latest.filter(|_| self.stored.closes.is_none());
        let [before, after] = [latest.unwrap_or(0), usize::MAX].map(|round| {
            let mut totals: Vec<_> = players.clone().map(|seat| seat.total_before(round)).collect();
            totals.sort_unstable_by_key(|&total| Reverse(total));
            totals
        });
        let line = |seat: &Seat| {
            let total = seat.total_before(usize::MAX);
            let place = place_among(&after, total);
            let earlier = latest
                .filter(|&round| round > 0)
                .map(|it| place_among(&before, seat.total_before(it)));
            let attempt = latest.map_or(seat.attempts.last(), |round| seat.attempt(round));
            ScoreLine {
                member: seat.member,
                name: seat.name.clone(),
                place,
                total,
                score: attempt.map(|attempt| attempt.score),
                rise: earlier.map_or(0, |earlier| earlier as i32 - place as i32),
                away: !seat.is_connected,
            }
        };
        let mut lines: Vec<_> = players.map(line).collect();
        lines.sort_by_key(|line| line.place);
        for (index, line) in lines.iter().enumerate() {
            self.stored.seat_mut(line.member).into_iter().for_each(|seat| seat.line = index);
        }
        self.ranking = (lines, self.now);
    }

    /// The phase that `seat` is shown. In an open contest each player goes through the rounds at
    /// their own pace, and so has a phase of their own.
    fn phase_of(&self, seat: &Seat) -> ContestPhase {
        match (seat.playing(), seat.attempts.len()) {
            _ if self.stored.closes.is_none() || seat.member == HOST => self.stored.phase,
            (Some((attempt, round)), _) => ContestPhase::Playing {
                round: attempt.round,
                starts_at: round.starts_at(),
                ends_at: attempt.ends_at,
            },
            (None, played) if self.is_closed() || played == self.stored.rounds.len() => {
                ContestPhase::Over
            }
            (None, 0) => ContestPhase::Gathering,
            (None, played) => ContestPhase::Between { round: played - 1, next_at: None },
        }
    }

    pub(super) fn scoreboard(&self, seat: &Seat) -> Scoreboard {
        let all = &self.ranking.0;
        let phase = self.phase_of(seat);
        let is_ranked = all.get(seat.line).is_some_and(|line| line.member == seat.member);
        let first = seat.line.saturating_sub(1).min(all.len().saturating_sub(NEIGHBOURS));
        let top =
            if matches!(phase, ContestPhase::Playing { .. }) { 0 } else { NEIGHBOURS.min(first) };
        let lines = match seat.member {
            HOST => all.clone(),
            _ if is_ranked => {
                all[..top].iter().chain(all[first..].iter().take(NEIGHBOURS)).cloned().collect()
            }
            _ => Vec::new(),
        };
        Scoreboard {
            title: self.stored.title.clone(),
            rounds: self
                .stored
                .rounds
                .iter()
                .map(|it| (it.settings.game(), it.limit.secs() as u16))
                .collect(),
            phase,
            players: all.len() as u32,
            is_locked: self.stored.is_locked,
            closes: self.stored.closes,
            kept_until: self.stored.kept_until,
            lines,
        }
    }

    pub(super) fn results(&self) -> Results {
        let row = |&ScoreLine { member, ref name, place, total, .. }: &ScoreLine| {
            let seat = self.stored.seat(member).ok()?;
            let scores =
                (0..self.stored.rounds.len()).map(|round| Some(seat.attempt(round)?.score));
            Some(ResultRow { member, name: name.clone(), place, total, scores: scores.collect() })
        };
        Results(self.ranking.0.iter().filter_map(row).collect())
    }
}
