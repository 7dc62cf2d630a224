//! One cell's chance of hiding a mine, and why counting can fail to give it.

use serde::{Deserialize, Serialize};

use crate::budget::Exhausted;

/// How likely a covered cell is to be a mine, when every layout that fits is equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chance {
    /// No layout has a mine here.
    Safe,
    /// Every layout has.
    Mine,
    /// This share of layouts has, which is over 0 and under 1.
    Risk(f64),
}

impl Chance {
    /// The chance as a number from 0 to 1.
    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Risk(risk) => risk,
        }
    }
}

/// Why a position has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OddsError {
    /// The numbers contradict each other or the number of mines.
    #[error("no layout of that many mines fits the numbers")]
    Impossible,
    /// Too many numbers depend on each other.
    #[error("the position is too tangled to count within the work budget")]
    TooHard,
}

impl From<Exhausted> for OddsError {
    fn from(_: Exhausted) -> Self {
        Self::TooHard
    }
}
