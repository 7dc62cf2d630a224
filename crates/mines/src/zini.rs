//! Greedy `ZiNi`: how few clicks clear a board when flags and chords are used.
//!
//! A chord on a cell solves the openings and lone numbers at and around it, which would otherwise
//! take a click each. It costs a click to reveal the cell if it is covered, one for each missing
//! flag, and one for the chord. The cell's premium is what it solves less what it costs. The greedy
//! player chords the cell with the highest premium for as long as that is not negative, and then
//! clicks whatever is left. Ties go to the leftmost cell and then to the topmost, as in other
//! programs, since another order gives another figure.
//!
//! Cells wait in a heap, so that a large board is not searched again for each chord. A cell is
//! queued anew whenever its premium may have risen, and checked when it comes out in case it fell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sanpan_grid::{Cell, Grid};

use crate::Field;
use crate::bbbv::Targets;

impl Field {
    /// The clicks that a greedy player who knows the mines needs, with flags and chords.
    /// It is never more than the 3BV.
    pub fn zini(&self) -> u32 {
        let mut player = Player::new(self);
        for cell in self.size().cells() {
            player.queue(cell);
        }
        let mut saved = 0;
        while let Some((premium, Reverse((col, row)))) = player.candidates.pop() {
            let cell = Cell::new(row, col);
            if player.premium(cell) == Some(premium) {
                saved += premium;
                player.chord(cell);
            } else {
                player.queue(cell);
            }
        }
        player.targets.stats().bbbv - saved
    }
}

struct Player<'a> {
    field: &'a Field,
    targets: Targets,
    is_solved: Vec<bool>,
    /// The mines that are flagged, and the safe cells that a click or a chord has reached.
    is_handled: Grid<bool>,
    /// Premiums, each with its cell's column and row.
    candidates: BinaryHeap<(u32, Reverse<(u16, u16)>)>,
}

impl<'a> Player<'a> {
    fn new(field: &'a Field) -> Self {
        let targets = Targets::new(field);
        let is_solved = vec![false; targets.stats().bbbv as usize];
        let is_handled = Grid::filled(field.size(), false);
        Self { field, targets, is_solved, is_handled, candidates: BinaryHeap::new() }
    }

    /// The clicks that a chord on `cell` saves, unless it is a mine or the chord would lose some.
    fn premium(&self, cell: Cell) -> Option<u32> {
        self.field.number(cell)?;
        let mut is_revealed = self.is_handled[cell];
        let mut missing_flags = 0;
        let mut unsolved = Vec::new();
        for near in self.field.size().neighbours(cell).chain([cell]) {
            missing_flags += u32::from(self.field.is_mine(near) && !self.is_handled[near]);
            let Some(target) = self.targets.at(near) else { continue };
            if self.is_solved[target] {
                is_revealed |= self.field.number(near) == Some(0);
            } else if !unsolved.contains(&target) {
                unsolved.push(target);
            }
        }
        (unsolved.len() as u32).checked_sub(u32::from(!is_revealed) + missing_flags + 1)
    }

    fn queue(&mut self, cell: Cell) {
        if let Some(premium) = self.premium(cell) {
            self.candidates.push((premium, Reverse((cell.col, cell.row))));
        }
    }

    fn chord(&mut self, cell: Cell) {
        let size = self.field.size();
        for near in size.neighbours(cell).chain([cell]) {
            if std::mem::replace(&mut self.is_handled[near], true) {
                continue;
            }
            if let Some(target) = self.targets.at(near) {
                self.is_solved[target] = true;
            }
            if self.field.is_mine(near) {
                size.neighbours(near).for_each(|number| self.queue(number));
            } else {
                self.queue(near);
            }
        }
    }
}
