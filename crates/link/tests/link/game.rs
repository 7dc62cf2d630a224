use sanpan_grid::{Millis, Outcome};
use sanpan_link::{
    Aid, Aids, Cause, Difficulty, Event, Game, Loss, Move, NoLink, Refusal, Rescue, Rules, Shift,
};

use crate::boards::{board, pair};

const ROW: &str = "1 1 2 2 3 3 4 4";
/// After the first pair no move is left.
const DEAD_END: &str = "3 3 1 2 / . . 2 1";
const RESCUED: &str = ". . 1 1 / . . 2 2";

fn timed(difficulty: Difficulty) -> Rules {
    Rules::new(Shift::None, difficulty, Some(Millis::from_secs(10)))
}

fn game(rows: &str, rules: Rules) -> Game {
    Game::new(board(rows), rules).unwrap()
}

/// Links the top row's tiles at `col` and after it.
fn link(col: u16) -> Move {
    Move::Link(pair([0, col], [0, col + 1]))
}

/// The cause, combo and points of the removal that `action` makes.
fn removal(game: &mut Game, action: &Move, at: u64) -> (Cause, u32, u32) {
    match game.apply(action, Millis(at)).unwrap()[0] {
        Event::Removed { cause, combo, points, .. } => (cause, combo, points),
        ref other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_refused(game: &mut Game, action: &Move, at: u64, refusal: Refusal) {
    let before = game.clone();
    assert_eq!(game.apply(action, Millis(at)), Err(refusal));
    assert_eq!(*game, before);
}

#[test]
fn pairs_within_three_seconds_make_a_combo() {
    let game = &mut game(ROW, timed(Difficulty::Normal));
    assert_eq!(removal(game, &link(0), 1000), (Cause::Player, 1, 10));
    assert_eq!(removal(game, &link(2), 4000), (Cause::Player, 2, 20));
    assert_eq!((game.combo(Millis(7000)), game.combo(Millis(7001))), (2, 0));
    assert_eq!(game.combo_time_left(Millis(5000)), Millis(2000));
    assert_eq!(removal(game, &link(4), 7001), (Cause::Player, 1, 10));
    assert_eq!((game.best_combo(), game.score(), game.pairs_left()), (2, 40, 1));
}

#[test]
fn the_multiplier_stops_at_ten() {
    let game = &mut game(&"1 ".repeat(24), timed(Difficulty::Easy));
    let last = (0..12).map(|index| removal(game, &link(2 * index), 0)).collect::<Vec<_>>()[11];
    assert_eq!(last, (Cause::Player, 12, 100));
}

#[test]
fn a_win_scores_the_seconds_left_but_not_bought_ones() {
    let game = &mut game("1 1", timed(Difficulty::Normal));
    assert_eq!(game.apply(&Move::MoreTime, Millis(0)), Ok(vec![Event::TimeAdded(Millis(15_000))]));
    assert_eq!(game.apply(&link(0), Millis(2500)).unwrap()[1], Event::Won { time_bonus: 80 });
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 90));
    assert_eq!(game.time_left(Millis(99_000)), Some(Millis(23_500)));
    assert_refused(game, &Move::TimeOut, 99_000, Refusal::Over);
}

#[test]
fn at_zero_only_a_time_out_is_accepted() {
    let game = &mut game(ROW, timed(Difficulty::Normal));
    removal(game, &link(0), 9999);
    assert_refused(game, &Move::TimeOut, 10_999, Refusal::TimeLeft);
    assert_refused(game, &link(2), 11_000, Refusal::TimeUp);
    assert_refused(game, &Move::MoreTime, u64::MAX, Refusal::TimeUp);
    assert_eq!(game.apply(&Move::TimeOut, Millis(11_016)), Ok(vec![Event::Lost(Loss::TimeOut)]));
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_refused(game, &link(2), 0, Refusal::Over);
}

