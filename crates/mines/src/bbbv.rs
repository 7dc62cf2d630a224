//! 3BV: the fewest left clicks that clear a board.

use sanpan_grid::{Cell, Grid};
use serde::Serialize;

use crate::Field;

/// How much work a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The openings, plus the safe cells that border none.
    pub bbbv: u32,
    /// The connected areas of zeros.
    pub openings: u32,
}

impl Field {
    /// The 3BV and the openings.
    pub fn stats(&self) -> Stats {
        Targets::new(self).stats()
    }

    /// The connected groups of numbers that border no opening.
    pub fn islands(&self) -> u32 {
        self.islands_where(|_| true)
    }

    /// The islands of which `holds` is true in every cell.
    pub(crate) fn islands_where(&self, holds: impl Fn(Cell) -> bool) -> u32 {
        let size = self.size();
        let targets = Targets::new(self);
        let is_lone_number = |cell| targets.at(cell).is_some() && self.number(cell) != Some(0);
        let mut is_unvisited = Grid::from_fn(size, is_lone_number);
        let mut islands = 0;
        let mut pending = Vec::new();
        for start in size.cells() {
            let mut counts = is_unvisited[start];
            pending.push(start);
            while let Some(cell) = pending.pop() {
                if std::mem::take(&mut is_unvisited[cell]) {
                    counts &= holds(cell);
                    pending.extend(size.neighbours(cell));
                }
            }
            islands += u32::from(counts);
        }
        islands
    }
}

/// The things that each need one click (an opening, or a number beside none), and which are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Targets {
    target_of: Grid<Option<u32>>,
    /// How many of each target's cells are covered. A flag can hold back part of an opening.
    covered: Vec<u32>,
    openings: u32,
    solved: u32,
    openings_solved: u32,
}

impl Targets {
    pub(crate) fn new(field: &Field) -> Self {
        let size = field.size();
        let zeros_near = |cell| size.neighbours(cell).filter(|&near| field.number(near) == Some(0));
        let mut target_of = Grid::filled(size, None);
        let mut covered = Vec::new();
        let mut openings = 0;
        let mut pending = Vec::new();
        for start in size.cells() {
            match field.number(start) {
                Some(0) if target_of[start].is_none() => openings += 1,
                Some(1..) if zeros_near(start).next().is_none() => {}
                _ => continue,
            }
            let target = Some(covered.len() as u32);
            let mut cells = 0;
            target_of[start] = target;
            pending.push(start);
            while let Some(cell) = pending.pop() {
                cells += 1;
                for zero in zeros_near(cell) {
                    if std::mem::replace(&mut target_of[zero], target).is_none() {
                        pending.push(zero);
                    }
                }
            }
            covered.push(cells);
        }
        Self { target_of, covered, openings, solved: 0, openings_solved: 0 }
    }

    pub(crate) fn stats(&self) -> Stats {
        Stats { bbbv: self.covered.len() as u32, openings: self.openings }
    }

    /// The index of the target that a click on `cell` solves, if it solves one.
    pub(crate) fn at(&self, cell: Cell) -> Option<usize> {
        self.target_of[cell].map(|target| target as usize)
    }

    pub(crate) fn solved(&self) -> u32 {
        self.solved
    }

    pub(crate) fn openings_solved(&self) -> u32 {
        self.openings_solved
    }

    /// Notes that `cell`, covered until now, is revealed as `number`.
    pub(crate) fn reveal(&mut self, cell: Cell, number: u8) {
        if let Some(target) = self.target_of[cell] {
            let covered = &mut self.covered[target as usize];
            *covered -= 1;
            self.solved += u32::from(*covered == 0);
            self.openings_solved += u32::from(*covered == 0 && number == 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_and_lone_numbers_count_one_each() {
        for (board, bbbv, openings) in
            [("*", 0, 0), (".", 1, 1), ("...\n.*.\n...", 8, 0), ("..*..*.", 4, 1), ("..*..", 2, 2)]
        {
            assert_eq!(
                board.parse::<Field>().unwrap().stats(),
                Stats { bbbv, openings },
                "{board}"
            );
        }
    }
}
