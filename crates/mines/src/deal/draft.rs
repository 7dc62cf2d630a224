//! A board that is played by logic, and mended wherever logic stalls.
//!
//! A repair swaps a cell at the stall with one elsewhere, and play goes on from where it stood.
//! That changes numbers which earlier steps relied on, so only a pass without repairs is a proof.

use sanpan_grid::{Cell, Grid, Rng};

use crate::budget::{Budget, Exhausted};
use crate::count::Tally;
use crate::logic::{Fact, Logic, Spot};
use crate::{Chance, Field};

const CELL_COST: usize = 50;
const REPAIR_COST: usize = 500;

/// How many random cells are tried as a swap partner before a worse one will do.
const DRAWS: usize = 24;

/// Each repair may only move a forced guess elsewhere, so a pass ends after this many.
const MAX_REPAIRS_PER_CELL: usize = 2;

/// How a pass ended.
enum PassOutcome {
    /// Logic won the board as it stood, counting layouts this many times.
    Sound { hard_steps: u32 },
    /// It won with repairs, which the next pass has to check.
    Repaired,
    /// The repairs did not come to an end.
    Hopeless,
}

#[derive(Clone)]
pub(super) struct Draft {
    is_mine: Vec<bool>,
    numbers: Vec<u8>,
    first: Spot,
    untouched: Logic,
    /// Every cell that may hold a mine.
    movable: Vec<Spot>,
    /// How many stalls of a pass may be settled by counting layouts, in place of a repair.
    most_hard_steps: u32,
}

/// One attempt to win. Its lists also hold stale entries, which are dropped when drawn.
struct Pass {
    logic: Logic,
    open_numbers: Vec<Spot>,
    unknown: Vec<Spot>,
}

impl Draft {
    pub(super) fn new(mines: &Grid<bool>, first: Cell) -> Self {
        let count = mines.values().iter().filter(|&&mine| mine).count();
        let untouched = Logic::new(mines.size(), count as u32);
        let movable = mines.size().cells().filter(|&cell| distance(cell, first) > 1);
        let mut draft = Self {
            is_mine: vec![false; untouched.span()],
            numbers: vec![0; untouched.span()],
            first: untouched.spot(first),
            movable: movable.map(|cell| untouched.spot(cell)).collect(),
            untouched,
            most_hard_steps: 0,
        };
        for (cell, _) in mines.entries().filter(|&(_, &mine)| mine) {
            draft.toggle(draft.untouched.spot(cell));
        }
        draft
    }

    pub(super) fn allowing(self, most_hard_steps: u32) -> Self {
        Self { most_hard_steps, ..self }
    }

    /// Moves a random mine to a random safe cell, if there are both.
    pub(super) fn move_a_mine(&mut self, rng: &mut Rng) {
        let (mines, safe): (Vec<_>, Vec<_>) =
            self.movable.iter().partition(|&&spot| self.is_mine[spot]);
        if let Some((&from, &to)) = rng.pick(&mines).zip(rng.pick(&safe)) {
            self.toggle(from);
            self.toggle(to);
        }
    }

    pub(super) fn field(&self) -> Field {
        let logic = &self.untouched;
        Field::new(&Grid::from_fn(logic.size(), |cell| self.is_mine[logic.spot(cell)]))
    }

