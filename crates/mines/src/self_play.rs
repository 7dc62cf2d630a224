//! Whole games, played by the same choices that the hint makes.

use sanpan_grid::{Cell, Outcome, Rng};

use crate::budget::Budget;
use crate::count::{ODDS_STEPS, Tally};
use crate::guess::{self, Guess};
use crate::logic::{Fact, Logic};
use crate::{DealError, Field, Setup, Start, deal};

/// How a game of self-play went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// How it ended.
    pub outcome: Outcome,
    /// The clicks, after the first, that were not certain.
    pub guesses: u32,
}

/// Deals a board and plays it to the end, seeing only the numbers that it reveals.
pub fn self_play(setup: Setup, rng: &mut Rng) -> Result<Played, DealError> {
    let size = setup.size;
    let first = match setup.start {
        Start::Safe => Guess::FIRST.cell,
        // A promised opening is larger away from the edges.
        _ => Cell::new((size.rows / 2).min(3), (size.cols / 2).min(3)),
    };
    Ok(play(&deal(setup, first, rng)?, first))
}

fn play(field: &Field, first: Cell) -> Played {
    let mut logic = Logic::new(field.size(), field.mines());
    let mut numbers = vec![0; logic.span()];
    for cell in field.size().cells() {
        numbers[logic.spot(cell)] = field.number(cell).unwrap_or_default();
    }
    logic.set_safe(logic.spot(first));
    let mut guesses = 0;
    let outcome = loop {
        logic.advance(|spot| numbers[spot]);
        if let Ok(tally) = Tally::new(&logic, &mut Budget::new(ODDS_STEPS)) {
            tally.teach(&mut logic);
        }
        if !logic.safe().is_empty() {
            continue;
        }
        // Even a position too tangled to count has to be played on.
        let any = || logic.spots(Fact::Unknown).next().map(|spot| logic.cell(spot));
        let best = guess::best(&logic).ok().flatten().map(|guess| guess.cell);
        let Some(cell) = best.or_else(any) else { break Outcome::Won };
        guesses += 1;
        if field.is_mine(cell) {
            break Outcome::Lost;
        }
        logic.set_safe(logic.spot(cell));
    };
    Played { outcome, guesses }
}
