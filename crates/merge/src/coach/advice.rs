//! What is asked of the coach, and what it answers.

use sanpan_grid::Direction;
use serde::{Deserialize, Serialize};

/// How hard the coach thinks. Both are bounded by work, so neither depends on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    /// Up to about a millisecond a move.
    #[default]
    Quick,
    /// Up to about ten milliseconds a move.
    Strong,
}

impl Effort {
    pub(super) fn pick(self, quick: u32, strong: u32) -> u32 {
        if self == Self::Quick { quick } else { strong }
    }
}

/// How the four moves on one board compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// In the order of [`Direction::ALL`].
    ratings: [Option<u16>; 4],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) lacks_weights: bool,
}

impl Advice {
    /// The rating of the best move.
    pub const BEST: u16 = 1000;

    /// Rates each move. `share` turns a move's value and the best value into the numerator and the
    /// denominator of its rating.
    pub(super) fn new<V: Copy + Ord>(
        values: [Option<V>; 4],
        share: impl Fn(V, V) -> (u32, u32),
    ) -> Self {
        let best = values.into_iter().flatten().max();
        let rate = |value, best| {
            let (part, whole) = share(value, best);
            let rating = u64::from(part) * u64::from(Self::BEST) / u64::from(whole.max(1));
            // A move that is only just worse must not tie with the best.
            if value == best { Self::BEST } else { rating.min(u64::from(Self::BEST) - 1) as u16 }
        };
        Self { ratings: values.map(|value| Some(rate(value?, best?))), lacks_weights: false }
    }

    /// Rates each move by how far its value falls short of `safe`.
    pub(super) fn by_risk(values: [Option<u32>; 4], safe: u32) -> Self {
        Self::new(values, |value, best| (safe - best, safe - value))
    }

    /// Whether the coach had to do without its weights, so that with them it would advise better.
    pub fn lacks_weights(&self) -> bool {
        self.lacks_weights
    }

    /// The move to make, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|way| self.rating(*way).is_some());
        legal.rev().max_by_key(|way| self.rating(*way))
    }

    /// How good a move is beside the best, from 0 to [`Self::BEST`], unless it changes nothing.
    /// On 4 × 4, a move rated half as high is about twice as likely to lose the game soon.
    pub fn rating(&self, direction: Direction) -> Option<u16> {
        self.ratings[direction as usize].map(|rating| rating.min(Self::BEST))
    }
}

/// Advice, with what each move risks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// How the moves compare.
    pub advice: Advice,
    /// In the order of [`Direction::ALL`].
    pub(super) risks: [Option<f32>; 4],
}

impl Outlook {
    /// The chance, from 0 to 1, of losing soon after a move even with good play. On 4 × 4 "soon" is
    /// some hundreds of moves, as the network judges. Elsewhere it is the next few, counted exactly.
    pub fn risk(&self, direction: Direction) -> Option<f32> {
        self.risks[direction as usize]
    }

    /// The risk of the advised move, which is 1 when there is no move.
    pub fn best_risk(&self) -> f32 {
        self.advice.best().and_then(|way| self.risk(way)).unwrap_or(1.0)
    }
}
