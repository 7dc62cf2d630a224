//! Who leads a match, when it is over, and who won.

use std::cmp::Reverse;

use sanpan_grid::Millis;

use super::{Field, Match, Player};
use crate::round::team_rank;
use crate::{Knockout, MemberId, Mode, Placing, Summary, Verdict};

impl Match {
    fn tiles_of(&self, player: &Player) -> usize {
        self.field_of(player.member).map_or(0, Field::tiles_left)
    }

    /// Whether `player` is still in, or was among the last, who all went out together.
    fn is_contender(&self, player: &Player) -> bool {
        player.out.is_none_or(|(why, at)| {
            let outlasted = |other: &Player| other.out.is_none_or(|(_, later)| later > at);
            why == Knockout::TimedOut && !self.players.iter().any(outlasted)
        })
    }

    /// Lower is better.
    fn ranking_key(&self, player: &Player) -> (bool, usize, Millis) {
        (!self.is_contender(player), self.tiles_of(player), player.reached_at)
    }

    /// The place from 1 of `player`'s side, going by each side's best player.
    pub(crate) fn rank(&self, player: &Player) -> u8 {
        team_rank(&self.players, player.team, |it| it.team, |it| self.ranking_key(it))
    }

    /// The opponent of `member` with the fewest tiles, by preference one who is connected.
    pub(crate) fn leading_opponent(&self, member: MemberId) -> Option<MemberId> {
        let team = self.player(member)?.team;
        let opponents = self.players.iter().filter(|other| other.team != team && other.is_in());
        opponents
            .min_by_key(|other| (other.away, self.ranking_key(other)))
            .map(|other| other.member)
    }

    fn is_decided(&self) -> bool {
        let mut teams = self.players.iter().filter(|player| player.is_in()).map(|p| p.team);
        let Some(first) = teams.next() else { return true };
        self.fields.iter().any(|field| field.tiles_left() == 0)
            || (self.mode != Mode::Coop
                && self.players.len() > 1
                && teams.all(|team| team == first))
    }

    /// The result, if the match is decided, or else as things stand if it is `abandoned`.
    pub(super) fn ranking(&self, now: Millis, abandoned: bool) -> Option<Summary> {
        if !abandoned && !self.is_decided() {
            return None;
        }
        let mut order: Vec<&Player> = self.players.iter().collect();
        order.sort_by_key(|player| match self.mode {
            Mode::Coop => (1, None, Reverse(player.pairs)),
            _ => (self.rank(player), Some(self.ranking_key(player)), Reverse(player.pairs)),
        });
        let first = *order.first()?;
        let ties_first = |player: &Player| {
            self.is_contender(player) && self.tiles_of(player) == self.tiles_of(first)
        };
        let is_draw = !first.is_in() && order.iter().any(|p| p.team != first.team && ties_first(p));
        let verdict = |player: &Player| match self.mode {
            Mode::Coop if self.tiles_of(player) == 0 => Verdict::Won,
            Mode::Coop => Verdict::Lost,
            _ if is_draw && order.iter().any(|p| p.team == player.team && ties_first(p)) => {
                Verdict::Draw
            }
            _ if player.team == first.team => Verdict::Won,
            _ => Verdict::Lost,
        };
        let placing = |player: &&Player| Placing {
            member: player.member,
            who: player.who.clone(),
            team: player.team,
            rank: if verdict(player) == Verdict::Draw { 1 } else { self.rank(player) },
            verdict: verdict(player),
            tiles_left: self.tiles_of(player) as u32,
            pairs: player.pairs,
            best_combo: player.best_combo,
            out: player.out.map(|(why, _)| why),
            race: None,
            rating: None,
        };
        let standings = order.iter().map(placing).collect();
        Some(Summary { mode: self.mode, duration: self.elapsed(now), standings })
    }
}
