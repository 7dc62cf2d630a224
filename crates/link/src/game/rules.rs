//! What is settled before a game starts.

use std::ops::{Index, IndexMut};

use sanpan_grid::{Millis, Size};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Difficulty, Map, Shift};

/// A kind of help that a player has a limited number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    /// Shows a move.
    Hint,
    /// Rearranges the tiles.
    Shuffle,
    /// Removes a pair.
    Bomb,
    /// Adds [`Game::MORE_TIME`](crate::Game::MORE_TIME) to the clock.
    MoreTime,
}

impl Aid {
    /// Every aid, in declaration order.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("one of each");
}

/// A count of each aid, which can be indexed by [`Aid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aids {
    /// Of [`Aid::Hint`].
    pub hints: u8,
    /// Of [`Aid::Shuffle`].
    pub shuffles: u8,
    /// Of [`Aid::Bomb`].
    pub bombs: u8,
    /// Of [`Aid::MoreTime`].
    pub more_time: u8,
}

impl Aids {
    /// What a game of this difficulty starts with.
    pub const fn standard(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { hints: 5, shuffles: 3, bombs: 2, more_time: 2 },
            Difficulty::Normal => Self { hints: 3, shuffles: 2, bombs: 1, more_time: 1 },
            Difficulty::Hard => Self { hints: 1, shuffles: 1, bombs: 0, more_time: 0 },
        }
    }

    /// All the counts together.
    pub fn total(self) -> u32 {
        Aid::ALL.into_iter().map(|aid| u32::from(self[aid])).sum()
    }
}

impl Index<Aid> for Aids {
    type Output = u8;

    fn index(&self, aid: Aid) -> &u8 {
        match aid {
            Aid::Hint => &self.hints,
            Aid::Shuffle => &self.shuffles,
            Aid::Bomb => &self.bombs,
            Aid::MoreTime => &self.more_time,
        }
    }
}

impl IndexMut<Aid> for Aids {
    fn index_mut(&mut self, aid: Aid) -> &mut u8 {
        match aid {
            Aid::Hint => &mut self.hints,
            Aid::Shuffle => &mut self.shuffles,
            Aid::Bomb => &mut self.bombs,
            Aid::MoreTime => &mut self.more_time,
        }
    }
}

/// The rules of one solo game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// How tiles move after a removal.
    pub shift: Shift,
    /// How the board is dealt, and whether a board with no move is shuffled for free.
    pub difficulty: Difficulty,
    /// The time on the clock at the start. Without one the clock counts up.
    pub limit: Option<Millis>,
    /// The aids at the start.
    pub aids: Aids,
    /// Whether moves may be taken back.
    pub undo: bool,
}

impl Rules {
    /// The usual aids for `difficulty`, and no undo.
    pub fn new(shift: Shift, difficulty: Difficulty, limit: Option<Millis>) -> Self {
        let mut aids = Aids::standard(difficulty);
        if limit.is_none() {
            aids.more_time = 0;
        }
        Self { shift, difficulty, limit, aids, undo: false }
    }

    /// Changes the difficulty, and with it the aids unless the player has chosen their own.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        if self.aids == Aids::standard(self.difficulty) {
            self.aids = Aids::standard(difficulty);
        }
        self.difficulty = difficulty;
    }
}

/// All that it takes to deal a game. Presets, levels and custom games each make one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    /// The shape to fill.
    pub map: Map,
    /// How many kinds of tile there are.
    pub kinds: u8,
    /// The rules.
    pub rules: Rules,
}

/// A standard game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// 10 × 10 with 7 kinds.
    Fruit,
    /// 9 × 16 with 36 kinds.
    Pets,
    /// 12 × 13 with 39 kinds.
    Grand,
    /// 8 × 18 with 36 kinds, undo and no time limit.
    ShisenSho,
}

impl Preset {
    /// Every preset, in declaration order.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// The board, kinds and rules at `difficulty`.
    pub fn setup(self, difficulty: Difficulty) -> Setup {
        let (rows, cols, kinds, seconds) = match self {
            Self::Fruit => (10, 10, 7, Some([130, 90, 70])),
            Self::Pets => (9, 16, 36, Some([300, 240, 180])),
            Self::Grand => (12, 13, 39, Some([330, 270, 200])),
            Self::ShisenSho => (8, 18, 36, None),
        };
        let limit = seconds.map(|seconds| Millis::from_secs(seconds[difficulty as usize]));
        let rules = Rules { undo: limit.is_none(), ..Rules::new(Shift::None, difficulty, limit) };
        Setup { map: Map::full(Size::new(rows, cols)), kinds, rules }
    }
}
