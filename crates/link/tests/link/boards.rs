//! Boards for tests: from text, and at random.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sanpan_grid::{Cell, Grid, Rng, Size};
use sanpan_link::{Board, Pair, Shift};

/// A board whose rows are separated by `/`.
pub(crate) fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

pub(crate) fn pair(a: [u16; 2], b: [u16; 2]) -> Pair {
    [Cell::from(a), Cell::from(b)]
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn any_shift() -> impl Strategy<Value = Shift> {
    select(&Shift::ALL[..])
}

/// Random pairs of `kinds` kinds among `walls` walls, with at least `gaps` cells left empty.
pub(crate) fn scattered(size: Size, kinds: usize, walls: usize, gaps: usize, seed: u64) -> Board {
    let tiles = size.area().saturating_sub(walls + gaps) / 2 * 2;
    let mut words: Vec<_> = (0..tiles).map(|tile| (tile / 2 % kinds + 1).to_string()).collect();
    words.extend(vec!["#".to_owned(); walls]);
    words.resize(size.area(), ".".to_owned());
    Rng::new(seed).shuffle(&mut words);
    board(&Grid::from_values(size, words).unwrap().to_text(" ", String::clone))
}

/// Small boards from full to nearly empty, and thin ones that use all 64 bits of a line.
pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    let sides = prop_oneof![
        20 => (1..8_u16, 1..8_u16),
        1 => (1..4_u16, Just(64)),
        1 => (Just(64), 1..4_u16),
    ];
    (sides, 1..6_usize, 0..20_usize, 0..80_usize, any::<u64>()).prop_map(
        |((rows, cols), kinds, walls, gaps, seed)| {
            let size = Size::new(rows, cols);
            let [walls, gaps] = [walls, gaps].map(|percent| size.area() * percent / 100);
            scattered(size, kinds * (1 + size.area() / 32), walls, gaps, seed)
        },
    )
}

/// Fails unless `solution` is legal from first to last and leaves no tile.
#[track_caller]
pub(crate) fn assert_clears(start: &Board, shift: Shift, solution: &[Pair]) {
    let mut board = start.clone();
    for &pair in solution {
        assert!(board.remove(pair, shift).is_ok(), "{pair:?} under {shift:?} on {board:?}");
    }
    assert!(board.is_cleared(), "{shift:?} leaves {board:?}");
}

#[test]
fn a_mirrored_board_has_its_columns_reversed() {
    let board: sanpan_link::Board = "1 2 #\n. 2 1".parse().unwrap();
    assert_eq!(board.mirrored(), "# 2 1\n1 2 .".parse().unwrap());
}
