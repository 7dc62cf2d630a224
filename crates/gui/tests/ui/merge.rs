use egui::{Event, Key, Modifiers, PointerButton, vec2};
use sanpan_merge::Game;

use crate::driver::{DESKTOP, Driver, PHONE, button_event, key_events};

fn playing(board: &str) -> Driver {
    let game = Game::from_board(board.parse().unwrap(), false, 3).unwrap();
    Driver::playing(game.rules(), game, DESKTOP)
}

#[test]
fn the_goal_wins_and_play_goes_on() {
    let mut driver = playing("1024 1024 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
    driver.key(Key::ArrowLeft);
    driver.assert_shows("You made 2048 and won!");
    assert_eq!(driver.board_text().matches(" new").count(), 1);
    driver.click("Keep going");
    driver.key(Key::S);
    assert!(
        !driver.shows("You made")
            && driver.board_text().lines().last().unwrap().starts_with("2048")
    );
}

#[test]
fn a_whole_game_is_lost_by_keys_and_sets_a_best_that_can_be_cleared() {
    let mut driver = Driver::home(PHONE);
    for label in ["Board size", "3 × 3", "Start"] {
        driver.click(label);
    }
    driver.frame([Key::H, Key::J, Key::L, Key::K].repeat(150).into_iter().flat_map(key_events));
    driver.wait(1.0);
    for text in ["Game over", "Largest tile", "Moves"] {
        driver.assert_shows(text);
    }
    driver.key(Key::Enter);
    assert!(driver.shows("Score 0") && !driver.shows("Best 0"));
    driver.key(Key::Num0);
    driver.key(Key::Enter);
    assert!(!driver.shows("Best 0") && !driver.shows("Clear the best"), "Enter declines");
    driver.key(Key::Num0);
    driver.click("Clear");
    driver.assert_shows("Best 0");
}

#[test]
fn ten_keys_in_one_frame_equal_ten_keys_apart() {
    let keys = [Key::A, Key::S, Key::D, Key::W, Key::A].repeat(2);
    let [mut quick, mut slow] = [(); 2].map(|()| playing("2 2 0 0\n0 0 0 0\n0 4 0 0\n0 0 0 0"));
    quick.send(keys.iter().copied().flat_map(key_events));
    for key in keys {
        slow.key(key);
    }
    assert_eq!(quick.board_text(), slow.board_text());
    assert!(!quick.shows("Score 0"));
}

#[test]
fn a_drag_slides_once_and_letters_go_by_their_place() {
    let mut driver = playing("2 0 2\n0 0 0\n0 0 0");
    let from = driver.centre([1, 1]);
    let way = [40.0, 80.0, 120.0].map(|x| Event::PointerMoved(from + vec2(x, 5.0)));
    driver.send(
        [button_event(from, PointerButton::Primary, true)]
            .into_iter()
            .chain(way)
            .chain([button_event(from, PointerButton::Primary, false)]),
    );
    assert_eq!(driver.board()[[0, 2].into()].0, "4");
    assert_eq!(driver.board_text().matches("empty").count(), 7);
    driver.key(Key::U);
    // On AZERTY the key in A's place types Q.
    driver.send([Event::Key {
        key: Key::Q,
        physical_key: Some(Key::A),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }]);
    assert_eq!(driver.board()[[0, 0].into()].0, "4");
}

#[test]
fn undo_brings_the_same_tile_again_and_keeps_its_own_best() {
    let mut driver = playing("2 2 0\n0 0 0\n0 0 0");
    driver.key(Key::ArrowLeft);
    let after = driver.board_text();
    driver.click("Undo");
    driver.assert_shows("Best, aided 0");
    driver.key(Key::ArrowLeft);
    assert_eq!(driver.board_text(), after);
}

#[test]
fn a_stray_key_does_not_throw_the_game_away() {
    let mut driver = playing("2 2 0\n0 0 0\n0 0 0");
    driver.key(Key::ArrowLeft);
    let board = driver.board_text();
    for answer in [Key::Enter, Key::Space, Key::Escape] {
        driver.key(Key::F2);
        driver.assert_shows("Start a new game?");
        driver.key(answer);
        assert_eq!(driver.board_text(), board, "{answer:?}");
    }
}

#[test]
fn a_hint_rates_the_possible_moves_until_the_next_one() {
    let mut driver = playing("2 4 8\n0 0 0\n0 0 0");
    driver.click("Hint");
    driver.assert_shows("Moves, best first: down 100");
    driver.assert_shows("separate best score");
    driver.key(Key::S);
    assert!(!driver.shows("best first"));
}

#[test]
fn autoplay_keeps_its_speed_on_any_size_and_a_key_takes_over() {
    for side in [4, 5, 10] {
        let rules = sanpan_merge::Rules::new(side, false).unwrap();
        let mut driver = Driver::playing(rules, Game::new(rules, 1), DESKTOP);
        let total = |driver: &Driver| {
            driver
                .board()
                .values()
                .iter()
                .filter_map(|(what, _)| what.trim_end_matches(", new").parse::<u32>().ok())
                .sum::<u32>()
        };
        driver.key(Key::Num2);
        driver.key(Key::Num1);
        (0..60).for_each(|_| driver.frame([]));
        // Two tiles to start with and eleven slides, each of which adds a 2 or a 4.
        assert!((26..=40).contains(&total(&driver)), "{}", driver.board_text());
        driver.key(Key::A);
        let board = driver.board_text();
        driver.wait(2.0);
        assert_eq!(driver.board_text(), board);
    }
}
