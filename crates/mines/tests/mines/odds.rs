use sanpan_grid::{Cell, Rng, Size};
use sanpan_mines::{Chance, OddsError, Position, odds};

use crate::reference::{all_layouts, position, position_of, random_field, random_position};

/// Checks the odds against a count of every layout, and says whether there was one.
fn agrees(position: &Position, mines: u32) -> bool {
    let layouts = all_layouts(position, mines);
    let Ok(odds) = odds(position, mines) else {
        assert_eq!((odds(position, mines), layouts.len()), (Err(OddsError::Impossible), 0));
        return false;
    };
    assert!(!layouts.is_empty(), "{mines} mines in\n{position}");
    for cell in position.size().cells() {
        let holding = layouts.iter().filter(|layout| layout.contains(&cell)).count();
        let right = match odds.get(cell) {
            None => position.number(cell).is_some(),
            Some(Chance::Safe) => holding == 0,
            Some(Chance::Mine) => holding == layouts.len(),
            Some(Chance::Risk(risk)) => {
                (1..layouts.len()).contains(&holding)
                    && (risk - holding as f64 / layouts.len() as f64).abs() < 1e-12
            }
        };
        assert!(right, "{cell:?} with {mines} mines in\n{position}");
    }
    true
}

#[test]
fn odds_agree_with_trying_every_layout() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let (position, mines) = random_position(14, &mut rng);
        assert!(agrees(&position, mines));
    }
}

#[test]
fn a_changed_number_or_count_is_impossible_exactly_when_no_layout_fits() {
    let (mut rng, mut possible) = (Rng::new(2), 0);
    for _ in 0..600 {
        let (real, mines) = random_position(12, &mut rng);
        let forged = position_of(real.size(), |cell| {
            let number = real.number(cell)?;
            Some(if rng.chance(1, 8) { rng.below(5) as u8 } else { number })
        });
        possible += u32::from(agrees(&forged, (mines + rng.below(3) as u32).saturating_sub(1)));
    }
    assert!((100..500).contains(&possible), "{possible}");
}

#[test]
fn boards_that_no_game_deals_have_odds_too() {
    assert!(agrees(&position("?"), 0) && agrees(&position("?"), 1) && agrees(&position("0"), 0));
    assert!(!agrees(&position("1"), 0) && !agrees(&position("?"), u32::MAX));
}

#[test]
fn the_odds_of_the_largest_board_add_up_to_its_mines() {
    let (size, mut rng) = (Size::new(256, 256), Rng::new(3));
    let field = random_field(size, 13_500, &mut rng);
    let position = position_of(size, |cell| field.number(cell).filter(|_| rng.chance(1, 25)));
    let odds = odds(&position, 13_500).unwrap();
    let sum: f64 = size.cells().filter_map(|cell| odds.get(cell)).map(Chance::probability).sum();
    assert!((sum - 13_500.0).abs() < 1e-6, "{sum}");
    assert_eq!(odds.get(Cell::new(0, 256)), None);
}

#[test]
fn certainty_is_exact_among_counts_of_thousands_of_digits() {
    // Each of 1,024 pairs of ones takes one mine or two. Only the extreme totals decide a cell.
    let size = Size::new(256, 256);
    let is_one = |cell: Cell| cell.row % 8 == 1 && matches!(cell.col % 8, 1 | 3);
    let position = position_of(size, |cell| is_one(cell).then_some(1));
    let chances = |mines| {
        let odds = odds(&position, mines).unwrap();
        [(1, 2), (1, 0), (5, 5)].map(|(row, col)| odds.get(Cell::new(row, col)).unwrap())
    };
    assert!(matches!(chances(1024), [Chance::Risk(_), Chance::Safe, Chance::Safe]));
    assert!(matches!(chances(1025), [Chance::Risk(_), Chance::Risk(_), Chance::Risk(_)]));
    let full = 2048 + 65_536 - 1024 * 15;
    assert!(matches!(chances(full), [Chance::Safe, Chance::Risk(_), Chance::Mine]));
    assert_eq!(odds(&position, full + 1), Err(OddsError::Impossible));
}

#[test]
fn a_board_of_tangled_numbers_is_refused() {
    let size = Size::new(256, 256);
    let lattice = position_of(size, |cell| (cell.row % 2 == 1 && cell.col % 2 == 1).then_some(2));
    assert_eq!(odds(&lattice, 16_000), Err(OddsError::TooHard));
}
