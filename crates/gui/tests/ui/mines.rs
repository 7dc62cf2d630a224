use egui::{Key, PointerButton, TouchPhase, Vec2};
use sanpan_grid::{Cell, Millis, Size};
use sanpan_mines::{Field, Game, Move, Setup, Start};
use sanpan_play::mines::Mode;

use crate::driver::{DESKTOP, Driver, PHONE, button_event, click_events, key_events, touch_event};

/// A game that began at the top left cell.
fn playing(field: &str, size: Vec2) -> Driver {
    let field: Field = field.parse().unwrap();
    let setup = Setup::new(field.size(), field.mines(), Start::Safe).unwrap();
    let mut game = Game::new(setup);
    game.apply(&Move::Begin { field, first: Cell::new(0, 0) }, Millis::ZERO).unwrap();
    Driver::playing(Mode::Free(setup), game, size)
}

fn view(driver: &Driver) -> String {
    driver.board_text().replace("covered", "?").replace(',', " ")
}

fn blank(rows: u16, cols: u16, mines: u32, start: Start, size: Vec2) -> Driver {
    let setup = Setup::new(Size::new(rows, cols), mines, start).unwrap();
    Driver::playing(Mode::Free(setup), Game::new(setup), size)
}

#[test]
fn a_level_is_won_by_following_hints() {
    let mut driver = blank(9, 9, 10, Start::NoGuess, DESKTOP);
    driver.click_cell([4, 4]);
    for _ in 0..81 {
        driver.key(Key::Space);
        let board = driver.board();
        let Some((cell, _)) = board.entries().find(|(_, (what, _))| what.contains("hinted")) else {
            break;
        };
        driver.assert_shows("safe");
        driver.click_cell(cell);
    }
    driver.wait(1.0);
    for text in ["Cleared", "3BV/s", "Efficiency", "sets no record"] {
        driver.assert_shows(text);
    }
}

#[test]
fn a_game_is_won_by_keys_alone() {
    let mut driver = playing(".*\n..", DESKTOP);
    driver.send([Key::W, Key::D, Key::F, Key::A, Key::Enter].into_iter().flat_map(key_events));
    driver.wait(1.0);
    driver.assert_shows("Cleared");
    driver.assert_shows("Clicks 3");
}

#[test]
fn a_loss_shows_mines_wrong_flags_and_what_was_safe() {
    let mut driver = playing("..*.\n....\n...*", DESKTOP);
    driver.send(click_events(driver.centre([0, 3]), PointerButton::Secondary));
    driver.assert_shows("Mines left 1");
    driver.click_cell([0, 2]);
    driver.wait(1.0);
    assert_eq!(
        view(&driver).replace(" hinted", ""),
        "0 1 exploded mine wrong flag\n0 1 2 ?\n0 0 1 mine"
    );
    driver.assert_shows("That was a mine");
    driver.assert_shows("certain to be safe");
}

#[test]
fn a_flag_and_a_chord_take_one_and_a_half_clicks() {
    let mut driver = playing(".*.\n...\n**.", DESKTOP);
    let flag_then_chord = [
        button_event(driver.centre([0, 1]), PointerButton::Secondary, true),
        button_event(driver.centre([0, 0]), PointerButton::Primary, true),
        button_event(driver.centre([0, 0]), PointerButton::Secondary, false),
        button_event(driver.centre([0, 0]), PointerButton::Primary, false),
    ];
    driver.send(flag_then_chord);
    assert_eq!(view(&driver), "1 flag ?\n3 3 ?\n? ? ?");
}

#[test]
fn ten_clicks_in_one_frame_are_ten_moves() {
    let mut driver = playing(".*********\n..........\n*********.", DESKTOP);
    let clicks: Vec<_> = (0..10)
        .flat_map(|col| click_events(driver.centre([1, col]), PointerButton::Primary))
        .collect();
    driver.frame(clicks);
    assert_eq!(view(&driver).lines().nth(1), Some("3 5 6 6 6 6 6 6 5 3"));
}

