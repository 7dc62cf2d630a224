//! The rules, on small text boards and against a slow restatement.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sanpan_grid::{Cell, Direction, Millis, Outcome};
use sanpan_merge::{Board, Event, Game, Move, Refusal, Rules, Tile};
use serde_json::json;

/// Rows are separated by `/`.
fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

fn game(text: &str) -> Game {
    Game::from_board(board(text), false, 1).unwrap()
}

fn make(game: &mut Game, text: &str) -> Result<Vec<Event>, Refusal> {
    game.apply(&text.parse().unwrap(), Millis::ZERO)
}

/// Plays the directions in turn, and returns the moves that were legal.
fn play(game: &mut Game, turns: usize) -> Vec<Move> {
    let mut made = Vec::new();
    for direction in Direction::ALL.into_iter().cycle().take(turns) {
        if let Ok(planned) = game.plan(direction) {
            game.apply(&planned, Millis::ZERO).unwrap();
            made.push(planned);
        }
    }
    made
}

#[test]
fn tiles_nearest_the_wall_merge_first_and_only_once() {
    let slide = board("2 2 4 0/2 2 2 2/0 8 8 8/2 4 2 0").slide(Direction::Left).unwrap();
    assert_eq!((slide.board, slide.gain), (board("4 4 0 0/4 4 0 0/16 8 0 0/2 4 2 0"), 28));
    assert_eq!(board("2 4 2/0 0 0/8 0 0").slide(Direction::Left), None);
}

#[test]
fn a_slide_tells_where_every_tile_went() {
    let slide = board("2 0 0/2 0 0/0 0 4").slide(Direction::Down).unwrap();
    let ways: Vec<([u16; 2], [u16; 2])> =
        slide.travels.iter().map(|travel| (travel.from.into(), travel.to.into())).collect();
    assert_eq!(ways, [([1, 0], [2, 0]), ([0, 0], [2, 0]), ([2, 2], [2, 2])]);
    assert_eq!(slide.merges, [(Cell::new(2, 0), Tile::FOUR)]);
}