#[test]
fn without_a_limit_there_is_no_time_out_and_no_bonus() {
    let game = &mut game("1 1", Rules::new(Shift::None, Difficulty::Easy, None));
    assert_refused(game, &Move::TimeOut, u64::MAX, Refusal::NoLimit);
    assert_refused(game, &Move::MoreTime, 0, Refusal::NoLimit);
    assert_eq!(game.apply(&link(0), Millis(5)).unwrap()[1], Event::Won { time_bonus: 0 });
}

#[test]
fn hinted_and_bombed_pairs_extend_no_combo_even_after_sliding() {
    let game = &mut game(ROW, Rules { shift: Shift::Left, ..timed(Difficulty::Normal) });
    game.apply(&Move::Hint(pair([0, 3], [0, 2])), Millis(0)).unwrap();
    assert_eq!(removal(game, &link(0), 0), (Cause::Player, 1, 10));
    assert_eq!(removal(game, &link(0), 1000), (Cause::Hint, 0, 10));
    assert_eq!(removal(game, &Move::Bomb(pair([0, 0], [0, 1])), 2000), (Cause::Bomb, 0, 10));
    assert_eq!(removal(game, &link(0), 3001), (Cause::Player, 1, 10));
    assert_eq!(game.aids_used(), Aids { hints: 1, bombs: 1, ..Aids::default() });
}

#[test]
fn an_aid_is_spent_only_when_it_works() {
    let game = &mut game(ROW, timed(Difficulty::Hard));
    let (good, bad) = (pair([0, 0], [0, 1]), pair([0, 1], [0, 2]));
    assert_refused(game, &Move::Hint(bad), 0, NoLink::OtherKind.into());
    assert_refused(game, &Move::Bomb(good), 0, Refusal::NoneLeft(Aid::Bomb));
    game.apply(&Move::Hint(good), Millis(0)).unwrap();
    assert_refused(game, &Move::Hint(good), 0, Refusal::NoneLeft(Aid::Hint));
}

#[test]
fn a_shuffle_must_keep_the_tiles_and_the_shape_and_have_a_move() {
    let game = &mut game(RESCUED, timed(Difficulty::Easy));
    for forged in [". . 1 1 / . . 1 1", "1 1 . . / . . 2 2", "# . 1 1 / . . 2 2", "1 1 / 2 2"] {
        assert_refused(game, &Move::Shuffle(board(forged)), 0, Refusal::BadShuffle);
    }
    assert_refused(game, &Move::Shuffle(board(". . 1 2 / . . 2 1")), 0, Refusal::BadShuffle);
    let events = game.apply(&Move::Shuffle(board(". . 1 2 / . . 1 2")), Millis(0));
    assert_eq!((events, game.aids_left().shuffles), (Ok(vec![Event::Shuffled { free: false }]), 2));
}

#[test]
fn the_rules_decide_what_a_dead_end_costs() {
    let with_undo = Rules { undo: true, ..timed(Difficulty::Hard) };
    for (rules, rescue, left, used) in [
        (timed(Difficulty::Normal), Rescue::FreeShuffle, 2, 0),
        (timed(Difficulty::Hard), Rescue::SpendShuffle, 0, 1),
        (with_undo, Rescue::UndoOrShuffle, 1, 1),
    ] {
        let game = &mut game(DEAD_END, rules);
        assert_eq!(game.apply(&link(0), Millis(0)).unwrap()[1], Event::Stuck(rescue));
        assert_eq!((game.rescue(), game.outcome()), (Some(rescue), None));
        let free = rescue != Rescue::SpendShuffle;
        let events = game.apply(&Move::Shuffle(board(RESCUED)), Millis(0));
        assert_eq!((events, game.rescue()), (Ok(vec![Event::Shuffled { free }]), None));
        assert_eq!((game.aids_left().shuffles, game.aids_used().shuffles), (left, used));
    }
}

#[test]
fn on_hard_a_dead_end_without_a_shuffle_loses() {
    let game = &mut game(DEAD_END, Rules { aids: Aids::default(), ..timed(Difficulty::Hard) });
    assert_eq!(game.apply(&link(0), Millis(0)).unwrap()[1], Event::Lost(Loss::NoMoves));
    assert_eq!((game.outcome(), game.rescue()), (Some(Outcome::Lost), None));
}
