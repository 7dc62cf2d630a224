use std::collections::HashSet;

use sanpan_grid::{Rng, Size};
use sanpan_link::{
    Board, Budget, Difficulty, Hint, Pair, Preset, Shift, Verdict, bomb, hint, solve,
};

use crate::boards::{assert_clears, board, scattered};
use crate::reference::is_solvable;

fn after(start: &Board, pair: Pair, shift: Shift) -> Board {
    let mut board = start.clone();
    board.remove(pair, shift).unwrap();
    board
}

/// Small boards, of which a good share cannot be cleared.
fn small_boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let rng = &mut Rng::new(seed);
        let size = Size::new(4, 4 + rng.below(3) as u16);
        scattered(size, 3 + rng.below(5), rng.below(6), rng.below(3), seed)
    })
}

#[test]
fn verdicts_match_an_exhaustive_search() {
    for shift in Shift::ALL {
        let mut seen = HashSet::new();
        for board in small_boards(if shift == Shift::None { 2000 } else { 80 }) {
            match solve(&board, shift, Budget::THOROUGH) {
                Verdict::Solved(solution) => assert_clears(&board, shift, &solution),
                Verdict::Unsolvable => assert!(!is_solvable(&board, shift), "{shift:?}{board:?}"),
                Verdict::Undecided => panic!("undecided under {shift:?}: {board:?}"),
            }
            seen.insert(is_solvable(&board, shift));
        }
        assert_eq!(seen.len(), 2, "the boards for {shift:?} all have one verdict");
    }
}

#[test]
fn an_empty_board_is_solved_and_an_odd_kind_is_not() {
    for shift in [Shift::None, Shift::Down] {
        assert_eq!(solve(&board(". #"), shift, Budget(0)), Verdict::Solved(Vec::new()));
        assert_eq!(hint(&board(". #"), shift, Budget(0)), Hint::Cleared);
        assert_eq!(solve(&board("1 1 1"), shift, Budget(0)), Verdict::Unsolvable);
    }
}

#[test]
fn a_spent_budget_claims_nothing() {
    let board = scattered(Size::new(8, 18), 36, 0, 0, 1);
    for (shift, steps) in [(Shift::None, 0), (Shift::None, 300), (Shift::Down, 3000)] {
        assert_eq!(solve(&board, shift, Budget(steps)), Verdict::Undecided);
        let advice = hint(&board, shift, Budget(steps));
        assert!(matches!(advice, Hint::Unsure(path) if board.link(path.ends()) == Ok(path)));
        assert!(board.can_link(bomb(&board, shift, Budget(steps), &mut Rng::new(1)).unwrap()));
    }
}

#[test]
fn hints_and_bombs_keep_a_board_solvable() {
    let mut traps = 0;
    for (board, shift) in small_boards(600).zip([Shift::None, Shift::Down].into_iter().cycle()) {
        let keeps = |pair| is_solvable(&after(&board, pair, shift), shift);
        let bombed = bomb(&board, shift, Budget::HINT, &mut Rng::new(traps));
        assert_eq!(bombed.is_some(), board.has_move());
        match hint(&board, shift, Budget::HINT) {
            Hint::Safe(path) => {
                assert!(keeps(path.ends()) && keeps(bombed.unwrap()), "{shift:?}{board:?}");
                traps += u64::from(!board.pairs().all(keeps));
            }
            other => assert_eq!((other, is_solvable(&board, shift)), (Hint::Lost, false)),
        }
    }
    assert!(traps > 50, "only {traps} boards had a losing move");
}

#[test]
fn the_bomb_picks_among_all_safe_pairs() {
    let row = board("1 1 2 2 3 3");
    let pick = |seed| bomb(&row, Shift::None, Budget::HINT, &mut Rng::new(seed));
    assert_eq!((0..30).filter_map(pick).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn large_boards_are_solved_within_the_hint_budget() {
    for (size, kinds) in [(Size::new(9, 16), 36), (Size::new(64, 64), 39)] {
        let board = scattered(size, kinds, 0, 0, 2);
        for shift in [Shift::None, Shift::Outward] {
            let Verdict::Solved(solution) = solve(&board, shift, Budget::HINT) else {
                panic!("no solution for {size:?} under {shift:?}");
            };
            assert_clears(&board, shift, &solution);
        }
    }
}

#[test]
fn hard_deals_under_the_hardest_shifts_are_solved_within_the_hint_budget() {
    for (seed, shift) in (0..200).zip([Shift::Left, Shift::Right].into_iter().cycle()) {
        let mut setup = Preset::Pets.setup(Difficulty::Hard);
        setup.rules.shift = shift;
        let board = setup.start(&mut Rng::new(seed)).unwrap().board().clone();
        let Verdict::Solved(solution) = solve(&board, shift, Budget::HINT) else {
            panic!("no solution under {shift:?}: {board:?}");
        };
        assert_clears(&board, shift, &solution);
    }
}
