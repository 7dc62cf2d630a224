//! Perfect play over a list of layouts.
//!
//! A position is the set of layouts still possible, and its value is how many of them the best
//! play wins. A reveal drops the layouts with a mine there, and splits the rest by their number.

use std::cmp::Reverse;
use std::collections::HashMap;

use sanpan_grid::Rng;

use crate::budget::{Budget, Exhausted};

/// A bit for each cell that is a mine.
pub(super) type Layout = u64;

/// The cell that wins the most layouts, unless there are none.
/// `neighbours` has the cells around each cell.
pub(super) fn solve(
    layouts: &[Layout],
    neighbours: &[Layout],
    budget: &mut Budget,
) -> Result<Option<usize>, Exhausted> {
    let show = |layout: Layout, cell: usize, around: Layout| match layout >> cell & 1 {
        0 => 1 << (layout & around).count_ones(),
        _ => MINE,
    };
    let mut shown = Vec::with_capacity(layouts.len() * neighbours.len());
    for &layout in layouts {
        shown.extend(neighbours.iter().enumerate().map(|(cell, &near)| show(layout, cell, near)));
    }
    let mut rng = Rng::new(0);
    let mut search = Search {
        cells: neighbours.len(),
        shown,
        keys: layouts.iter().map(|_| rng.next_u64()).collect(),
        known: HashMap::new(),
        budget,
    };
    let mut all: Vec<_> = (0..layouts.len() as u16).collect();
    let survey = search.survey(&all)?;
    let (_, cell) = search.best_guess(&mut all, &survey, 0)?;
    // If no cell tells the layouts apart, only one of them can be won, so take the safest cell.
    let safest = (0..search.cells).max_by_key(|&cell| survey.safe[cell]);
    Ok(cell.or(safest).filter(|_| !layouts.is_empty()))
}

/// What a cell shows in a layout is the bit for its number, or no bit for a mine.
const MINE: u16 = 0;

struct Search<'a> {
    cells: usize,
    /// A row for each layout.
    shown: Vec<u16>,
    /// A random key for each layout. A set's key is their sum.
    keys: Vec<u64>,
    known: HashMap<u64, Value>,
    budget: &'a mut Budget,
}

#[derive(Clone, Copy)]
enum Value {
    Exactly(usize),
    AtMost(usize),
}

/// For each cell, in how many layouts it is safe and which numbers it can show.
struct Survey {
    safe: [u16; Layout::BITS as usize],
    numbers: [u16; Layout::BITS as usize],
}

impl Survey {
    fn tells_something(&self, cell: usize) -> bool {
        self.numbers[cell] & self.numbers[cell].wrapping_sub(1) != 0
    }
}

impl Search<'_> {
    /// The layouts of `set` that are won. An answer of at most `floor` is only an upper bound.
    fn wins(&mut self, set: &mut [u16], floor: usize) -> Result<usize, Exhausted> {
        if set.len() <= floor.max(1) {
            return Ok(set.len());
        }
        let key = set.iter().fold(0_u64, |key, &id| key.wrapping_add(self.keys[usize::from(id)]));
        match self.known.get(&key) {
            Some(&Value::Exactly(wins)) => return Ok(wins),
            Some(&Value::AtMost(wins)) if wins <= floor => return Ok(wins),
            _ => {}
        }
        let survey = self.survey(set)?;
        let is_free = |&cell: &usize| {
            usize::from(survey.safe[cell]) == set.len() && survey.tells_something(cell)
        };
        let wins = match (0..self.cells).find(is_free) {
            Some(cell) => self.reveal(set, cell, floor)?,
            None => self.best_guess(set, &survey, floor)?.0,
        };
        self.known
            .insert(key, if wins > floor { Value::Exactly(wins) } else { Value::AtMost(wins) });
        Ok(wins)
    }

    /// Tries the cells from the safest down, while one could still beat the best so far.
    fn best_guess(
        &mut self,
        set: &mut [u16],
        survey: &Survey,
        floor: usize,
    ) -> Result<(usize, Option<usize>), Exhausted> {
        let mut cells: Vec<_> =
            (0..self.cells).filter(|&cell| survey.tells_something(cell)).collect();
        cells.sort_by_key(|&cell| Reverse(survey.safe[cell]));
        let mut best = (floor, None);
        for cell in cells {
            if usize::from(survey.safe[cell]) <= best.0 {
                break;
            }
            let wins = self.reveal(set, cell, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Ok((best.0.max(1), best.1))
    }

    fn reveal(&mut self, set: &mut [u16], cell: usize, floor: usize) -> Result<usize, Exhausted> {
        self.budget.spend(set.len() + 4, 8)?;
        let shown = |id: u16| self.shown[usize::from(id) * self.cells + cell];
        set.sort_unstable_by_key(|&id| shown(id));
        let mut lengths = [0; 9];
        let mut mines = 0;
        for &id in &*set {
            match shown(id) {
                MINE => mines += 1,
                number => lengths[number.trailing_zeros() as usize] += 1,
            }
        }
        // Assume at first that every safe layout is won, and stop once the bound is down to
        // `floor`.
        let mut upper_bound = set.len() - mines;
        let mut rest = &mut set[mines..];
        for length in lengths {
            if upper_bound <= floor {
                break;
            }
            let (subset, later) = rest.split_at_mut(length);
            let others = upper_bound - length;
            upper_bound = others + self.wins(subset, floor.saturating_sub(others))?;
            rest = later;
        }
        Ok(upper_bound)
    }

    fn survey(&mut self, set: &[u16]) -> Result<Survey, Exhausted> {
        self.budget.spend(set.len() + 16, 8)?;
        let mut survey = Survey { safe: [0; _], numbers: [0; _] };
        for &id in set {
            let row = &self.shown[usize::from(id) * self.cells..][..self.cells];
            for ((safe, numbers), &shown) in
                survey.safe.iter_mut().zip(&mut survey.numbers).zip(row)
            {
                *safe = safe.wrapping_add(u16::from(shown != MINE));
                *numbers |= shown;
            }
        }
        Ok(survey)
    }
}
