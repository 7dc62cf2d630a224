use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use sanpan_grid::{Cell, Grid, Rng, Size};
use sanpan_link::{
    Deal, DealError, Difficulty, Kind, Map, Preset, Shift, Spot, deal, deal_deck, shuffle,
};

use crate::boards::{any_board, any_shift, assert_clears, board, seeded};

fn deal_text(rows: &str, kinds: u8, seed: u64) -> Result<Deal, DealError> {
    let map = rows.replace('/', "\n").parse().unwrap();
    deal(&map, kinds, Shift::None, Difficulty::Normal, &mut Rng::new(seed))
}

#[test]
fn a_map_that_cannot_be_dealt_is_refused_with_the_reason() {
    assert_eq!(deal_text("o.#", 1, 0), Err(DealError::NoPairs));
    assert_eq!(deal_text("oo", 0, 0), Err(DealError::NoKinds));
    assert_eq!(deal_text("ooooo", 3, 0), Err(DealError::TooManyKinds { kinds: 3, pairs: 2 }));
    let walled_in = deal_text("o#o / #o# / o#.", 1, 0);
    assert!(matches!(walled_in, Err(DealError::Stranded(_))), "{walled_in:?}");
    let short =
        deal_deck(&"oo".parse().unwrap(), &[], Shift::Up, Difficulty::Easy, &mut Rng::new(0));
    assert_eq!(short, Err(DealError::WrongDeck { deck: 0, pairs: 1 }));
}

#[test]
fn the_refusal_points_at_the_tile_that_is_walled_in() {
    for seed in 0..20 {
        let refusal = deal_text("ooooo / oo#oo / o#o#o / oo#oo / oooo.", 3, seed);
        assert_eq!(refusal, Err(DealError::Stranded(Cell::new(2, 2))));
    }
}

#[test]
fn the_odd_cell_out_is_the_middle_one_or_one_that_is_walled_in() {
    assert_eq!(deal_text("ooo/ooo/ooo", 1, 0).unwrap().board, board("1 1 1 / 1 . 1 / 1 1 1"));
    let walled_in = deal_text("oooo#. / ooo#o# / o...#.", 1, 0).unwrap();
    assert_eq!(walled_in.board, board("1 1 1 1 # . / 1 1 1 # . # / 1 . . . # ."));
}

#[test]
fn difficulty_sets_the_number_of_opening_links() {
    let means = Difficulty::ALL.map(|difficulty| {
        let setup = Preset::Pets.setup(difficulty);
        let links = |seed| setup.start(&mut Rng::new(seed)).unwrap().board().pairs().count();
        (0..300).map(links).sum::<usize>() as f64 / 300.0
    });
    let [easy, normal, hard] = means;
    assert!(easy >= 28.0 && (15.0..=24.0).contains(&normal) && hard <= 11.0, "{means:?}");
}

/// Share codes name a seed, so a change here needs a new version of them.
#[test]
fn a_seed_keeps_its_deal() {
    assert_eq!(
        deal_text("oooo/oooo/oooo", 6, 1).unwrap().board,
        board("6 6 5 3 / 1 5 4 2 / 1 3 4 2")
    );
}

#[test]
fn the_largest_and_thinnest_rectangles_deal() {
    for (size, shift) in [Size::new(1, 63), Size::new(64, 1), Size::new(2, 1)]
        .into_iter()
        .flat_map(|size| Shift::ALL.map(|shift| (size, shift)))
        .chain([(Size::new(64, 64), Shift::Inward), (Size::new(63, 63), Shift::None)])
    {
        let map = Map::rectangle(size).unwrap();
        let kinds = map.pair_count().min(255) as u8;
        let dealt = deal(&map, kinds, shift, Difficulty::Hard, &mut Rng::new(1)).unwrap();
        assert_clears(&dealt.board, shift, &dealt.solution);
    }
}

#[test]
fn a_shuffle_moves_tiles_out_from_behind_walls() {
    let start = board("1 # . . / # 1 # . / . # . .");
    let shuffled = shuffle(&start, Shift::None, &mut Rng::new(1)).unwrap();
    assert!(start.shuffles_into(&shuffled.board));
    assert_clears(&shuffled.board, Shift::None, &shuffled.solution);
}

