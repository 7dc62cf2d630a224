//! Input must do what the player meant, and nothing else.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Vec2, pos2, vec2};
use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_mines::{Game, Move, Setup, Start};
use sanpan_play::mines::Mode;

use crate::battle::scene::{Scene, link};
use crate::driver::{DESKTOP, Driver, PHONE, button_event};

/// Minesweeper with its top left corner open.
pub(crate) fn minesweeper(rows: u16, cols: u16, mines: u32, window: Vec2) -> Driver {
    let setup = Setup::new(Size::new(rows, cols), mines, Start::Opening).unwrap();
    let first = Cell::new(0, 0);
    let field = sanpan_mines::deal(setup, first, &mut Rng::new(2)).unwrap();
    let mut game = Game::new(setup);
    game.apply(&Move::Begin { field, first }, Millis::ZERO).unwrap();
    Driver::playing(Mode::Free(setup), game, window)
}

fn expert(window: Vec2) -> Driver {
    minesweeper(16, 30, 99, window)
}

fn merge(window: Vec2) -> Driver {
    let game =
        sanpan_merge::Game::from_board("2 0 0\n0 0 0\n0 0 0".parse().unwrap(), false, 3).unwrap();
    Driver::playing(game.rules(), game, window)
}

/// How many cells in view are neither covered nor hinted.
fn changed(driver: &Driver) -> usize {
    driver.cells().iter().filter(|(label, _)| !label.starts_with("covered")).count()
}

fn flags(driver: &Driver) -> usize {
    driver.cells().iter().filter(|(label, _)| label.starts_with("flag")).count()
}

#[test]
fn a_pinch_that_starts_beside_the_board_zooms_and_presses_nothing() {
    for is_on_a_button in [false, true] {
        let mut driver = expert(PHONE);
        let (before, cell) = (driver.board_text(), driver.board()[Cell::new(20, 8)].1);
        let beside =
            if is_on_a_button { driver.place_of("New game").center() } else { pos2(8.0, 400.0) };
        let further = cell.center() + (cell.center() - beside).normalized() * 10.0;
        driver.finger_down(1, beside);
        driver.finger_down(2, cell.center());
        driver.frame([crate::driver::touch_event(2, egui::TouchPhase::Move, further)]);
        driver.finger_up(1, beside);
        driver.finger_up(2, further);
        assert!(driver.cells()[0].1.width() > cell.width());
        driver.key(Key::Minus);
        assert_eq!(driver.board_text(), before);
    }
}

#[test]
fn resting_and_then_panning_or_pinching_makes_no_move_in_either_mode() {
    for flag_mode in [false, true] {
        let mut driver = minesweeper(60, 60, 900, PHONE);
        if flag_mode {
            driver.click("Flag mode");
        }
        let (at, away) = (pos2(150.0, 300.0), pos2(190.0, 340.0));
        let before = driver.cells();
        driver.finger_down(1, at);
        driver.wait(1.0);
        driver.finger_to(1, away);
        driver.finger_up(1, away);
        assert_ne!(driver.cells(), before, "it pans");
        driver.finger_down(1, at);
        driver.wait(1.0);
        driver.finger_down(2, away);
        driver.finger_up(2, away);
        driver.finger_up(1, at);
        assert_eq!(changed(&driver), 0);

        driver.wait(1.0);
        driver.finger_down(1, at);
        driver.wait(0.3);
        driver.finger_up(1, at);
        assert!(changed(&driver) > 0 && flags(&driver) == usize::from(!flag_mode));
    }
}

#[test]
fn a_tap_on_the_hint_bubble_puts_it_away_and_opens_nothing() {
    let mut driver = expert(PHONE);
    driver.click("Hint");
    let before = driver.board_text();
    let (_, bubble) = driver.controls(Role::Status).remove(0);
    assert!(driver.cells().iter().any(|(_, cell)| cell.contains(bubble.center())));
    driver.double_tap(bubble.center());
    assert_eq!(driver.board_text(), before);
    assert_eq!(driver.controls(Role::Status), []);
    driver.tap(bubble.center());
    assert_ne!(driver.board_text(), before);
}

#[test]
fn a_double_tap_on_resume_opens_no_cell() {
    let mut driver = expert(PHONE);
    let before = driver.board_text();
    driver.click("Pause");
    driver.double_tap(driver.place_of("Resume").center());
    assert_eq!(driver.board_text(), before);
}