    /// Repeats passes until one wins without a repair, and gives its number of hard steps.
    /// There is none if a pass is hopeless, or if `max_passes` were not enough.
    pub(super) fn make_solvable(
        &mut self,
        max_passes: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Exhausted> {
        for _ in 0..max_passes {
            match self.play_and_repair(rng, budget)? {
                PassOutcome::Sound { hard_steps } => return Ok(Some(hard_steps)),
                PassOutcome::Repaired => {}
                PassOutcome::Hopeless => break,
            }
        }
        Ok(None)
    }

    /// Plays the board from the first click, with whatever repairs it takes to win.
    fn play_and_repair(
        &mut self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<PassOutcome, Exhausted> {
        budget.spend(self.untouched.span(), CELL_COST)?;
        let mut pass = Pass {
            logic: self.untouched.clone(),
            open_numbers: Vec::with_capacity(self.movable.len()),
            unknown: self.movable.clone(),
        };
        pass.logic.set_safe(self.first);
        let mut hard_steps = 0;
        for stalls in 0..=self.movable.len() * MAX_REPAIRS_PER_CELL {
            pass.logic.advance(|spot| {
                pass.open_numbers.push(spot);
                self.numbers[spot]
            });
            let mines_left = pass.logic.mines_left();
            if mines_left == 0 || mines_left == pass.logic.unknown() as i64 {
                let is_sound = stalls == hard_steps as usize;
                return Ok(if is_sound {
                    PassOutcome::Sound { hard_steps }
                } else {
                    PassOutcome::Repaired
                });
            }
            if hard_steps < self.most_hard_steps && finds_a_safe_cell(&mut pass.logic, budget) {
                hard_steps += 1;
                continue;
            }
            budget.spend(1, REPAIR_COST)?;
            if let Some(stalled) = self.stalled_cell(&mut pass, rng)
                && let Some(partner) = self.partner(stalled, &mut pass, rng)
            {
                self.flip(stalled, &mut pass);
                self.flip(partner, &mut pass);
            }
        }
        Ok(PassOutcome::Hopeless)
    }

    /// A cell whose change may let logic go on.
    fn stalled_cell(&self, pass: &mut Pass, rng: &mut Rng) -> Option<Spot> {
        let logic = &pass.logic;
        let is_open =
            |spot| logic.fact(spot) == Fact::Number && logic.unknown_around(spot).len() > 0;
        let Some(number) = draw(&mut pass.open_numbers, rng, is_open) else {
            // Mines wall off the rest, so one of them has to go.
            let inside = draw(&mut pass.unknown, rng, |spot| logic.fact(spot) == Fact::Unknown)?;
            let wall = logic.around(inside)[rng.below(8)];
            return (logic.fact(wall) == Fact::Mine).then_some(wall);
        };
        // Always clearing would sweep the mines into the last corner. So when the unknown cells are
        // denser than the board, a mine is brought to the stall instead.
        let density = |logic: &Logic, cells: usize| logic.mines_left() * cells as i64;
        let crowded =
            density(logic, self.movable.len()) > density(&self.untouched, logic.unknown());
        let cells = || logic.unknown_around(number).filter(|&spot| self.is_mine[spot] != crowded);
        cells().nth(rng.below(cells().count()))
    }

    /// A cell to swap with `stalled`: if possible, one that no number has told anything about.
    fn partner(&self, stalled: Spot, pass: &mut Pass, rng: &mut Rng) -> Option<Spot> {
        let logic = &pass.logic;
        let differs = |spot: Spot| self.is_mine[spot] != self.is_mine[stalled];
        let mut seen = None;
        for _ in 0..DRAWS {
            let spot = draw(&mut pass.unknown, rng, |spot| logic.fact(spot) == Fact::Unknown)?;
            if differs(spot) && logic.numbers_around(spot).next().is_none() {
                return Some(spot);
            }
            // A swap between cells that the same number sees would leave it just as stalled.
            if differs(spot) && distance(logic.cell(stalled), logic.cell(spot)) > 2 {
                seen = Some(spot);
            }
        }
        seen.or_else(|| rng.pick(&self.movable).copied().filter(|&spot| differs(spot)))
    }

    /// Adds or removes a mine in the middle of a pass.
    fn flip(&mut self, spot: Spot, pass: &mut Pass) {
        if pass.logic.fact(spot) != Fact::Unknown {
            pass.logic.forget(spot, self.numbers[spot]);
            pass.unknown.push(spot);
            pass.open_numbers.extend(pass.logic.numbers_around(spot));
        }
        let change = self.toggle(spot);
        for near in pass.logic.around(spot) {
            if pass.logic.fact(near) == Fact::Number {
                pass.logic.change_number(near, change);
            }
        }
    }

    fn toggle(&mut self, spot: Spot) -> i8 {
        self.is_mine[spot] ^= true;
        let change = if self.is_mine[spot] { 1 } else { -1 };
        for near in self.untouched.around(spot) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
        change
    }
}

/// Counts the layouts, and teaches `logic` what is certain if that includes a safe cell.
fn finds_a_safe_cell(logic: &mut Logic, budget: &mut Budget) -> bool {
    let Ok(tally) = Tally::new(logic, budget) else { return false };
    let mut chances = tally.frontier.iter().map(|(_, chance)| chance).chain(&tally.interior);
    let is_found = chances.any(|chance| *chance == Chance::Safe);
    if is_found {
        tally.teach(logic);
    }
    is_found
}

/// The moves that a chess king needs from one cell to the other.
fn distance(one: Cell, other: Cell) -> u16 {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

/// A random spot of `list` that is still `wanted`. Those found stale on the way are removed.
fn draw(list: &mut Vec<Spot>, rng: &mut Rng, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
    loop {
        let place = rng.below(list.len());
        if wanted(*list.get(place)?) {
            return Some(list[place]);
        }
        list.swap_remove(place);
    }
}