#[test]
fn a_tap_reveals_a_hold_flags_and_a_pinch_does_neither() {
    let mut driver = playing(".*.\n...\n**.", PHONE);
    let [a, b, c] = [[1, 0], [0, 1], [2, 0]].map(|cell| driver.centre(cell));
    driver.send([touch_event(1, TouchPhase::Start, a), touch_event(1, TouchPhase::End, a)]);
    driver.send([touch_event(2, TouchPhase::Start, b)]);
    driver.wait(0.3);
    driver.send([touch_event(2, TouchPhase::End, b)]);
    driver.send([touch_event(3, TouchPhase::Start, c), touch_event(4, TouchPhase::Start, a)]);
    driver.wait(1.0);
    driver.send([touch_event(4, TouchPhase::End, a), touch_event(3, TouchPhase::End, c)]);
    assert_eq!(view(&driver), "1 flag ?\n3 ? ?\n? ? ?");
    driver.click("Flag mode");
    driver.send([touch_event(5, TouchPhase::Start, c), touch_event(5, TouchPhase::End, c)]);
    driver.assert_shows("Mines left 1");
}

#[test]
fn an_instant_restart_can_be_taken_back_even_after_two() {
    let mut driver = playing(".*.\n...\n**.", DESKTOP);
    driver.click_cell([1, 1]);
    let before = view(&driver);
    driver.key(Key::F2);
    assert_eq!(view(&driver), "? ? ?\n? ? ?\n? ? ?");
    driver.key(Key::F2);
    driver.key(Key::F3);
    driver.key(Key::Escape);
    assert_eq!(view(&driver), before);
}

#[test]
fn odds_are_exact_and_a_wrong_flag_is_pointed_out() {
    let mut driver = playing(".*..*.", DESKTOP);
    driver.key(Key::O);
    assert_eq!(
        view(&driver),
        "1 ? 100% a mine ? 25% a mine ? 25% a mine ? 25% a mine ? 25% a mine"
    );
    driver.assert_shows("sets no record");

    let mut driver = playing("..*\n...\n..*", DESKTOP);
    driver.send(click_events(driver.centre([1, 2]), PointerButton::Secondary));
    driver.key(Key::Space);
    driver.assert_shows("The crossed flag is wrong");
}

#[test]
fn too_many_mines_for_no_guessing_bring_an_offer() {
    let mut driver = blank(20, 20, 300, Start::NoGuess, DESKTOP);
    driver.click_cell([0, 0]);
    driver.assert_shows("cannot be laid without a guess");
    driver.click("Play with");
    driver.click_cell([0, 0]);
    assert!(view(&driver).starts_with('0'));
}

#[test]
fn a_finished_board_still_pans_by_mouse_and_by_finger() {
    let row = ".*".repeat(40);
    let mut driver = playing(&vec![row; 80].join("\n"), DESKTOP);
    let middle = egui::pos2(400.0, 350.0);
    driver.click_at(middle);
    driver.click_at(middle + Vec2::X * 28.0);
    driver.wait(1.0);
    driver.assert_shows("That was a mine");
    let (before, away) = (driver.cells(), middle + Vec2::splat(90.0));
    driver.send([
        button_event(middle, PointerButton::Primary, true),
        button_event(away, PointerButton::Primary, false),
    ]);
    assert_ne!(driver.cells(), before);
    driver.send([touch_event(1, TouchPhase::Start, away), touch_event(1, TouchPhase::End, middle)]);
    assert_eq!(driver.cells(), before);
}

#[test]
fn a_levels_result_fits_a_phone() {
    let field: Field = "..\n.*".parse().unwrap();
    let mut game = Game::new(Setup::new(field.size(), field.mines(), Start::Safe).unwrap());
    game.apply(&Move::Begin { field, first: Cell::new(0, 0) }, Millis::ZERO).unwrap();
    let mut driver = Driver::playing(Mode::Level(sanpan_mines::Level::FIRST), game, PHONE);
    driver.key(Key::Space);
    driver.click_cell([0, 1]);
    driver.click_cell([1, 0]);
    driver.wait(1.0);
    driver.assert_shows("Three stars");
    assert!(driver.place_of("Home").bottom() < PHONE.y - 16.0);
}
