//! Counting pairs, combos and points.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::Aids;

/// A pair this soon after the last one extends the combo.
pub(super) const COMBO_WINDOW: Millis = Millis::from_secs(3);
/// The points for a pair without a combo, and for each second left.
pub(super) const POINTS: u32 = 10;
/// A longer combo multiplies no further.
const MAX_MULTIPLIER: u32 = 10;

/// What has happened in a game so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) pairs: u32,
    /// The points for pairs, without the time bonus.
    pub(super) points: u32,
    pub(super) best_combo: u32,
    combo: u32,
    /// When the combo was last extended.
    combo_at: Millis,
    pub(super) last_move_at: Millis,
    pub(super) spent: Aids,
    /// Shuffles chosen in place of an undo.
    pub(super) chosen_shuffles: u16,
    pub(super) timed_out: bool,
    /// The time from hourglasses, and from filling a run's clock for its next board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) granted: Millis,
    /// The time bonuses of a run's earlier boards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) banked: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn pair_points(combo: u32) -> u32 {
    POINTS * combo.clamp(1, MAX_MULTIPLIER)
}

impl Tally {
    /// Counts a pair, and returns the combo that it made and its points.
    pub(super) fn count_pair(&mut self, unaided: bool, at: Millis) -> (u32, u32) {
        let combo = if unaided { self.combo(at) + 1 } else { 0 };
        if unaided {
            (self.combo, self.combo_at) = (combo, at);
            self.best_combo = self.best_combo.max(combo);
        }
        let points = pair_points(combo);
        self.pairs += 1;
        self.points += points;
        (combo, points)
    }

    pub(super) fn combo(&self, at: Millis) -> u32 {
        if at - self.combo_at <= COMBO_WINDOW { self.combo } else { 0 }
    }

    pub(super) fn combo_time_left(&self, at: Millis) -> Millis {
        if self.combo == 0 { Millis::ZERO } else { COMBO_WINDOW - (at - self.combo_at) }
    }

    /// Whether play could have led to these counts, with room for `most_pairs` removed pairs.
    pub(super) fn is_possible(&self, most_pairs: usize) -> bool {
        self.pairs as usize <= most_pairs
            && self.combo <= self.best_combo
            && self.best_combo <= self.pairs
            && (POINTS * self.pairs..=POINTS * MAX_MULTIPLIER * self.pairs).contains(&self.points)
            && self.combo_at <= self.last_move_at
    }
}
