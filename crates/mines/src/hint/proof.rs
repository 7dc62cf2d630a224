//! Arguments from several numbers, or from the count of mines.
//!
//! Suppose the safe cell is a mine, and add numbers from the nearest outward until no layout fits.
//! Then leave out each number in turn, and keep it out if there is still none.

use super::argument::{Argument, Reason};
use crate::OddsError;
use crate::budget::Budget;
use crate::count::{Layouts, drop_needless};
use crate::logic::{Logic, Spot};

/// When this runs out, the argument stays longer than it need be, but it is still sound.
const PROOF_STEPS: u64 = 60_000_000;

/// The most safe cells whose arguments are compared.
const MAX_COMPARED: usize = 16;

/// The argument with the fewest numbers for one of the `safe` cells, of which there must be one.
pub(super) fn shortest(logic: &Logic, safe: &[Spot]) -> Argument {
    let (frontier, interior): (Vec<_>, Vec<_>) =
        safe.iter().partition(|&&spot| logic.numbers_around(spot).next().is_some());
    let budget = &mut Budget::new(PROOF_STEPS);
    let by_numbers = frontier.iter().map_while(|&spot| {
        budget.spend(logic.span(), 1).ok()?;
        Some(Supposition::new(logic, spot, false).by_numbers(budget))
    });
    let compared = by_numbers.flatten().take(MAX_COMPARED);
    if let Some(argument) = compared.min_by_key(|argument| argument.numbers.len()) {
        return argument;
    }

    // A cell that touches no number is the easiest to explain: the numbers need every mine left.
    let supposition = Supposition::new(logic, interior.first().copied().unwrap_or(safe[0]), true);
    let reason = Reason::MineCount { left: logic.mines_left() as u32 };
    supposition.trim(reason, logic.open_numbers(), &mut Budget::new(PROOF_STEPS))
}

/// A position in which a safe cell is supposed to be a mine.
struct Supposition {
    logic: Logic,
    safe: Spot,
    counts_mines: bool,
}

impl Supposition {
    fn new(logic: &Logic, safe: Spot, counts_mines: bool) -> Self {
        let mut logic = logic.clone();
        logic.set_mine(safe);
        Self { logic, safe, counts_mines }
    }

    fn by_numbers(&self, budget: &mut Budget) -> Option<Argument> {
        let logic = &self.logic;
        let mut numbers: Vec<_> = logic.numbers_around(self.safe).collect();
        let mut taken = vec![false; logic.span()];
        for &number in &numbers {
            taken[number] = true;
        }
        let mut ring = 0..numbers.len();
        while !self.is_refuted(&numbers, budget) {
            for place in ring.clone() {
                let cells = logic.unknown_around(numbers[place]);
                let linked = cells.flat_map(|cell| logic.numbers_around(cell));
                numbers.extend(linked.filter(|&next| !std::mem::replace(&mut taken[next], true)));
            }
            ring = ring.end..numbers.len();
            if ring.is_empty() {
                return None;
            }
        }
        Some(self.trim(Reason::Several, numbers, budget))
    }

    fn trim(&self, reason: Reason, mut numbers: Vec<Spot>, budget: &mut Budget) -> Argument {
        drop_needless(&mut numbers, |numbers| self.is_refuted(numbers, budget));
        numbers.sort_unstable();
        Argument { safe: self.safe, reason, numbers }
    }

    fn is_refuted(&self, numbers: &[Spot], budget: &mut Budget) -> bool {
        let error = match Layouts::new(&self.logic, numbers, budget) {
            Ok(layouts) if self.counts_mines => layouts.count(budget).err(),
            layouts => layouts.err(),
        };
        error == Some(OddsError::Impossible)
    }
}
