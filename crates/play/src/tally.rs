//! What a result keeps that is particular to its game.

use sanpan_merge::Tile;
use serde::{Deserialize, Serialize};

use crate::counters::Counters;

/// A game's own figures. A result of release 0.1.0 has none until its replay supplies them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Minesweeper's counters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counters: Option<Counters>,
    /// The exponent of the largest tile of 2048.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) largest: Option<u8>,
}

impl Tally {
    /// The largest tile of 2048.
    pub(crate) fn largest(self) -> Option<Tile> {
        Tile::from_exponent(self.largest?)
    }

    /// Whether it has no figures.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
