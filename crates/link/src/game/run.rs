//! The classic run: a board under each shift rule in turn, with carried lives and one score.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::{Aids, Difficulty, Goal, Preset, Rules, Setup, Shift, Specials};

/// How far a classic run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// How many boards have been cleared.
    pub cleared: u8,
    /// The lives left. A dead end costs one, and a cleared board gives one.
    pub lives: u8,
}

impl Run {
    /// How many boards win a run.
    pub const BOARDS: u8 = Shift::ALL.len() as u8;

    pub(super) const START: Self = Self { cleared: 0, lives: 6 };

    /// Each board has this much less time than the one before.
    const TIME_CUT: Millis = Millis::from_secs(10);

    /// The set-up of a run.
    pub fn setup() -> Setup {
        let Setup { map, kinds, rules } = Preset::Pets.setup(Difficulty::Normal);
        let aids = Aids { hints: 9, shuffles: 3, bombs: 3, more_time: 0 };
        let rules = Rules { aids, limit: Some(Millis::from_secs(300)), ..rules };
        Setup { map: map.with(Specials::default(), Goal::Run), kinds, rules }
    }

    /// The number of the board in play, from 1.
    pub fn board(self) -> u8 {
        (self.cleared + 1).min(Self::BOARDS)
    }

    /// The rules of the board in play, given those of the board before.
    pub(super) fn next_rules(self, before: Rules) -> Rules {
        let limit = before.limit.map(|limit| (limit - Self::TIME_CUT).max(Self::TIME_CUT));
        Rules { shift: Shift::ALL[usize::from(self.board()) - 1], limit, ..before }
    }

    pub(super) fn is_possible(self) -> bool {
        self.cleared <= Self::BOARDS && (1..=Self::START.lives + self.cleared).contains(&self.lives)
    }
}
