//! Boards that logic alone wins.

use sanpan_grid::{Cell, Grid, Rng, Size};

use crate::{DealError, Field, Start};

const CELLS_TRIED: usize = 2_000_000;

pub(super) fn deal(size: Size, mines: u32, first: Cell, rng: &mut Rng) -> Result<Field, DealError> {
    (0..CELLS_TRIED / size.area())
        .map(|_| Field::new(&super::scatter(size, mines, Start::NoGuess, first, rng)))
        .find(|field| single_numbers_win(field, first))
        .ok_or(DealError::TooDense { offer: mines / 2 })
}

fn single_numbers_win(field: &Field, first: Cell) -> bool {
    let size = field.size();
    let (mut known, mut pending) = (Grid::filled(size, false), vec![first]);
    known[first] = true;
    while let Some(cell) = pending.pop() {
        let unknown: Vec<_> = size.neighbours(cell).filter(|&near| !known[near]).collect();
        let need = unknown.iter().filter(|&&near| field.is_mine(near)).count();
        if known[cell] && !field.is_mine(cell) && (need == 0 || need == unknown.len()) {
            for near in unknown {
                known[near] = true;
                pending.extend(size.neighbours(near).chain([near]));
            }
        }
    }
    size.cells().all(|cell| known[cell] || field.is_mine(cell))
}
