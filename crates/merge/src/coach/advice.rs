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
}

impl Advice {
    /// The rating of the best move.
    pub const BEST: u16 = 1000;

    /// Rates each move by `share`, which gives its value and the best one as a fraction up to 1.
    pub(super) fn new(values: [Option<u32>; 4], share: impl Fn(u64, u64) -> (u64, u64)) -> Self {
        let best = values.into_iter().flatten().max().unwrap_or(0);
        let rate = |value: u32| {
            if value == best {
                return Self::BEST;
            }
            // Rounding down keeps a move that is only just worse from tying with the best.
            let (part, whole) = share(value.into(), best.into());
            (part * u64::from(Self::BEST) / whole.max(1)).min(u64::from(Self::BEST) - 1) as u16
        };
        Self { ratings: values.map(|value| value.map(rate)) }
    }

    /// The move to make, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|way| self.rating(*way).is_some());
        legal.rev().max_by_key(|way| self.rating(*way))
    }

    /// How good a move is beside the best, from 0 to [`Self::BEST`], unless it changes nothing.
    /// A move rated half as high is about twice as risky, or on 3 × 3 leads to half the points.
    pub fn rating(&self, direction: Direction) -> Option<u16> {
        self.ratings[direction as usize].map(|rating| rating.min(Self::BEST))
    }
}
