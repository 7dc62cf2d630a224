//! Who leads a race, when it is over, and who won.

use std::cmp::Reverse;

use sanpan_grid::Millis;

use super::{Race, RaceResult, Racer};
use crate::round::team_rank;
use crate::{Knockout, Mode, Placing, Summary, Verdict, Who};

impl Race {
    pub(super) fn finish_time(&self, racer: &Racer) -> Option<Millis> {
        let last = self.players.iter().map(|it| it.reached_at).max();
        let time = if self.mode == Mode::Coop { last } else { Some(racer.reached_at) };
        time.filter(|_| self.has_finished(racer))
    }

    /// Lower is better: finishers by their time, then the rest by progress, and leavers last.
    fn ranking_key(&self, racer: &Racer) -> (bool, Reverse<u32>, Millis) {
        let progress = if self.has_finished(racer) { u32::MAX } else { racer.tally.progress };
        (racer.has_left, Reverse(progress), racer.reached_at)
    }

    /// The place from 1 of `racer`'s side, going by each side's best player.
    pub(super) fn rank(&self, racer: &Racer) -> u8 {
        team_rank(&self.players, racer.team, |it| it.team, |it| self.ranking_key(it))
    }

    pub(super) fn is_decided(&self) -> bool {
        let mut staying = self.players.iter().filter(|racer| !racer.has_left);
        let people = staying.clone().filter(|racer| matches!(racer.who, Who::Person(_)));
        // Once every person has finished, the race ends without waiting for bots.
        let have_people_finished =
            people.clone().next().is_some() && people.clone().all(|it| self.has_finished(it));
        let team = staying.clone().next().map(|racer| racer.team);
        self.is_time_up
            || have_people_finished
            || !self.players.iter().any(|racer| self.is_racing(racer))
            || (self.mode != Mode::Coop
                && self.players.len() > 1
                && staying.all(|racer| Some(racer.team) == team))
    }

    pub(super) fn ranking(&self, now: Millis) -> Summary {
        let mut order: Vec<&Racer> = self.players.iter().collect();
        order.sort_by_key(|racer| {
            (self.rank(racer), self.ranking_key(racer), Reverse(racer.tally.progress))
        });
        if self.mode == Mode::Coop {
            order.sort_by_key(|racer| Reverse(racer.tally.progress));
        }
        let is_tied =
            |racer: &Racer| order.iter().any(|it| it.team != racer.team && self.rank(it) == 1);
        let placing = |racer: &&Racer| Placing {
            member: racer.member,
            who: racer.who.clone(),
            team: racer.team,
            rank: self.rank(racer),
            verdict: match self.mode {
                Mode::Coop if self.has_finished(racer) => Verdict::Won,
                _ if self.mode == Mode::Coop || self.rank(racer) > 1 => Verdict::Lost,
                _ if is_tied(racer) => Verdict::Draw,
                _ => Verdict::Won,
            },
            tiles_left: 0,
            pairs: 0,
            best_combo: 0,
            out: match self.mode {
                _ if racer.has_left => Some(Knockout::Left),
                Mode::Coop if self.is_time_up => Some(Knockout::TimedOut),
                _ => None,
            },
            race: Some(RaceResult {
                rules: self.rules,
                tally: racer.tally,
                finished: self.finish_time(racer),
                moves: racer.moves,
            }),
            rating: None,
        };
        let standings = order.iter().map(placing).collect();
        Summary { mode: self.mode, duration: self.elapsed(now), standings }
    }
}
