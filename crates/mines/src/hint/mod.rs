//! Hints that teach: a safe cell with the simplest proof of it, or else the best guess.

mod argument;
mod proof;
mod simple;

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

pub use self::argument::Reason;
use crate::budget::Budget;
use crate::count::{ODDS_STEPS, Tally};
use crate::guess::{self, Guess};
use crate::logic::{Logic, Spot};
use crate::{OddsError, Position};

/// What to do next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// A cell is certainly safe.
    Safe(Lesson),
    /// No cell is.
    Guess(Guess),
    /// Every covered cell is a mine.
    Done,
}

/// A safe cell, and why it is safe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The safe cell.
    pub cell: Cell,
    /// Whether the player has flagged it. A flag that is provably wrong is always taught first.
    pub wrong_flag: bool,
    /// The kind of argument.
    pub reason: Reason,
    /// The numbers that the argument reads.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as given. Each is plain from one of the `witnesses`.
    pub mines: Vec<Cell>,
    /// Numbers that have just as many covered neighbours as they say, which shows the `mines`.
    pub witnesses: Vec<Cell>,
    /// Every cell known to be safe, this one included, in reading order.
    pub all_safe: Vec<Cell>,
}

/// The hint for `position` on a board with `mines` in all. `flags` are checked, never trusted.
///
/// An untouched board is taken to have a safe start. On a position too tangled to count, the hint
/// still finds what one or two numbers at a time can show.
///
/// ```
/// use sanpan_grid::Cell;
/// use sanpan_mines::{Hint, Reason, hint};
///
/// let Hint::Safe(lesson) = hint(&"1?1??".parse()?, 2, &[])? else { panic!("a cell is safe") };
/// assert_eq!((lesson.cell, lesson.reason), (Cell::new(0, 3), Reason::Satisfied));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, mines: u32, flags: &[Cell]) -> Result<Hint, OddsError> {
    let size = position.size();
    let seen = Logic::of(position, mines);
    if seen.unknown() == size.area() && (mines as usize) < size.area() {
        return Ok(Hint::Guess(Guess::FIRST));
    }
    let mut logic = seen.clone();
    logic.deduce();
    match Tally::new(&logic, &mut Budget::new(ODDS_STEPS)) {
        Ok(tally) => tally.teach(&mut logic),
        Err(OddsError::TooHard) if !logic.safe().is_empty() => {}
        Err(error) => return Err(error),
    }
    if logic.safe().is_empty() {
        return Ok(guess::best(&logic)?.map_or(Hint::Done, Hint::Guess));
    }

    let mut safe = logic.safe().to_vec();
    safe.sort_unstable();
    let flags = flags.iter().filter(|&&flag| size.contains(flag)).map(|&flag| logic.spot(flag));
    let wrong: Vec<_> = flags.filter(|flag| safe.binary_search(flag).is_ok()).collect();
    let givens = simple::Givens::new(seen);
    let targets = if wrong.is_empty() { &safe } else { &wrong };
    let argument =
        givens.simple(targets).unwrap_or_else(|| proof::shortest(&givens.logic, targets));
    let (mines, witnesses) = givens.used_by(&argument);
    let cells = |spots: &[Spot]| spots.iter().map(|&spot| logic.cell(spot)).collect();
    Ok(Hint::Safe(Lesson {
        cell: logic.cell(argument.safe),
        wrong_flag: !wrong.is_empty(),
        numbers: cells(&argument.numbers),
        reason: argument.reason,
        mines: cells(&mines),
        witnesses: cells(&witnesses),
        all_safe: cells(&safe),
    }))
}
