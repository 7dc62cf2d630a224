//! Minesweeper by trying everything, and small random positions to try it on.

use sanpan_grid::{Cell, Grid, Millis, Rng, Size};
use sanpan_mines::{Field, Game, Move, Position, Start, deal_custom};

/// The mines of one layout.
pub(crate) type Layout = Vec<Cell>;

/// A position whose rows are separated by spaces.
pub(crate) fn position(rows: &str) -> Position {
    rows.replace(' ', "\n").parse().expect("a position")
}

/// A game on a board whose rows are separated by spaces.
pub(crate) fn game(rows: &str) -> Game {
    Game::on_known(rows.replace(' ', "\n").parse().expect("a board")).expect("a safe cell")
}

pub(crate) fn reveal(game: &mut Game, cell: Cell) {
    // A flood may have revealed the cell already.
    let _ = game.apply(&Move::Reveal(cell), Millis::ZERO);
}

pub(crate) fn position_of(size: Size, number: impl FnMut(Cell) -> Option<u8>) -> Position {
    let show = |number: &Option<u8>| number.map_or('?', |number| char::from(b'0' + number));
    position(&Grid::from_fn(size, number).to_text("", show))
}

pub(crate) fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

pub(crate) fn mines_around(size: Size, layout: &[Cell], cell: Cell) -> u8 {
    size.neighbours(cell).filter(|near| layout.contains(near)).count() as u8
}

/// Every layout that fits `numbers`, with `mines` in all if that is given.
pub(crate) fn layouts(position: &Position, numbers: &[Cell], mines: Option<u32>) -> Vec<Layout> {
    let (size, covered) = (position.size(), covered(position));
    let chosen = |set: u32| covered.iter().zip(0..).filter(move |&(_, bit)| set >> bit & 1 == 1);
    let fits = |layout: &Layout| {
        numbers.iter().all(|&cell| position.number(cell) == Some(mines_around(size, layout, cell)))
    };
    (0..1_u32 << covered.len())
        .filter(|set| mines.is_none_or(|mines| set.count_ones() == mines))
        .map(|set| chosen(set).map(|(&cell, _)| cell).collect())
        .filter(fits)
        .collect()
}

/// Every layout that fits the whole position.
pub(crate) fn all_layouts(position: &Position, mines: u32) -> Vec<Layout> {
    let numbers = position.size().cells().filter(|&cell| position.number(cell).is_some());
    layouts(position, &numbers.collect::<Vec<_>>(), Some(mines))
}

pub(crate) fn random_field(size: Size, mines: u32, rng: &mut Rng) -> Field {
    let first = size.cell_at(rng.below(size.area()));
    deal_custom(size, mines, Start::Safe, first, rng).expect("room for the mines")
}

/// A possible position with a number and at most `most_covered` covered cells, and its mines.
pub(crate) fn random_position(most_covered: usize, rng: &mut Rng) -> (Position, u32) {
    loop {
        let size = Size::new(1 + rng.below(4) as u16, 2 + rng.below(5) as u16);
        let field = random_field(size, rng.below(size.area() / 2 + 1) as u32, rng);
        let position = position_of(size, |cell| field.number(cell).filter(|_| rng.chance(2, 5)));
        if covered(&position).len() <= most_covered.min(size.area() - 1) {
            return (position, field.mines());
        }
    }
}
