//! Laying the mines once the first cell is known.

mod draft;
mod graded;
mod no_guess;

use sanpan_grid::{Cell, Rng, Size};
use serde::{Deserialize, Serialize};

use crate::{Field, Setup, SetupError, Start, setup};

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DealError {
    /// The size or the number of mines is out of range, which a [`Setup`] never is.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The first cell is off the board.
    #[error("the first cell is off the board")]
    OffBoard,
    /// No board that logic alone wins, or none of the grade, was found within the work budget.
    #[error("no board without a guess was found with so many mines; try {offer}")]
    TooDense {
        /// A number of mines that can be dealt at this size, without a grade.
        offer: u32,
    },
}

/// Lays the mines of `setup` so that its start holds at `first`.
pub fn deal(setup: Setup, first: Cell, rng: &mut Rng) -> Result<Field, DealError> {
    let plain = deal_custom(setup.size, setup.mines, setup.start, first, rng)?;
    if setup.grade.is_plain() {
        return Ok(plain);
    }
    graded::harden(&plain, first, setup.grade, rng)
        .or(Err(DealError::TooDense { offer: setup.mines }))
}

/// Like [`deal`], but also takes the few more mines that fit only when `first` is on an edge.
pub fn deal_custom(
    size: Size,
    mines: u32,
    start: Start,
    first: Cell,
    rng: &mut Rng,
) -> Result<Field, DealError> {
    if !size.contains(first) {
        return Err(DealError::OffBoard);
    }
    setup::check(size, mines, (size.area() - start.clear_cells(size, first).count()) as u32)?;
    match start {
        Start::NoGuess => no_guess::search(size, mines, first, rng, no_guess::DEAL_STEPS)
            .map_err(|_| DealError::TooDense { offer: no_guess::offer(size, mines, first, rng) }),
        _ => Ok(Field::new(&start.scatter(size, mines, first, rng))),
    }
}
