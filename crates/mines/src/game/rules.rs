//! Checking a move and making it.

use sanpan_grid::{Cell, Millis};

use super::{Event, Game, Mark, Move, Refusal, State};
use crate::Field;

impl Game {
    /// Makes a move at unpaused game time `at`. A refusal changes nothing.
    pub fn apply(&mut self, made: &Move, at: Millis) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let events = match *made {
            Move::Begin { ref field, first } => {
                self.check_begin(field, first)?;
                self.lay(field.clone());
                self.reveal(&[first], at)
            }
            Move::Reveal(cell) => {
                self.check_reveal(cell)?;
                self.field().ok_or(Refusal::NotBegun)?;
                self.reveal(&[cell], at)
            }
            Move::Chord(cell) => self.reveal(&self.chord_cells(cell)?, at),
            Move::Mark(cell, mark) => {
                if self.mark_at(cell)? == mark {
                    return Err(Refusal::NoChange);
                }
                self.set(cell, State::Covered(mark));
                vec![Event::Marked(cell, mark)]
            }
            Move::Waste => Vec::new(),
            Move::Aid => {
                self.assisted = true;
                Vec::new()
            }
        };
        self.clicks.count(made);
        self.last_move_at = self.last_move_at.max(at);
        Ok(events)
    }

    fn mark_at(&self, cell: Cell) -> Result<Mark, Refusal> {
        match self.states.get(cell).ok_or(Refusal::OffBoard)? {
            State::Covered(mark) => Ok(*mark),
            _ => Err(Refusal::Revealed),
        }
    }

    fn check_reveal(&self, cell: Cell) -> Result<(), Refusal> {
        if self.mark_at(cell)? == Mark::Flag { Err(Refusal::Flagged) } else { Ok(()) }
    }

    fn check_begin(&self, field: &Field, first: Cell) -> Result<(), Refusal> {
        if self.laid.is_some() {
            return Err(Refusal::AlreadyBegun);
        }
        self.check_reveal(first)?;
        let mut start = self.setup.start.clear_cells(self.size(), first);
        if self.fits(field) && !start.any(|cell| field.is_mine(cell)) {
            Ok(())
        } else {
            Err(Refusal::WrongField)
        }
    }

    pub(super) fn fits(&self, field: &Field) -> bool {
        (field.size(), field.mines()) == (self.size(), self.setup.mines)
    }

    fn chord_cells(&self, cell: Cell) -> Result<Vec<Cell>, Refusal> {
        let revealed = *self.states.get(cell).ok_or(Refusal::OffBoard)? == State::Revealed;
        let number = self.field().filter(|_| revealed).and_then(|field| field.number(cell));
        let around = self.size().neighbours(cell);
        let flags = around.clone().filter(|&near| self.is_flagged(near)).count();
        if flags != usize::from(number.ok_or(Refusal::Covered)?) {
            return Err(Refusal::FlagsDiffer);
        }
        let cells: Vec<_> = around.filter(|&near| self.check_reveal(near).is_ok()).collect();
        if cells.is_empty() { Err(Refusal::NoChange) } else { Ok(cells) }
    }

    /// Reveals `clicked`, and spreads from each zero. The list of revealed cells is its own queue.
    fn reveal(&mut self, clicked: &[Cell], at: Millis) -> Vec<Event> {
        self.began_at.get_or_insert(at);
        let (mut revealed, mines): (Vec<_>, Vec<_>) =
            clicked.iter().partition(|&&cell| self.hidden_number(cell).is_some());
        let state = if mines.is_empty() { State::Revealed } else { State::Fatal };
        for &cell in clicked {
            self.set(cell, state);
        }
        let mut next = 0;
        while let Some(&cell) = revealed.get(next) {
            next += 1;
            if self.hidden_number(cell) == Some(0) {
                for near in self.size().neighbours(cell) {
                    if self.check_reveal(near).is_ok() {
                        self.set(near, state);
                        revealed.push(near);
                    }
                }
            }
        }
        let events = [
            (!revealed.is_empty()).then_some(Event::Revealed(revealed)),
            (!mines.is_empty()).then_some(Event::Exploded(mines)),
            (self.safe_left == 0).then_some(Event::Won),
        ];
        events.into_iter().flatten().collect()
    }

    fn hidden_number(&self, cell: Cell) -> Option<u8> {
        self.field()?.number(cell)
    }

    /// Changes a covered cell, and keeps the counts in step.
    pub(super) fn set(&mut self, cell: Cell, state: State) {
        self.flags -= u32::from(self.is_flagged(cell));
        self.states[cell] = state;
        self.flags += u32::from(self.is_flagged(cell));
        if let (State::Revealed | State::Fatal, Some(laid)) = (state, &mut self.laid) {
            if let Some(number) = laid.field.number(cell) {
                self.safe_left -= 1;
                laid.targets.reveal(cell, number);
            } else {
                self.exploded = true;
            }
        }
    }
}
