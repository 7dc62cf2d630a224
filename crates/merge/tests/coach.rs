//! The coach as a front end uses it.
#![cfg(test)]

use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Advice, Board, Coach, Effort, Game, Rules, WEIGHT_FILES, WeightsError};

static TRAINED: Coach = Coach::new();
static UNTRAINED: Coach = Coach::untrained();

/// Rows are separated by `/`.
fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

/// Follows the coach, checking at every move that it rates just the legal moves.
fn follow(coach: &Coach, side: u16, seed: u64, slides: u64) -> Game {
    let mut game = Game::new(Rules::new(side, false).unwrap(), seed);
    while game.slides() < slides {
        let advice = coach.advise(game.board(), Effort::Quick);
        for direction in Direction::ALL {
            assert_eq!(advice.rating(direction).is_some(), game.board().can_slide(direction));
        }
        let Some(best) = advice.best() else { break };
        assert_eq!(advice.rating(best), Some(Advice::BEST));
        game.apply(&game.plan(best).unwrap(), Millis::ZERO).unwrap();
    }
    game
}

#[test]
fn it_wins_on_four_by_four_with_weights_and_without() {
    assert!(follow(&TRAINED, 4, 1, 4000).largest().value() >= 4096);
    assert!(follow(&UNTRAINED, 4, 2, 1200).reached_goal());
}

#[test]
fn it_comes_close_to_perfect_play_on_three_by_three() {
    let total: u128 = (0..500).map(|seed| follow(&TRAINED, 3, seed, u64::MAX).score()).sum();
    assert!(total / 500 > 5195, "{total}");
}

#[test]
fn it_keeps_larger_boards_tidy() {
    for side in 5..=10 {
        let game = follow(&TRAINED, side, 1, 120);
        assert!(game.board().tiles().count() < 20, "{}", game.board());
    }
}

#[test]
fn it_avoids_the_move_that_loses_at_once() {
    // Sliding right leaves one cell, whose new tile can merge with nothing.
    let board = board("64 32 64 32/16 512 16 128/8 256 128 2/16 32 64 0");
    for coach in [&TRAINED, &UNTRAINED] {
        for effort in [Effort::Quick, Effort::Strong] {
            let advice = coach.advise(&board, effort);
            assert_eq!(advice.best(), Some(Direction::Down));
            assert!(advice.rating(Direction::Right) < Some(Advice::BEST));
        }
    }
}

#[test]
fn an_untidy_board_with_room_is_not_called_dangerous() {
    // The coach all but never loses from here.
    let untidy = board("4 64 8 2/16 512 128 4/0 256 32 0/0 2 8 0");
    assert!(TRAINED.outlook(&untidy, Effort::Quick).best_risk() < 0.15);
}

#[test]
fn a_board_past_32768_gets_the_advice_of_its_lowered_twin() {
    let advise = |top: u64| {
        let text = format!("{top} 1024 512 256/16 32 64 128/8 2 2 0/2 0 0 0");
        TRAINED.advise(&board(&text), Effort::Quick)
    };
    assert_eq!(advise(1 << 40), advise(16384));
}

#[test]
fn odd_boards_get_legal_advice() {
    let (huge, chain) = (1_u128 << 118, "65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32");
    for text in [
        "0",
        "2",
        "2 0/0 0",
        "0 0 0/0 0 0/0 0 0",
        "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
        "2 4 2/4 2 4/2 4 2",
        &format!("{huge} {huge} 0/0 0 0/0 2 0"),
        &format!("{chain}/4 4 8 16"),
        "16384 16384 16384 16384/0 0 0 0/0 0 0 0/0 0 0 0",
    ] {
        let board = board(text);
        let advice = TRAINED.advise(&board, Effort::Strong);
        assert_eq!(advice.best().is_some_and(|best| board.can_slide(best)), !board.is_stuck());
        assert_eq!(serde_json::from_value::<Advice>(serde_json::json!(advice)).unwrap(), advice);
    }
}

#[test]
fn fetched_weights_give_the_same_advice_as_embedded_ones() {
    let coach = Coach::untrained();
    for side in [3, 4] {
        let name = coach.missing_weights(side).unwrap();
        coach.learn(WEIGHT_FILES.iter().find(|file| file.name == name).unwrap().bytes).unwrap();
        assert_eq!((coach.missing_weights(side), TRAINED.missing_weights(side)), (None, None));
        assert_eq!(follow(&coach, side, 2, 100), follow(&TRAINED, side, 2, 100));
    }
    assert_eq!(coach.missing_weights(5), None);
}

#[test]
fn the_weights_total_at_most_four_megabytes() {
    assert!(WEIGHT_FILES.iter().map(|file| file.bytes.len()).sum::<usize>() <= 4_000_000);
}

#[test]
fn damaged_weights_are_refused() {
    let (coach, good) = (Coach::untrained(), WEIGHT_FILES[0].bytes);
    let with = |place: usize, byte| [&good[..place], &[byte], &good[place + 1..]].concat();
    for (bytes, error) in [
        (b"<!doctype html>".to_vec(), WeightsError::NotWeights),
        (with(4, 9), WeightsError::Version(9)),
        (with(5, 7), WeightsError::Side(7)),
        (with(5, 4), WeightsError::Damaged),
        (with(9000, !good[9000]), WeightsError::Damaged),
        (good[..good.len() - 1].to_vec(), WeightsError::Damaged),
    ] {
        assert_eq!(coach.learn(&bytes), Err(error));
    }
    assert!(coach.missing_weights(3).is_some());
}
