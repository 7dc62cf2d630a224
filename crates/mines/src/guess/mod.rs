//! Choosing a guess when no cell is certain.
//!
//! In order: a region or an endgame small enough to search to the end; a coin toss that no later
//! number can settle; and otherwise the cell that best survives this move and the next.

mod endgame;
mod lookahead;
mod region;
mod stall;
mod twins;

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

pub use self::stall::Basis;
use self::stall::Stall;
use crate::OddsError;
use crate::budget::Budget;
use crate::count::{ODDS_STEPS, Tally};
use crate::logic::Logic;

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

impl Guess {
    /// A corner has the fewest neighbours, so it is the likeliest zero.
    pub(crate) const FIRST: Self = Self { cell: Cell::new(0, 0), risk: 0.0, basis: Basis::First };
}

/// The best guess, unless no cell is unknown. `logic` must already hold all that is certain.
pub(crate) fn best(logic: &Logic) -> Result<Option<Guess>, OddsError> {
    let tally = Tally::new(logic, &mut Budget::new(ODDS_STEPS))?;
    let mut cells = Vec::new();
    let mut risks = vec![0.0; logic.span()];
    for (spot, chance) in tally.chances(logic) {
        cells.push(spot);
        risks[spot] = chance.probability();
    }
    let stall = Stall { logic, tally, cells, risks };
    let choice = region::search(&stall).or_else(|| lookahead::choose(&stall));
    Ok(choice.map(|(spot, basis)| Guess { cell: logic.cell(spot), risk: stall.risks[spot], basis }))
}
