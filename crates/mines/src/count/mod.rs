//! Counting the layouts of mines that fit what is known.
//!
//! Unknown cells that touch a number are the *frontier*, and the others are *interior*. The steps, in the
//! order to read them:
//!
//! 1. [`frontier`] turns numbers into *rules*, and cells under the same rules into *groups*.
//! 2. [`order`] puts the groups in a row.
//! 3. [`diagram`] makes a graph with a path for each way to satisfy every rule.
//! 4. [`paths`] counts those paths without listing them, in numbers of a [`weight`] type.

mod diagram;
mod frontier;
mod order;
mod paths;
mod weight;

use self::diagram::Diagram;
use self::frontier::Frontier;
use self::paths::{Paths, Split};
use self::weight::MAX_PLAIN_CELLS;
pub(crate) use self::weight::{Weight, Wide};
use crate::budget::Budget;
use crate::logic::{Fact, Logic, Spot};
use crate::{Chance, OddsError};

/// The budget for the odds of one position.
pub(crate) const ODDS_STEPS: u64 = 200_000_000;

/// The chance of every unknown cell.
pub(crate) struct Tally {
    pub(crate) layouts: Wide,
    pub(crate) frontier: Vec<(Spot, Chance)>,
    /// The chance that all interior cells share, if there are any.
    pub(crate) interior: Option<Chance>,
}

impl Tally {
    /// Counts under every number of `logic`.
    pub(crate) fn new(logic: &Logic, budget: &mut Budget) -> Result<Self, OddsError> {
        Layouts::new(logic, &logic.open_numbers(), budget)?.tally(budget)
    }

    /// Each unknown cell with its chance, in reading order.
    pub(crate) fn chances(&self, logic: &Logic) -> Vec<(Spot, Chance)> {
        let mut chances = vec![self.interior; logic.span()];
        for &(spot, chance) in &self.frontier {
            chances[spot] = Some(chance);
        }
        logic.spots(Fact::Unknown).filter_map(|spot| Some((spot, chances[spot]?))).collect()
    }

    /// Tells `logic` every cell that is certain.
    pub(crate) fn teach(&self, logic: &mut Logic) {
        self.chances(logic).into_iter().for_each(|(spot, chance)| logic.learn(spot, chance));
    }
}

/// The layouts that satisfy some numbers. There is at least one, if any number of mines will do.
pub(crate) struct Layouts {
    frontier: Frontier,
    diagram: Diagram,
    unknown: usize,
    mines: i64,
}

impl Layouts {
    pub(crate) fn new(
        logic: &Logic,
        numbers: &[Spot],
        budget: &mut Budget,
    ) -> Result<Self, OddsError> {
        budget.spend(logic.span(), 2)?;
        let frontier = Frontier::new(logic, numbers)?;
        let diagram = Diagram::new(&frontier, budget)?;
        Ok(Self { frontier, diagram, unknown: logic.unknown(), mines: logic.mines_left() })
    }

    /// How many of them have the right number of mines. None at all is an error.
    pub(crate) fn count(&self, budget: &mut Budget) -> Result<Wide, OddsError> {
        if self.unknown <= MAX_PLAIN_CELLS {
            Ok(self.paths::<f64>(budget)?.layouts.into())
        } else {
            Ok(self.paths::<Wide>(budget)?.layouts)
        }
    }

    fn tally(&self, budget: &mut Budget) -> Result<Tally, OddsError> {
        if self.unknown <= MAX_PLAIN_CELLS {
            Ok(self.tally_of(self.paths::<f64>(budget)?))
        } else {
            Ok(self.tally_of(self.paths::<Wide>(budget)?))
        }
    }

    fn interior(&self) -> usize {
        self.unknown - self.frontier.cells.len()
    }

    fn paths<W: Weight>(&self, budget: &mut Budget) -> Result<Paths<'_, W>, OddsError> {
        let mines = usize::try_from(self.mines).or(Err(OddsError::Impossible))?;
        Paths::new(&self.diagram, self.interior(), mines, budget)
    }

    fn tally_of<W: Weight>(&self, paths: Paths<'_, W>) -> Tally {
        let Frontier { groups, cells, .. } = &self.frontier;
        let layouts = paths.layouts.into();
        let interior = (self.interior() > 0).then(|| chance(paths.interior));
        let splits = paths.splits(groups.len(), |group| groups[group].cells.len());
        let mut frontier = Vec::with_capacity(cells.len());
        for (group, chance) in groups.iter().zip(splits.into_iter().map(chance)) {
            frontier.extend(cells[group.cells.clone()].iter().map(|&spot| (spot, chance)));
        }
        Tally { layouts, frontier, interior }
    }
}

/// How many layouts fit every number of `logic` and its mines. None at all is an error.
pub(crate) fn count_layouts(logic: &Logic, budget: &mut Budget) -> Result<Wide, OddsError> {
    Layouts::new(logic, &logic.open_numbers(), budget)?.count(budget)
}

/// Shrinks a list of numbers that no layout fits. Each number is left out in turn, last first, and
/// stays out if the rest are still impossible.
pub(crate) fn drop_needless(
    numbers: &mut Vec<Spot>,
    mut is_impossible: impl FnMut(&[Spot]) -> bool,
) {
    for place in (0..numbers.len()).rev() {
        let number = numbers.remove(place);
        if !is_impossible(numbers) {
            numbers.insert(place, number);
        }
    }
}

fn chance<W: Weight>(Split { mine, safe }: Split<W>) -> Chance {
    if mine.is_zero() {
        Chance::Safe
    } else if safe.is_zero() {
        Chance::Mine
    } else {
        // A risk must not be rounded to 0 or 1, which mean certainty.
        Chance::Risk(mine.share_of(mine + safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()))
    }
}
