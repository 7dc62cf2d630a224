use egui::Key;
use sanpan_grid::Millis;
use sanpan_link::{Difficulty, Game, Rules, Shift};
use sanpan_play::link::Mode;

use crate::driver::{DESKTOP, Driver};

fn playing(board: &str) -> Driver {
    let rules = Rules::new(Shift::None, Difficulty::Easy, Some(Millis::from_secs(60)));
    Driver::playing(Mode::default(), Game::new(board.parse().unwrap(), rules).unwrap(), DESKTOP)
}

fn link_the_first_two(driver: &mut Driver) {
    driver.click_cell([0, 0]);
    driver.click_cell([0, 1]);
    driver.wait(0.5);
}

#[test]
fn ice_says_why_it_cannot_be_picked_and_thaws_beside_a_pair() {
    let mut driver = playing("1 1 ~2 2");
    driver.click_cell([0, 2]);
    driver.assert_shows("Frozen!");
    assert_eq!(driver.board_text(), "watermelon,watermelon,banana iced,banana");
    link_the_first_two(&mut driver);
    assert_eq!(driver.board_text(), "empty,empty,banana,banana");
}

#[test]
fn a_face_down_tile_is_neither_drawn_nor_spoken_until_it_is_picked() {
    let [mut one, other] = ["1 1 ?2 ?3 ?2 ?3", "1 1 ?3 ?2 ?2 ?3"].map(playing);
    assert_eq!((one.board_text(), one.picture()), (other.board_text(), other.picture()));
    one.click_cell([0, 3]);
    assert!(one.board_text().contains("pear"), "{}", one.board_text());
}

#[test]
fn a_firecracker_counts_down_and_its_blast_is_named() {
    let mut driver = playing("1 1 2!1 2");
    assert!(driver.board_text().contains("banana firecracker at 1"));
    link_the_first_two(&mut driver);
    driver.wait(1.0);
    driver.assert_shows("A firecracker went off");
}

#[test]
fn more_time_is_offered_when_time_runs_out() {
    let mut driver = playing("1 1 2 2");
    driver.wait(600.0);
    driver.assert_shows("play on?");
    assert!(driver.cells().is_empty(), "the board cannot be studied meanwhile");
    driver.key(Key::Enter);
    driver.assert_shows("Time left 0:15");

    let mut driver = playing("1 1 2 2");
    driver.wait(61.0);
    driver.click("Give up");
    driver.wait(1.0);
    driver.assert_shows("Review");
}

#[test]
fn the_hint_button_stirs_after_an_idle_spell() {
    let mut driver = playing("1 1 2 2");
    let edge = driver.place_of("Hint").left_center();
    let colour = |driver: &Driver| driver.picture()[(edge.x as u32 + 2, edge.y as u32)].0;
    assert!(colour(&driver)[2] > 200);
    driver.wait(16.0);
    assert_eq!(colour(&driver), [0xFF, 0xAC, 0x33]);
}

#[test]
fn keys_leave_the_buttons_at_a_touch_and_come_back_with_a_key() {
    let mut driver = playing("1 1 2 2");
    let with_key = driver.place_of("Hint").width();
    driver.tap(driver.centre([0, 0]));
    assert!(driver.place_of("Hint").width() < with_key - 30.0);
    driver.key(Key::ArrowRight);
    assert!((driver.place_of("Hint").width() - with_key).abs() < 0.1);
}

#[test]
fn with_motion_turned_down_a_combo_moves_nothing() {
    let rules = Rules::new(Shift::None, Difficulty::Easy, None);
    let game = Game::new("1 1 2 2 ~3 3 4 4".parse().unwrap(), rules).unwrap();
    let mut platform =
        crate::driver::with_save(sanpan_gui::Platform::detached(1), Mode::default(), game);
    platform.profile.change_settings(|settings| settings.reduce_motion = true);
    let mut driver =
        Driver::new(platform, sanpan_gui::Opening::Game(sanpan_play::GameId::Link), DESKTOP);
    driver.key(Key::Escape);
    driver.wait(0.5);
    (0..4).for_each(|col| driver.click_cell([0, col]));
    driver.assert_shows("Combo ×2 +");
    assert!(!driver.rest().is_zero());
}
