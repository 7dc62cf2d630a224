//! What each way of choosing a guess is given, and what it answers.

use serde::{Deserialize, Serialize};

use crate::count::Tally;
use crate::logic::{Logic, Spot};

/// A position in which nothing more is certain.
pub(super) struct Stall<'a> {
    pub(super) logic: &'a Logic,
    pub(super) tally: Tally,
    /// The unknown cells, in reading order.
    pub(super) cells: Vec<Spot>,
    /// The risk of each unknown cell, by spot.
    pub(super) risks: Vec<f64>,
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    /// Nothing is revealed yet, and the first cell is never a mine.
    First,
    /// Nothing revealed elsewhere can spare this risk, so it is best taken now.
    Unavoidable,
    /// Every way to finish the game was searched, and none wins more often.
    Endgame,
    /// It has the best mix of safety and the chance to make the next move safe.
    Lookahead,
}
