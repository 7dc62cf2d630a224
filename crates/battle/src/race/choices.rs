//! What a host may choose for a race.

use sanpan_grid::{Millis, Size};
use sanpan_mines::{Preset, Start};
use serde::{Deserialize, Serialize};

use crate::Mode;

/// The game of a race, with its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RaceRules {
    /// Minesweeper.
    Mines(MinesRace),
    /// 2048.
    #[serde(rename = "2048")]
    Merge(MergeRace),
}

/// The choices for Minesweeper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MinesRace {
    /// The board.
    pub board: MinesPreset,
    /// Whether the first mine is the end. Otherwise it freezes, or in co-op costs one of three lives.
    pub one_life: bool,
}

/// The boards that Minesweeper is raced on. A board that the room deals never needs a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MinesPreset {
    /// 12 × 10 with 20 mines, which fits a phone.
    #[default]
    Sprint,
    /// 9 × 9 with 10 mines.
    Beginner,
    /// 16 × 16 with 40 mines.
    Intermediate,
    /// 16 × 30 with 99 mines.
    Expert,
    /// The size of a board that the host of a contest has brought.
    Given(sanpan_mines::Setup),
}

impl MinesPreset {
    /// Every board that can be dealt.
    pub const ALL: &[Self] = &[Self::Sprint, Self::Beginner, Self::Intermediate, Self::Expert];

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size_and_mines().0
    }

    /// How many mines it has.
    pub fn mines(self) -> u32 {
        self.size_and_mines().1
    }

    fn size_and_mines(self) -> (Size, u32) {
        let setup = match self {
            Self::Sprint => return (Size::new(12, 10), 20),
            Self::Beginner => Preset::Beginner.setup(Start::NoGuess),
            Self::Intermediate => Preset::Intermediate.setup(Start::NoGuess),
            Self::Expert => Preset::Expert.setup(Start::NoGuess),
            Self::Given(setup) => setup,
        };
        (setup.size(), setup.mines())
    }

    pub(super) fn safe_cells(self) -> u32 {
        self.size().area() as u32 - self.mines()
    }
}

/// The choices for 2048.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct MergeRace {
    side: u16,
    goal: MergeGoal,
}

/// What wins a race in 2048.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MergeGoal {
    /// Being the first to make this tile.
    Tile(u32),
    /// Having the most points after this many minutes.
    Minutes(u8),
}

impl MergeRace {
    /// The sides that a board may have.
    pub const SIDES: [u16; 4] = [3, 4, 5, 6];

    /// The goals for a board of this side. The smallest board has no room for a tile over 512.
    pub fn goals(side: u16) -> impl Iterator<Item = MergeGoal> {
        let tiles = [128, 256, 512, 1024, 2048].into_iter();
        let tiles = tiles.filter(move |&tile| side > 3 || tile <= 512).map(MergeGoal::Tile);
        tiles.chain([1, 3, 5].map(MergeGoal::Minutes))
    }

    /// The race, if `side` is among the [sides](Self::SIDES) and `goal` among its [goals](Self::goals).
    pub fn new(side: u16, goal: MergeGoal) -> Option<Self> {
        let is_known = Self::SIDES.contains(&side) && Self::goals(side).any(|known| known == goal);
        is_known.then_some(Self { side, goal })
    }

    /// The number of rows, and of columns.
    pub const fn side(self) -> u16 {
        self.side
    }

    /// What wins.
    pub const fn goal(self) -> MergeGoal {
        self.goal
    }
}

impl Default for MergeRace {
    fn default() -> Self {
        Self { side: 4, goal: MergeGoal::Tile(512) }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    side: Option<u16>,
    goal: Option<MergeGoal>,
}

impl TryFrom<Unchecked> for MergeRace {
    type Error = &'static str;

    fn try_from(Unchecked { side, goal }: Unchecked) -> Result<Self, Self::Error> {
        let usual = Self::default();
        Self::new(side.unwrap_or(usual.side), goal.unwrap_or(usual.goal)).ok_or(
            "the side is 3 to 6, and the goal 1, 3 or 5 minutes or a tile from 128 to 2048 \
             (to 512 on side 3)",
        )
    }
}

impl RaceRules {
    /// A race that nobody finishes is ranked by progress after this long.
    const LONGEST: Millis = Millis::from_secs(30 * 60);

    /// How long the race lasts, if it is a race for points.
    pub const fn time_limit(self) -> Option<Millis> {
        match self {
            Self::Merge(MergeRace { goal: MergeGoal::Minutes(minutes), .. }) => {
                Some(Millis::from_secs(60 * minutes as u64))
            }
            _ => None,
        }
    }

    /// Roughly the progress of a finished board. A race for points has no such goal.
    pub(super) fn goal(self) -> Option<u32> {
        match self {
            Self::Mines(rules) => Some(rules.board.safe_cells()),
            Self::Merge(MergeRace { goal: MergeGoal::Tile(tile), .. }) => Some(tile),
            Self::Merge(_) => None,
        }
    }

    /// How many mines end the race for a board's players, if any number does.
    pub(crate) fn lives(self, mode: Mode) -> Option<u32> {
        match self {
            Self::Mines(rules) if rules.one_life => Some(1),
            Self::Mines(_) if mode == Mode::Coop => Some(3),
            _ => None,
        }
    }

    pub(super) fn longest(self) -> Millis {
        self.time_limit().unwrap_or(Self::LONGEST)
    }
}
