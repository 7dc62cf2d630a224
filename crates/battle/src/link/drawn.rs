//! A map that a host has drawn.

use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Rng, Size};
use sanpan_link::{DealError, Difficulty, Map, Shift, Spot};
use serde::{Deserialize, Serialize};

const ROWS: usize = DrawnMap::LARGEST.rows as usize;

/// Why a map cannot be played on in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawnMapError {
    /// It is past [`DrawnMap::LARGEST`], or is no map.
    #[error("it is no map of at most 12 rows and 18 columns")]
    TooLarge,
    /// It has fewer than [`DrawnMap::LEAST_PAIRS`].
    #[error("it has too few tiles")]
    TooFewTiles,
    /// Walls cut tiles off.
    #[error(transparent)]
    Undealable(DealError),
}

/// A map that suits a battle. It is sent as the text of a [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DrawnMap {
    size: Size,
    /// A bit for each cell, a row to a number. Unlike a `Map`, this lets a room's settings be
    /// `Copy`.
    tiles: [u32; ROWS],
    walls: [u32; ROWS],
}

impl DrawnMap {
    /// On a small phone, the tiles of a larger board would be too small to tap.
    pub const LARGEST: Size = Size::new(12, 18);
    /// The fewest pairs that a map may have. Items take 12 pairs, and at least as many must be
    /// pictures.
    pub const LEAST_PAIRS: usize = 24;

    /// Takes `map`, if it suits a battle and the dealer can fill it.
    pub fn new(map: &Map) -> Result<Self, DrawnMapError> {
        let drawn = Self::within_limits(map)?;
        let deal = sanpan_link::deal(map, 1, Shift::None, Difficulty::Normal, &mut Rng::new(0));
        deal.map(|_| drawn).map_err(DrawnMapError::Undealable)
    }

    fn within_limits(map: &Map) -> Result<Self, DrawnMapError> {
        let size = map.size();
        if size.rows > Self::LARGEST.rows || size.cols > Self::LARGEST.cols {
            return Err(DrawnMapError::TooLarge);
        }
        if map.pair_count() < Self::LEAST_PAIRS {
            return Err(DrawnMapError::TooFewTiles);
        }
        let bits = |wanted| {
            let mut rows = [0; ROWS];
            for (cell, _) in map.spots().entries().filter(|(_, spot)| **spot == wanted) {
                rows[usize::from(cell.row)] |= 1 << cell.col;
            }
            rows
        };
        Ok(Self { size, tiles: bits(Spot::Tile), walls: bits(Spot::Wall) })
    }

    /// The map.
    pub fn map(&self) -> Option<Map> {
        let spot = |cell: Cell| match [self.tiles, self.walls]
            .map(|rows| rows[usize::from(cell.row)] >> cell.col & 1)
        {
            [1, _] => Spot::Tile,
            [_, 1] => Spot::Wall,
            _ => Spot::Hole,
        };
        Map::new(Grid::from_fn(self.size, spot)).ok()
    }
}

/// No deal is tried here, so that a message costs a server next to nothing to read.
impl TryFrom<String> for DrawnMap {
    type Error = DrawnMapError;

    fn try_from(text: String) -> Result<Self, DrawnMapError> {
        Self::within_limits(&Map::from_str(&text).or(Err(DrawnMapError::TooLarge))?)
    }
}

impl From<DrawnMap> for String {
    fn from(drawn: DrawnMap) -> Self {
        drawn.map().map(|map| map.to_string()).unwrap_or_default()
    }
}
