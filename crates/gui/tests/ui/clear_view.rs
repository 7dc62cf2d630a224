//! The screen must not hide what the player needs, nor move it away.

use egui::accesskit::Role;
use egui::{Key, Vec2, vec2};
use sanpan_battle::{Intent, Mode, Strength};
use sanpan_grid::Millis;
use sanpan_link::{Difficulty, Rules, Shift};

use crate::battle::scene::{self, Scene};
use crate::driver::{DESKTOP, Driver, PHONE};
use crate::stray_input::minesweeper;

const WINDOWS: [Vec2; 4] = [DESKTOP, PHONE, vec2(640.0, 360.0), vec2(720.0, 860.0)];

#[track_caller]
fn assert_no_cell_is_covered(driver: &Driver) {
    let cells = driver.cells();
    for role in [Role::Button, Role::Label, Role::Status] {
        for (label, place) in driver.controls(role) {
            let is_over = |(_, cell): &(String, egui::Rect)| cell.intersects(place);
            assert!(!cells.iter().any(is_over), "{label:?} at {place} covers the board");
        }
    }
}

#[test]
fn each_loss_leaves_the_board_in_place_and_in_view() {
    for (window, [rows, cols], mines) in [
        (WINDOWS[0], [16, 30], 99),
        (WINDOWS[1], [16, 30], 99),
        (WINDOWS[2], [16, 30], 99),
        (WINDOWS[3], [16, 30], 99),
        (DESKTOP, [9, 9], 30),
        (PHONE, [9, 9], 30),
    ] {
        let mut driver = minesweeper(rows, cols, mines, window);
        let places =
            |driver: &Driver| driver.cells().into_iter().map(|it| it.1).collect::<Vec<_>>();
        let before = places(&driver);
        for _ in 0..2 {
            let clicks = before.iter().take(60).flat_map(|cell| {
                crate::driver::click_events(cell.center(), egui::PointerButton::Primary)
            });
            driver.send(clicks);
            driver.skip(1.0);
            driver.frame([]);
            driver.assert_shows("That was a mine");
            driver.assert_shows("Efficiency");
            assert_eq!(places(&driver), before, "{window}");
            assert_no_cell_is_covered(&driver);
            driver.click("Try again");
        }
    }
}

#[test]
fn a_hint_covers_no_zoom_button() {
    for window in WINDOWS {
        let mut driver = minesweeper(60, 60, 700, window);
        driver.click("Hint");
        let (_, hint) = driver.controls(Role::Status).pop().unwrap();
        assert!(
            ["Zoom in", "Zoom out"].iter().all(|it| !driver.place_of(it).intersects(hint)),
            "{window}"
        );
    }
}

#[test]
fn the_arrows_of_a_2048_hint_cover_no_number() {
    let row = |row: u32| {
        (0..10)
            .map(|col| (u64::from(col + row > 0) << (1 + (row * 3 + col) % 11)).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let board = (0..10).map(row).collect::<Vec<_>>().join("\n").replacen(" 4 ", " 0 ", 4);
    for window in WINDOWS {
        let game = sanpan_merge::Game::from_board(board.parse().unwrap(), false, 1).unwrap();
        let mut driver = Driver::playing(game.rules(), game, window);
        let before = driver.picture();
        driver.key(Key::Space);
        driver.wait(4.0);
        driver.assert_shows("Moves, best first");
        let after = driver.picture();
        for (label, cell) in driver.cells() {
            let number = cell.scale_from_center(0.75);
            for (x, y) in (number.left() as u32..number.right() as u32)
                .flat_map(|x| (number.top() as u32..number.bottom() as u32).map(move |y| (x, y)))
            {
                assert_eq!(before[(x, y)], after[(x, y)], "{label} in {window}");
            }
        }
    }
}

#[test]
fn a_toast_covers_no_main_button_and_a_tap_on_it_presses_nothing() {
    let mut scene = Scene::new(scene::settings(Mode::FreeForAll), scene::link(), PHONE);
    let mut sam = scene.server.person("Sam");
    sam.join(scene.rita.view().unwrap().code, false);
    sam.update(scene.server.now());
    scene.pass(0.0);
    let (text, toast) = scene.window.controls(Role::Alert).remove(0);
    assert!(text.contains("Sam") && !toast.intersects(scene.window.place_of("Ready")), "{text}");
    let buttons = scene.window.controls(Role::Button);
    scene.window.double_tap(toast.center());
    assert_eq!(scene.window.controls(Role::Alert), []);
    assert_eq!(scene.window.controls(Role::Button), buttons);
}

#[test]
fn six_players_share_a_board_that_fills_a_small_phone() {
    let mut scene = Scene::new(scene::settings(Mode::Coop), scene::link(), PHONE);
    (0..4).for_each(|_| scene.act(Intent::AddBot(Strength::Easy)));
    scene.start();
    scene.pass(1.0);
    let cells = scene.window.cells();
    assert_eq!(cells.len(), 12 * 18);
    assert!(cells[0].1.width() >= 23.0, "{}", cells[0].1);
    scene.window.assert_shows("Rita, 0 pairs");
}

#[test]
fn a_replay_counts_neither_hints_nor_added_time_as_moves() {
    let rules = Rules::new(Shift::None, Difficulty::Easy, Some(Millis::from_secs(60)));
    let game = sanpan_link::Game::new("1 1\n2 2".parse().unwrap(), rules).unwrap();
    let mut driver = Driver::playing(sanpan_play::link::Mode::default(), game, DESKTOP);
    for row in 0..2 {
        driver.key(Key::Space);
        driver.key(Key::Num3);
        driver.click_cell([row, 0]);
        driver.click_cell([row, 1]);
    }
    driver.wait(1.0);
    driver.click("Review");
    for (key, moves) in [
        (Key::Home, 0),
        (Key::ArrowRight, 1),
        (Key::ArrowRight, 2),
        (Key::ArrowLeft, 1),
        (Key::ArrowLeft, 0),
    ] {
        driver.key(key);
        driver.assert_shows(&format!("at move {moves} of 2"));
        assert_eq!(driver.board_text().matches("empty").count(), 2 * moves);
    }
}