#[test]
fn bad_boards_are_refused_with_the_cause() {
    let heavy = format!("{0} {0}\n0 0", Tile::MAX);
    for (text, cause) in [
        ("2 3\n0 0", "\"3\" is not 0 or a power of two"),
        ("1", "\"1\" is not"),
        ("-2", "\"-2\" is not"),
        (&(1_u128 << 121).to_string(), "to 2^120"),
        ("2 2", "the board is 1 by 2, but must be square"),
        (&"0 ".repeat(11), "more than 10 rows or columns"),
        (&heavy, "add up to more than 2^120"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn scores_outgrow_64_bits_and_stop_short_of_overflow() {
    let mut huge = game(&format!("{0} {0} 0/0 0 0/0 0 0", 1_u128 << 100));
    make(&mut huge, "L222").unwrap();
    assert_eq!((huge.score(), huge.largest().exponent()), (1 << 101, 101));
    assert_eq!(serde_json::from_value::<Game>(json!(huge)).unwrap(), huge);
    let mut full = game(&format!("0 {} 0/0 0 0/0 0 0", Tile::MAX));
    assert_eq!(make(&mut full, "L222"), Err(Refusal::TooHeavy));
}

#[test]
fn the_goal_depends_on_the_rules() {
    let goal = |side, only_twos| Rules::new(side, only_twos).unwrap().goal().value();
    assert_eq!(
        [goal(3, false), goal(3, true), goal(4, true), goal(10, false)],
        [512, 256, 2048, 2048]
    );
    assert!(Rules::new(2, false).is_err());
    assert!(serde_json::from_value::<Rules>(json!({ "side": 11, "only_twos": true })).is_err());
}

#[test]
fn the_goal_is_announced_once_and_play_goes_on() {
    let mut game = game("256 256 0/256 0 0/0 0 256");
    let goal = Event::GoalReached(game.rules().goal());
    assert_eq!(make(&mut game, "L222").unwrap().last(), Some(&goal));
    assert_eq!((game.reached_goal(), game.outcome()), (true, None));
    assert!(!make(&mut game, "U222").unwrap().contains(&goal));
}

#[test]
fn a_stuck_board_ends_the_game_won_or_lost() {
    for (corner, outcome) in [(256, Outcome::Lost), (512, Outcome::Won)] {
        let mut game = game(&format!("{corner} 8 16/8 16 8/0 32 64"));
        assert_eq!(make(&mut game, "L222").unwrap().last(), Some(&Event::Ended(outcome)));
        assert_eq!(game.outcome(), Some(outcome));
        assert_eq!(game.plan(Direction::Up), Err(Refusal::Over));
        assert_eq!(make(&mut game, "aid"), Err(Refusal::Over));
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let start = Game::from_board(board("2 2 0/0 0 0/0 0 0"), true, 1).unwrap();
    for (text, refusal) in [
        ("U222", Refusal::Blocked),
        ("L002", Refusal::BadNewTile),
        ("L332", Refusal::BadNewTile),
        ("L224", Refusal::BadNewTile),
    ] {
        let mut game = start.clone();
        assert_eq!((make(&mut game, text), &game), (Err(refusal), &start));
    }
}

#[test]
fn an_aid_is_noted_and_does_not_change_the_next_tile() {
    let mut game = Game::new(Rules::default(), 5);
    let plans = Direction::ALL.map(|direction| game.plan(direction));
    assert_eq!(make(&mut game, "aid"), Ok(vec![]));
    assert_eq!(make(&mut game, "aid"), Ok(vec![]));
    assert!(game.is_assisted());
    assert_eq!(Direction::ALL.map(|direction| game.plan(direction)), plans);
}

#[test]
fn replaying_part_of_a_game_leads_to_the_same_new_tile() {
    let mut again = Game::new(Rules::default(), 9);
    let mut first = again.clone();
    let stored = serde_json::to_string(&play(&mut first, 80)).unwrap();
    for made in serde_json::from_str::<Vec<Move>>(&stored).unwrap() {
        let Move::Slide { direction, new_tile } = made else { panic!("only slides were made") };
        assert_eq!(again.plan(direction), Ok(made));
        again.apply(&made, Millis(1)).unwrap();
        assert_eq!(again.newest(), Some(new_tile.cell));
    }
    assert_eq!(again, first);
}

#[test]
fn one_new_tile_in_ten_is_a_four_unless_the_rules_forbid_it() {
    let fours = |only_twos| {
        let moves = play(&mut Game::new(Rules::new(10, only_twos).unwrap(), 3), 4000);
        moves.iter().filter(|made| made.to_string().ends_with('4')).count()
    };
    assert!((340..460).contains(&fours(false)));
    assert_eq!(fours(true), 0);
}

#[test]
fn damaged_games_and_moves_are_refused() {
    for (field, value, cause) in [
        ("score", json!("9"), "the score does not fit"),
        ("score", json!("many"), "the score does not fit"),
        ("newest", json!([9, 9]), "the newest tile"),
        ("board", json!("2 2\n0 0"), "the side is 2"),
        ("board", json!("0 0 0\n0 0 0\n0 0 0"), "no tiles"),
    ] {
        let mut stored = json!(game("4 4 0/0 0 0/0 0 0"));
        stored[field] = value;
        let message = serde_json::from_value::<Game>(stored).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for text in ["", "X002", "L008", "L0022", "L二"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

type Rows = Vec<Vec<u128>>;

/// Slides left as a beginner would: close the gaps, merge from the left, close the gaps again.
fn slide_left(rows: &Rows) -> (Rows, u128) {
    let (mut rows, mut gain) = (rows.clone(), 0);
    for row in &mut rows {
        row.sort_by_key(|value| *value == 0);
        for right in 1..row.len() {
            if row[right - 1] == row[right] {
                (row[right - 1], row[right]) = (2 * row[right], 0);
                gain += row[right - 1];
            }
        }
        row.sort_by_key(|value| *value == 0);
    }
    (rows, gain)
}

fn turned_clockwise(rows: &Rows) -> Rows {
    (0..rows.len()).map(|col| rows.iter().rev().map(|row| row[col]).collect()).collect()
}

fn board_of(rows: &Rows) -> Board {
    let line = |row: &Vec<_>| row.iter().map(u128::to_string).collect::<Vec<_>>().join(" ");
    board(&rows.iter().map(line).collect::<Vec<_>>().join("/"))
}

fn any_rows() -> impl Strategy<Value = Rows> {
    let value = prop::sample::select(vec![0, 0, 2, 2, 4, 8, 1 << 100]);
    (1..=10_usize).prop_flat_map(move |side| vec![vec![value.clone(); side]; side])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn slides_agree_with_the_slow_rules(rows in any_rows()) {
        let turn = |rows, times| (0..times).fold(rows, |rows, _| turned_clockwise(&rows));
        for (direction, turns) in Direction::ALL.into_iter().zip([0, 2, 3, 1]) {
            let (slid, gain) = slide_left(&turn(rows.clone(), turns));
            let slid = turn(slid, 4 - turns);
            let found = board_of(&rows).slide(direction).map(|slide| (slide.board, slide.gain));
            prop_assert_eq!(found, (slid != rows).then(|| (board_of(&slid), gain)));
        }
    }

    #[test]
    fn every_game_survives_being_stored(side in 3..=10_u16, only_twos: bool, seed: u64, turns in 0..200_usize) {
        let mut game = Game::new(Rules::new(side, only_twos).unwrap(), seed);
        prop_assert_eq!(game.board().tiles().count(), 2);
        prop_assert_eq!(play(&mut game, turns).len() as u64, game.slides());
        prop_assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
    }
}
