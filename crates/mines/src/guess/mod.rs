//! Choosing a guess when no cell is certain.
//!
//! In order: a region or an endgame small enough to search to the end; a coin toss that no later
//! number can settle; and otherwise the cell that best survives this move and the next.

mod endgame;
mod lookahead;
mod region;
mod twins;

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

use crate::OddsError;
use crate::budget::Budget;
use crate::count::{ODDS_STEPS, Tally};
use crate::logic::{Logic, Spot};

/// The best cell to try when none is certain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// The cell. It need not be the safest, if another tells more.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub risk: f64,
    /// Why it was chosen.
    pub basis: Basis,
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

impl Guess {
    /// A corner has the fewest neighbours, so it is the likeliest zero.
    pub(crate) const FIRST: Self = Self { cell: Cell::new(0, 0), risk: 0.0, basis: Basis::First };
}

/// A position in which nothing more is certain.
struct Stall<'a> {
    logic: &'a Logic,
    tally: Tally,
    /// The unknown cells, in reading order.
    cells: Vec<Spot>,
    /// The risk of each unknown cell, by spot.
    risks: Vec<f64>,
}

/// The best guess, unless no cell is unknown. `logic` must already hold all that is certain.
pub(crate) fn best(logic: &Logic) -> Result<Option<Guess>, OddsError> {
    let tally = Tally::new(logic, &mut Budget::new(ODDS_STEPS))?;
    let (mut cells, mut risks) = (Vec::new(), vec![0.0; logic.span()]);
    for (spot, chance) in tally.chances(logic) {
        cells.push(spot);
        risks[spot] = chance.probability();
    }
    let stall = Stall { logic, tally, cells, risks };
    let choice = region::search(&stall).or_else(|| lookahead::choose(&stall));
    Ok(choice.map(|(spot, basis)| Guess { cell: logic.cell(spot), risk: stall.risks[spot], basis }))
}
