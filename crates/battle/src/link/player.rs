//! One player's part in a match: their clock, combo, pace and the attacks they are under.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::member::Entrant;
use crate::{Item, Knockout, MemberId, Who};

/// How long a freeze and sunglasses last.
pub const EFFECT_TIME: Millis = Millis::from_secs(5);
const IMMUNITY: Millis = Millis::from_secs(3);
/// How long a player's clock may stand still for lost connections, in a whole match.
const GRACE: Millis = Millis::from_secs(30);
const COMBO_WINDOW: Millis = Millis::from_secs(3);
/// The least average time between pairs: six a second.
const PACE: Millis = Millis(166);
/// How many pairs may arrive at once, as they do after lag.
pub(crate) const BURST: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) member: MemberId,
    pub(crate) who: Who,
    pub(crate) team: u8,
    pub(crate) out: Option<(Knockout, Millis)>,
    pub(crate) away: bool,
    /// What was left of the clock and the grace at `as_of`.
    clock: Millis,
    grace: Millis,
    as_of: Millis,
    pub(crate) frozen_until: Millis,
    pub(crate) dark_until: Millis,
    pub(crate) immune_until: Millis,
    pub(crate) mirrored: bool,
    pub(crate) pairs: u32,
    combo: u32,
    combo_until: Millis,
    pub(crate) best_combo: u32,
    /// When the number of their tiles last changed, which breaks ties.
    pub(crate) reached_at: Millis,
    /// Limits the rate of links: each moves this later by `PACE`, and a link is refused while this
    /// is too far in the future.
    paced_until: Millis,
}

impl Player {
    pub(crate) fn new(entrant: &Entrant, clock: Millis, starts_at: Millis) -> Self {
        Self {
            member: entrant.member,
            who: entrant.who.clone(),
            team: entrant.team,
            out: None,
            away: false,
            clock,
            grace: GRACE,
            as_of: starts_at,
            frozen_until: Millis::ZERO,
            dark_until: Millis::ZERO,
            immune_until: Millis::ZERO,
            mirrored: false,
            pairs: 0,
            combo: 0,
            combo_until: Millis::ZERO,
            best_combo: 0,
            reached_at: starts_at,
            paced_until: Millis::ZERO,
        }
    }

    pub(crate) fn is_in(&self) -> bool {
        self.out.is_none()
    }

    /// A freeze and an absence both stop the clock from `as_of` on, so the longer one counts.
    fn clock_runs_from(&self) -> Millis {
        let grace = if self.away { self.grace } else { Millis::ZERO };
        self.frozen_until.max(self.as_of + grace)
    }

    /// When they will be out, if nothing happens.
    pub(crate) fn deadline(&self) -> Millis {
        self.clock_runs_from() + self.clock
    }

    pub(crate) fn clock_at(&self, now: Millis) -> Millis {
        self.deadline() - now.max(self.clock_runs_from())
    }

    /// Brings the clock and the grace up to `now`, before something changes how they run.
    fn settle(&mut self, now: Millis) {
        self.clock = self.clock_at(now);
        if self.away {
            self.grace = self.grace - (now - self.as_of);
        }
        self.as_of = self.as_of.max(now);
    }

    pub(crate) fn set_away(&mut self, away: bool, now: Millis) {
        self.settle(now);
        self.away = away;
    }

    pub(crate) fn combo_at(&self, now: Millis) -> u32 {
        if now <= self.combo_until { self.combo } else { 0 }
    }

    pub(crate) fn is_too_fast(&self, now: Millis) -> bool {
        self.paced_until - now > Millis(PACE.0 * (BURST as u64 - 1))
    }

    /// Counts a removed pair, and winds the clock back to `clock`. A bombed pair is no combo.
    pub(crate) fn count_pair(&mut self, bombed: bool, clock: Millis, now: Millis) {
        self.settle(now);
        self.clock = clock;
        self.reached_at = now;
        self.pairs = self.pairs.saturating_add(1);
        if !bombed {
            self.combo = self.combo_at(now).saturating_add(1);
            self.combo_until = now + COMBO_WINDOW;
            self.best_combo = self.best_combo.max(self.combo);
            self.paced_until = self.paced_until.max(now) + PACE;
        }
    }

    pub(crate) fn receive_attack(&mut self, item: Item, now: Millis) {
        self.settle(now);
        match item {
            Item::Freeze => self.frozen_until = now + EFFECT_TIME,
            Item::Sunglasses => self.dark_until = now + EFFECT_TIME,
            Item::Mirror => self.mirrored = !self.mirrored,
            Item::Obstacle => self.reached_at = now,
            Item::Shuffle | Item::Bomb => {}
        }
        self.immune_until = now.max(self.frozen_until).max(self.dark_until) + IMMUNITY;
    }

    /// Moves every moment later by `span`, as if that time had not passed.
    pub(crate) fn postpone(&mut self, span: Millis) {
        for moment in [
            &mut self.as_of,
            &mut self.frozen_until,
            &mut self.dark_until,
            &mut self.immune_until,
            &mut self.combo_until,
            &mut self.reached_at,
        ] {
            *moment += span;
        }
    }
}