#[test]
fn a_shuffle_refuses_an_odd_kind_and_accepts_an_empty_board() {
    let shuffled = |rows| shuffle(&board(rows), Shift::Down, &mut Rng::new(1));
    assert_eq!(shuffled("1 1 2 3"), Err(DealError::Unpaired(Kind::new(2).unwrap())));
    assert_eq!(shuffled(". #"), Ok(Deal { board: board(". #"), solution: Vec::new() }));
}

#[test]
fn obstacles_stop_when_no_more_fit() {
    let mut start = board("1 . . / . # 1");
    assert_eq!(start.add_pairs(6, &[], Shift::None, &mut Rng::new(1)), []);
    assert_eq!(start.add_pairs(6, &[Kind::FIRST], Shift::None, &mut Rng::new(1)).len(), 1);
    for shift in Shift::ALL {
        let mut roomy = board(&". . . . . . /".repeat(6));
        assert_eq!(roomy.add_pairs(6, &[Kind::FIRST], shift, &mut Rng::new(1)).len(), 6);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_rectangle_deals_full_even_and_solvable(
        (rows, cols, kinds) in (1..13_u16, 2..13_u16, 1..40_u16),
        shift in any_shift(),
        difficulty in select(&Difficulty::ALL[..]),
        seed: u64,
    ) {
        let (map, kinds) = (Map::rectangle(Size::new(rows, cols))?, kinds.min(rows * cols / 2));
        let dealt = deal(&map, kinds as u8, shift, difficulty, &mut Rng::new(seed))?;
        assert_clears(&dealt.board, shift, &dealt.solution);
        let mut copies = BTreeMap::new();
        dealt.board.tiles().for_each(|(_, kind)| *copies.entry(kind).or_insert(0) += 1);
        prop_assert_eq!(copies.values().sum::<u16>(), rows * cols / 2 * 2);
        prop_assert_eq!(copies.len(), usize::from(kinds));
        prop_assert!(copies.values().max().unwrap() - copies.values().min().unwrap() <= 2);
    }

    #[test]
    fn every_position_reached_in_play_shuffles(
        (rows, cols, wall_percent) in (3..11_u16, 3..13_u16, 0..40_usize),
        shift in any_shift(),
        seed: u64,
    ) {
        let rng = &mut Rng::new(seed);
        let spot = |_| if rng.chance(wall_percent, 100) { Spot::Wall } else { Spot::Tile };
        let map = Map::new(Grid::from_fn(Size::new(rows, cols), spot))?;
        let dealt = deal(&map, (map.pair_count() / 2) as u8, shift, Difficulty::Hard, rng);
        prop_assume!(dealt.is_ok());
        let mut board = dealt?.board;
        while !board.is_cleared() {
            let pairs: Vec<_> = board.pairs().collect();
            if pairs.is_empty() || rng.chance(1, 10) {
                let shuffled = shuffle(&board, shift, rng);
                prop_assert!(shuffled.is_ok(), "{board:?}");
                let shuffled = shuffled?;
                prop_assert!(board.shuffles_into(&shuffled.board));
                assert_clears(&shuffled.board, shift, &shuffled.solution);
                board = shuffled.board;
            } else {
                board.remove(*rng.pick(&pairs).unwrap(), shift)?;
            }
        }
    }

    #[test]
    fn obstacles_can_be_removed_again(start in any_board(), shift in any_shift(), seed: u64) {
        let (mut board, kinds) = (start.clone(), Kind::up_to(3).collect::<Vec<_>>());
        let mut added = board.add_pairs(6, &kinds, shift, &mut Rng::new(seed));
        prop_assert_eq!(board.tile_count(), start.tile_count() + 2 * added.len());
        while let Some((pair, kind)) = added.pop() {
            let removal = board.remove(pair, shift)?;
            prop_assert_eq!(removal.kind, kind);
            for (pair, _) in &mut added {
                *pair = pair.map(|cell| removal.follow(cell).unwrap());
            }
        }
        prop_assert!(shift != Shift::None || board == start);
    }
}
