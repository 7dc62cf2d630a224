//! How much thought a board without guesses takes.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// How often a no-guess board is sure to need a *hard step*: a point at which no one or two numbers
/// show a safe cell, so that it takes several numbers or the count of mines.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray)]
#[non_exhaustive]
pub enum Grade {
    /// Never.
    #[default]
    Plain,
    /// At least once.
    Tricky,
    /// At least four times.
    Fiendish,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The fewest hard steps that it promises.
    pub const fn hard_steps(self) -> u32 {
        match self {
            Self::Plain => 0,
            Self::Tricky => 1,
            Self::Fiendish => 4,
        }
    }

    /// Whether it promises none.
    pub fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}
