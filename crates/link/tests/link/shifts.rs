use proptest::prelude::*;
use sanpan_grid::Grid;
use sanpan_link::{NoLink, Shift, Square};

use crate::boards::{any_board, any_shift, board, pair, seeded};
use crate::reference::packed;

#[test]
fn each_rule_packs_the_whole_board_its_own_way() {
    let start = board("9 9 1 . / 2 . . . / . . . 3 / . 4 . .");
    let expected = [
        ". . 1 . / 2 . . . / . . . 3 / . 4 . .",
        ". . . . / . . . . / . . . . / 2 4 1 3",
        "2 4 1 3 / . . . . / . . . . / . . . .",
        "1 . . . / 2 . . . / 3 . . . / 4 . . .",
        ". . . 1 / . . . 2 / . . . 3 / . . . 4",
        "2 . 1 . / . . . . / . . . . / . 4 . 3",
        ". . . 1 / 2 . . . / . . . 3 / 4 . . .",
        ". . . . / 2 . 1 . / . 4 . 3 / . . . .",
        ". . 1 . / . 2 . . / . . 3 . / . 4 . .",
        "1 . . . / 2 . . . / . . . 3 / . . . 4",
        ". . 1 3 / . . . . / . . . . / 2 4 . .",
        "2 . . 1 / . . . . / . . . . / 4 . . 3",
        ". . . . / . 2 1 . / . 4 3 . / . . . .",
    ];
    for (shift, rows) in Shift::ALL.into_iter().zip(expected) {
        let mut after = start.clone();
        after.remove(pair([0, 0], [0, 1]), shift).unwrap();
        assert_eq!(after, board(rows), "{shift:?}");
    }
}

#[test]
fn a_wall_stops_a_tile() {
    let mut row = board("1 1 2 # . 2");
    row.remove(pair([0, 0], [0, 1]), Shift::Left).unwrap();
    assert_eq!(row, board("2 . . # 2 ."));
}

#[test]
fn a_refused_removal_moves_nothing() {
    let mut row = board(". 1 2");
    assert_eq!(row.remove(pair([0, 1], [0, 2]), Shift::Left), Err(NoLink::OtherKind));
    assert_eq!(row, board(". 1 2"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn packing_matches_single_steps(before in any_board(), shift in any_shift()) {
        let first = before.pairs().next();
        prop_assume!(first.is_some());
        let (pair, mut after) = (first.unwrap(), before.clone());
        let removal = after.remove(pair, shift).unwrap();

        let mut squares = before.squares().clone();
        (squares[pair[0]], squares[pair[1]]) = (Square::Empty, Square::Empty);
        prop_assert_eq!(after.squares(), &packed(squares, shift));
        prop_assert_eq!(&after, &board(&after.to_string()), "the bit masks are out of step");

        let mut origins = Grid::from_fn(before.size(), |cell| before.kind_at(cell).map(|_| cell));
        removal.carry(&mut origins);
        for (cell, origin) in origins.entries() {
            prop_assert_eq!(origin.and_then(|from| before.kind_at(from)), after.kind_at(cell));
            prop_assert!(origin.is_none_or(|from| removal.follow(from) == Some(cell)));
        }
        prop_assert_eq!(pair.map(|cell| removal.follow(cell)), [None, None]);
    }
}
