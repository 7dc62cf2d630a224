//! What everyone may know of a player's race.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use super::RaceRules;
use crate::json::is_default;

/// How far a player has come. Everyone may know this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// What the race is ranked by: the cells revealed, the sum of the tiles, or the points.
    pub progress: u32,
    /// The largest tile in 2048.
    #[serde(skip_serializing_if = "is_default")]
    pub tile: u32,
    /// How often they have hit a mine, or got stuck.
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: u32,
}

/// How one player did in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RaceResult {
    /// The game and its choices.
    pub rules: RaceRules,
    /// How far they came. In co-op it is their own part.
    pub tally: Tally,
    /// The time in which they finished, if they did.
    pub finished: Option<Millis>,
    /// How many moves they made.
    pub(crate) moves: u32,
}
