//! The ladder of levels.

use sanpan_grid::{Millis, Size};
use serde::{Deserialize, Serialize};

use crate::{Grade, Setup, Start};

/// Rows and columns, chosen so that no side shrinks and every level is denser than the last.
#[rustfmt::skip]
const SIZES: [(u16, u16); Level::COUNT as usize] = [
    (10, 10), (12, 12), (13, 14), (14, 15), (15, 16), (15, 18), (16, 19), (17, 20),
    (17, 22), (17, 23), (17, 25), (18, 25), (18, 26), (18, 27), (19, 27), (19, 28),
    (19, 29), (20, 29), (21, 29), (22, 29), (22, 29), (22, 30), (22, 31), (22, 32),
    (22, 32), (22, 33), (22, 34), (22, 35), (22, 35), (22, 36), (22, 37), (22, 37),
    (22, 38), (22, 38), (22, 39), (22, 40), (22, 40), (22, 41), (22, 41), (22, 42),
];

/// One of the levels, which need no guess. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Level(u16);

impl Level {
    /// How many levels there are.
    const COUNT: u16 = 40;

    /// Level 1.
    pub const FIRST: Self = Self(1);

    /// The level with `number`, counted from 1.
    pub fn new(number: u16) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// Every level in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).map(Self)
    }

    /// The number, counted from 1.
    pub fn number(self) -> u16 {
        self.0
    }

    /// The board: ten mines at first, and five more each level.
    pub fn setup(self) -> Setup {
        let (rows, cols) = SIZES[usize::from(self.0 - 1)];
        let mines = 5 + 5 * u32::from(self.0);
        Setup { size: Size::new(rows, cols), mines, start: Start::NoGuess, grade: Grade::Plain }
    }

    /// The time that earns the second star: ten seconds, and three for each mine.
    pub fn par(self) -> Millis {
        Millis::from_secs(10 + 3 * u64::from(self.setup().mines))
    }
}

impl TryFrom<u16> for Level {
    type Error = String;

    fn try_from(number: u16) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no level {number}"))
    }
}

impl From<Level> for u16 {
    fn from(level: Level) -> Self {
        level.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn density_climbs_from_ten_to_twenty_two_percent() {
        let density =
            |level: Level| level.setup().mines * 10_000 / level.setup().size.area() as u32;
        let densities: Vec<_> = Level::all().map(density).collect();
        assert!(densities.is_sorted(), "{densities:?}");
        assert_eq!(densities[0], 1000);
        assert!((2150..2250).contains(densities.last().unwrap()));
    }

    #[test]
    fn only_real_levels_are_read() {
        let read = |text| serde_json::from_str::<Level>(text).ok().map(Level::number);
        assert_eq!(["0", "1", "40", "41"].map(read), [None, Some(1), Some(40), None]);
    }
}
