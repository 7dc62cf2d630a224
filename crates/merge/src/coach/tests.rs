//! The coach's fast parts against the plain rules and a plain search.

use sanpan_grid::{Direction, Millis, Rng};

use super::Coach;
use super::network::Network;
use super::packed::Packed;
use super::search::{self, Evaluator};
use super::tidiness::Exponents;
use super::training::{SelfPlay, Trainer};
use crate::{Board, Effort, Game, Rules, Tile};

fn random_boards(side: u16, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        let (mut board, mut rng) = (Board::empty(side), Rng::new(seed));
        let kinds = 3 + rng.below(12);
        board.cells.values_mut().fill_with(|| Tile::from_exponent(rng.below(kinds) as u8));
        board
    })
}

fn plain_slides(board: &Board) -> [Option<Board>; 4] {
    Direction::ALL.map(|direction| board.slide(direction).map(|slide| slide.board))
}

fn check_packed<const SIDE: usize>() {
    for board in random_boards(SIDE as u16, 2000) {
        let packed = Packed::<SIDE>::new(&board).unwrap();
        assert_eq!(packed.slides(), plain_slides(&board).map(|after| Packed::new(&after?)));
        assert_eq!(packed.new_tiles().count(), board.empty_cells().len());
        for least in 1..=15 {
            let plain = board.tiles().filter(|(_, tile)| tile.exponent() >= least).count();
            assert_eq!(packed.count_from(least), plain);
        }
    }
}

#[test]
fn packed_boards_follow_the_rules() {
    check_packed::<3>();
    check_packed::<4>();
}

#[test]
fn boards_of_exponents_follow_the_rules() {
    for board in (1..=10).flat_map(|side| random_boards(side, 100)) {
        let slides = Direction::ALL.map(|direction| Exponents::new(&board).slid(direction));
        assert_eq!(slides, plain_slides(&board).map(|after| after.as_ref().map(Exponents::new)));
    }
}

fn check_symmetry<const SIDE: usize>() {
    let mut rng = Rng::new(1);
    let weights = (0..Network::<SIDE>::WEIGHTS).map(|_| rng.next_u64() as i16).collect();
    let network = Network::<SIDE> { weights };
    let sum = |board: &Board| network.sums(&[Packed::new(board), None, None, None])[0];
    for board in random_boards(SIDE as u16, 200) {
        let (mut turned, mut mirrored) = (board.clone(), board.clone());
        for (cell, tile) in board.cells.entries() {
            turned.cells[[cell.col, cell.row].into()] = *tile;
            mirrored.cells[[cell.row, board.side() - 1 - cell.col].into()] = *tile;
        }
        assert_eq!([sum(&turned), sum(&mirrored)], [sum(&board); 2]);
    }
}

#[test]
fn networks_see_no_difference_in_a_turned_or_mirrored_board() {
    check_symmetry::<3>();
    check_symmetry::<4>();
}

/// Gives each board an arbitrary value, and rules no move out.
struct Arbitrary;

impl Arbitrary {
    fn prize(board: Packed<3>) -> u32 {
        Rng::new(board.0).next_u64() as u32
    }

    fn plain_value(after: Packed<3>, tiles_left: u8) -> u32 {
        if tiles_left == 0 {
            return Self::prize(after);
        }
        let best = |board: Packed<3>, left| {
            let values = board.slides().into_iter().flatten().map(|it| Self::plain_value(it, left));
            u64::from(values.max().unwrap_or(0))
        };
        let both = |[two, four]: [_; 2]| {
            9 * best(two, tiles_left - 1) + best(four, tiles_left.saturating_sub(2))
        };
        let sums: Vec<_> = after.new_tiles().map(both).collect();
        (sums.iter().sum::<u64>() / (10 * sums.len() as u64)) as u32
    }
}

impl Evaluator for Arbitrary {
    type Board = Packed<3>;

    fn slides(board: &Packed<3>) -> [Option<Packed<3>>; 4] {
        board.slides()
    }

    fn estimates(&self, boards: &[Option<Packed<3>>; 4]) -> [u32; 4] {
        boards.map(|board| board.map_or(0, Self::prize))
    }

    fn new_tiles(board: &Packed<3>) -> impl Iterator<Item = [Packed<3>; 2]> {
        board.new_tiles()
    }

    fn key(board: &Packed<3>) -> u64 {
        board.0
    }

    fn margin(_best: u32) -> u32 {
        u32::MAX
    }
}

#[test]
fn the_search_agrees_with_plain_expectimax_at_the_depth_it_reaches() {
    let mut depths_seen = [0; 3];
    for board in random_boards(3, 300) {
        let board = Packed::new(&board).unwrap();
        let plain = |depth| board.slides().map(|after| Some(Arbitrary::plain_value(after?, depth)));
        for work in [1, 40] {
            let found = search::values(&Arbitrary, &board, |_| work);
            let depth = (0..3).find(|depth| plain(*depth) == found);
            depths_seen[usize::from(depth.unwrap_or_else(|| panic!("{board:x?}")))] += 1;
        }
    }
    assert!(depths_seen.iter().all(|count| *count > 0), "{depths_seen:?}");
}

#[test]
fn a_little_self_play_makes_weights_that_win() {
    let (mut trainer, mut moves) = (SelfPlay::new(1), 0);
    while moves < 1_500_000 {
        moves += trainer.practise();
    }
    let (coach, mut game) = (Coach::untrained(), Game::new(Rules::default(), 1));
    coach.learn(&trainer.to_bytes()).unwrap();
    while !game.reached_goal() {
        let best = coach.advise(game.board(), Effort::Quick).best().expect("the game goes on");
        game.apply(&game.plan(best).unwrap(), Millis::ZERO).unwrap();
    }
}

#[test]
fn weights_of_version_1_value_boards_as_they_did() {
    let mut rng = Rng::new(1);
    let grains: Vec<u8> = (0..4 * (262_144 + 2 * 531_441)).map(|_| rng.below(8) as u8).collect();
    let file =
        [&b"SPNT\x01\x04"[..], &miniz_oxide::deflate::compress_to_vec_zlib(&grains, 0)].concat();
    let coach = Coach::untrained();
    coach.learn(&file).unwrap();
    let network = coach.network(&coach.four).unwrap();
    let sum = |board| i64::from(network.sums(&[Packed::new(&board), None, None, None])[0]);
    // The network without stages gives this total.
    assert_eq!(random_boards(4, 200).map(sum).sum::<i64>(), 1_061_568);
}
