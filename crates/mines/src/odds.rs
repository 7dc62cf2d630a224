//! Each covered cell's chance of hiding a mine.

use sanpan_grid::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::count::{ODDS_STEPS, Tally};
use crate::logic::{Fact, Logic};
use crate::{Chance, OddsError, Position};

/// The chances of a whole position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    size: Size,
    chances: Vec<Option<Chance>>,
}

impl Odds {
    /// The chance at `cell`, unless it is revealed or off the board.
    pub fn get(&self, cell: Cell) -> Option<Chance> {
        *self.chances.get(self.size.index_of(cell)).filter(|_| self.size.contains(cell))?
    }
}

/// The exact odds of `position` on a board with `mines` in all.
///
/// ```
/// use sanpan_grid::Cell;
/// use sanpan_mines::{Chance, odds};
///
/// let odds = odds(&"1????".parse()?, 2)?;
/// assert_eq!(odds.get(Cell::new(0, 1)), Some(Chance::Mine));
/// assert_eq!(odds.get(Cell::new(0, 4)), Some(Chance::Risk(1.0 / 3.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn odds(position: &Position, mines: u32) -> Result<Odds, OddsError> {
    let size = position.size();
    let mut logic = Logic::of(position, mines);
    logic.deduce();
    let tally = Tally::new(&logic, &mut Budget::new(ODDS_STEPS))?;
    let deduced = |cell| match logic.fact(logic.spot(cell)) {
        Fact::Safe => Some(Chance::Safe),
        Fact::Mine => Some(Chance::Mine),
        Fact::Unknown => tally.interior,
        Fact::Number | Fact::Outside => None,
    };
    let mut chances: Vec<_> = size.cells().map(deduced).collect();
    for &(spot, chance) in &tally.frontier {
        chances[size.index_of(logic.cell(spot))] = Some(chance);
    }
    Ok(Odds { size, chances })
}