#[test]
fn a_double_tap_on_any_button_of_the_home_screen_does_what_one_tap_does() {
    let tall = vec2(360.0, 1300.0);
    for (label, place) in Driver::home(tall).controls(Role::Button) {
        let [mut once, mut twice] = [(); 2].map(|()| Driver::home(tall));
        once.tap(place.center());
        once.wait(0.68);
        twice.double_tap(place.center());
        let buttons = |driver: &Driver| driver.controls(Role::Button);
        assert_eq!(buttons(&twice), buttons(&once), "{label}");
        assert_eq!(twice.cells(), once.cells(), "{label}");
    }
}

#[test]
fn a_double_tap_neither_answers_a_question_nor_removes_the_next_row() {
    let mut driver = merge(PHONE);
    driver.key(Key::ArrowRight);
    driver.click("Pause");
    driver.double_tap(driver.place_of("Clear").center());
    driver.assert_shows("Clear the best");

    let mut driver = Driver::home(DESKTOP);
    driver.click("Play against bots");
    driver.double_tap(driver.place_of("Remove Hops").center());
    driver.assert_shows("3 of 6 seats");
    driver.double_tap(driver.place_of("Pip · Normal bot").center());
    driver.assert_shows("Pip · Easy bot");
}

#[test]
fn a_double_tap_on_a_button_that_turns_into_its_opposite_counts_once() {
    let mut scene = Scene::new(sanpan_battle::Settings::default(), link(), PHONE);
    scene.window.double_tap(scene.window.place_of("Ready").center());
    scene.pass(0.0);
    assert!(scene.rita.view().unwrap().members[1].ready);
}

#[test]
fn quick_taps_on_a_board_or_on_one_button_all_count() {
    let mut driver = expert(PHONE);
    driver.click("Flag mode");
    for column in 4..10 {
        driver.tap(driver.centre([20, column]));
    }
    assert_eq!(flags(&driver), 6);

    let mut driver = merge(PHONE);
    let start = driver.board_text();
    for key in [Key::ArrowRight, Key::ArrowDown, Key::Space] {
        driver.key(key);
    }
    driver.double_tap(driver.place_of("Undo").center());
    assert_eq!(driver.board_text(), start);
}

#[test]
fn the_cell_under_the_release_opens_however_far_the_mouse_went() {
    for column in [21, 28] {
        let mut driver = expert(DESKTOP);
        let before = changed(&driver);
        let pressed = driver.board()[Cell::new(10, 20)].1.right_center() - Vec2::X * 3.0;
        let released = driver.board()[Cell::new(10, column)].1.left_center() + Vec2::X * 4.0;
        for to in [pos2(pressed.x, 20.0), released] {
            assert_eq!(changed(&driver), before, "leaving the board cancels");
            driver.send([button_event(pressed, PointerButton::Primary, true)]);
            driver.send([Event::PointerMoved(to), button_event(to, PointerButton::Primary, false)]);
        }
        assert_ne!(driver.board()[Cell::new(10, column)].0, "covered");
    }
}

#[test]
fn control_click_flags_even_if_the_key_comes_up_first() {
    let mut driver = expert(DESKTOP);
    let before = changed(&driver);
    let pos = driver.centre([10, 20]);
    let button = PointerButton::Primary;
    driver.send([Event::PointerButton { pos, button, pressed: true, modifiers: Modifiers::CTRL }]);
    driver.send([button_event(pos, button, false)]);
    assert_eq!((flags(&driver), changed(&driver)), (1, before + 1));
    driver.click_cell([10, 21]);
    assert!(changed(&driver) > before + 1, "no button is left held");
}

#[test]
fn the_arrows_still_play_after_tab() {
    let mut driver = merge(DESKTOP);
    for key in [Key::Tab, Key::Tab, Key::ArrowRight] {
        driver.key(key);
    }
    assert_eq!(driver.board()[Cell::new(0, 2)].0, "2");

    let mut driver = expert(DESKTOP);
    for key in [Key::Tab, Key::ArrowRight, Key::F] {
        driver.key(key);
    }
    assert_eq!(flags(&driver), 1);
}

#[test]
fn help_scrolls_by_keys() {
    let mut driver = Driver::home(PHONE);
    driver.click("How to play Lianliankan");
    let mut end_after = |key| {
        driver.key(key);
        let labels = driver.controls(Role::Label);
        labels[1..].iter().map(|(_, place)| place.bottom()).fold(f32::MIN, f32::max)
    };
    let start = end_after(Key::Home);
    assert!(start > PHONE.y);
    assert!(end_after(Key::ArrowDown) < start);
    assert!((end_after(Key::ArrowUp) - start).abs() < 1.0);
    assert!(end_after(Key::PageDown) < start - 300.0);
    assert!(end_after(Key::End) <= PHONE.y);
    assert!((end_after(Key::Home) - start).abs() < 1.0);
}
