//! The options, counters, videos and records of ranked players, and of 2048's enthusiasts.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Event, Key, PointerButton, Vec2, vec2};
use sanpan_grid::{Cell, Millis, Rng};
use sanpan_gui::{File, FileDialogs, Opening, Platform};
use sanpan_mines::{Field, Game, Grade, Move, Preset, Setup, Start};
use sanpan_play::GameId;
use sanpan_play::mines::{Chording, Expert, Mode};

use crate::driver::{DESKTOP, Driver, button_event, click_events, with_save};
use crate::sharing::pick;

const FIELD: &str = "....*.\n......\n....*.\n......";

type Pile = Rc<RefCell<Vec<File>>>;

pub(crate) fn expert_platform(change: impl FnOnce(&mut Expert)) -> (Platform, Pile) {
    let pile = Pile::default();
    let mut platform = Platform { files: FileDialogs::Pile(pile.clone()), ..Platform::detached(1) };
    platform.profile.change_settings(|settings| {
        settings.mines.expert.is_on = true;
        change(&mut settings.mines.expert);
    });
    (platform, pile)
}

pub(crate) fn resumed(platform: Platform, game: Game, size: Vec2) -> Driver {
    let mut driver = Driver::new(
        with_save(platform, Mode::Free(game.setup()), game),
        Opening::Game(GameId::Mines),
        size,
    );
    driver.key(Key::Escape);
    driver.wait(0.5);
    driver
}

/// A game on `FIELD` whose first click has opened its left side.
fn opened(change: impl FnOnce(&mut Expert)) -> (Driver, Pile) {
    let (platform, pile) = expert_platform(change);
    let mut driver = resumed(platform, Game::on_known(FIELD.parse().unwrap()).unwrap(), DESKTOP);
    driver.click_cell([0, 0]);
    (driver, pile)
}

fn mark(driver: &mut Driver, cell: [u16; 2]) {
    driver.send(click_events(driver.centre(cell), PointerButton::Secondary));
}

fn what(driver: &Driver, cell: [u16; 2]) -> String {
    driver.board()[cell.into()].0.clone()
}

#[test]
fn a_newcomer_meets_one_switch_and_none_of_what_it_hides() {
    let mut driver = Driver::home(DESKTOP);
    driver.click("Settings");
    assert!(!driver.shows("Classic look"));
    driver.click("Options for ranked players");
    driver.assert_shows("Classic look");

    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Mines), DESKTOP);
    driver.click_cell([4, 4]);
    assert!(!driver.shows("ZiNi") && !driver.shows("The face"));
}

#[test]
fn counters_follow_the_clicks_and_explain_themselves() {
    let (mut driver, _) = opened(|_| ());
    mark(&mut driver, [0, 4]);
    driver.click_cell([0, 3]);
    driver.click_cell([0, 4]);
    for counter in [
        "Left 2",
        "Right 1",
        "Chords 1",
        "Wasted 1",
        "Openings 1 / 1",
        "3BV 2 / 7",
        "Efficiency 50%",
    ] {
        driver.assert_shows(counter);
    }
    driver.click("ZiNi");
    driver.assert_shows("fewest clicks that clear the board with flags");
}

#[test]
fn each_option_changes_what_a_click_does() {
    let (mut driver, _) = opened(|expert| expert.no_flags = true);
    mark(&mut driver, [0, 4]);
    assert_eq!(what(&driver, [0, 4]), "covered");

    let (mut driver, _) = opened(|expert| expert.chording = Chording::BothButtons);
    mark(&mut driver, [0, 4]);
    driver.click_cell([0, 3]);
    assert_eq!(what(&driver, [1, 4]), "covered");
    driver.send(click_events(driver.centre([0, 3]), PointerButton::Middle));
    assert_eq!(what(&driver, [1, 4]), "2");

    let (mut driver, _) = opened(|expert| expert.auto_flags = true);
    driver.click_cell([1, 4]);
    assert_eq!([what(&driver, [0, 4]), what(&driver, [2, 4])], ["flag", "flag"]);

    let (mut driver, _) = opened(|expert| expert.long_press = 800);
    for (seconds, look) in [(1.0, "flag"), (0.5, "flag"), (1.0, "covered")] {
        let at = driver.centre([0, 4]);
        driver.finger_down(1, at);
        driver.wait(seconds);
        driver.finger_up(1, at);
        assert_eq!(what(&driver, [0, 4]), look, "after {seconds} s");
    }
}

#[test]
fn space_and_the_face_restart_at_once_and_the_same_board_can_be_had_again() {
    let setup = Preset::Intermediate.setup(Start::Opening);
    let mut driver = resumed(expert_platform(|_| ()).0, Game::new(setup), DESKTOP);
    let is_untouched = |driver: &Driver| {
        driver.board().values().iter().all(|(what, _)| what.starts_with("covered"))
    };
    for by_key in [true, false] {
        driver.click_cell([8, 8]);
        mark(&mut driver, [0, 0]);
        mark(&mut driver, [15, 15]);
        if by_key {
            driver.key(Key::Space);
        } else {
            driver.click("The face");
        }
        driver.wait(0.5);
        assert!(is_untouched(&driver));
    }
    driver.click_cell([3, 12]);
    let first = driver.board_text();
    for cell in setup.size().cells() {
        if !driver.shows("Same board") {
            driver.click_cell(cell);
            driver.wait(0.7);
        }
    }
    driver.click("Same board");
    driver.click_cell([14, 1]);
    assert_eq!(driver.board_text(), first);
}

pub(crate) fn lost_fiendish(platform: Platform, size: Vec2) -> Driver {
    let (setup, first) =
        (Preset::Expert.setup(Start::NoGuess).with_grade(Grade::Fiendish), Cell::new(8, 15));
    let field = sanpan_mines::deal(setup, first, &mut Rng::new(4)).unwrap();
    let mut game = Game::new(setup);
    game.apply(&Move::Begin { field: field.clone(), first }, Millis::ZERO).unwrap();
    let mut driver = resumed(platform, game, size);
    let mine = setup.size().cells().find(|&cell| field.is_mine(cell)).unwrap();
    driver.click_cell(mine);
    driver.wait(1.0);
    driver
}

#[test]
fn after_a_loss_on_a_graded_board_one_tap_shows_that_no_guess_was_needed() {
    let mut driver = lost_fiendish(Platform::detached(1), DESKTOP);
    driver.click("Proof");
    driver.assert_shows("safe");
    (0..10).for_each(|_| driver.wait(0.1));
    driver.key(Key::End);
    driver.assert_shows("no guess was needed");
}

#[test]
fn a_game_with_a_moving_mouse_is_saved_as_a_video_that_opens_with_the_same_counters() {
    let (mut driver, pile) = opened(|_| ());
    let glide = |driver: &mut Driver, cell: [u16; 2], button| {
        let to = driver.centre(cell);
        for step in (0..8_u8).rev() {
            driver.frame([Event::PointerMoved(to - vec2(6.0, 2.0) * f32::from(step))]);
        }
        driver.send([button_event(to, button, true), button_event(to, button, false)]);
    };
    glide(&mut driver, [0, 4], PointerButton::Secondary);
    for cell in [[0, 4], [0, 3], [3, 3], [0, 5], [1, 5], [2, 5], [3, 4], [3, 5]] {
        glide(&mut driver, cell, PointerButton::Primary);
    }
    driver.wait(1.0);
    let counters = |driver: &Driver| {
        let names =
            ["Left", "Right", "Chords", "Wasted", "3BV", "Efficiency", "Islands", "Estimated"];
        let texts = driver.texts().into_iter();
        let mut found: Vec<_> =
            texts.filter(|text| names.iter().any(|name| text.starts_with(name))).collect();
        found.sort();
        found
    };
    driver.click("Review");
    let played = counters(&driver);
    assert!(played.contains(&"Wasted 2".to_owned()), "{played:?}");
    driver.key(Key::F);
    // The browser's Back declines the question, and no more.
    let app = driver.harness().state_mut().as_mut().unwrap();
    app.go_back_to(app.depth() - 1);
    driver.wait(0.5);
    assert!(!driver.shows("Save as EVF") && driver.shows("Timeline"));
    driver.key(Key::F);
    driver.click("Save as EVF");

    let video = pile.borrow_mut().pop().unwrap();
    let (mut viewer, _) = pick(&video.name, &video.bytes);
    viewer.assert_shows("EVF video");
    viewer.key(Key::End);
    assert_eq!(counters(&viewer), played);
    viewer.assert_shows("Review");
    pick(&video.name, &video.bytes[..60]).0.assert_shows("cut");
}

#[test]
fn results_are_sorted_and_saved_and_false_starts_are_left_out() {
    let (platform, pile) = expert_platform(|_| ());
    let field: Field = FIELD.parse().unwrap();
    let mut game = Game::new(Setup::new(field.size(), 2, Start::Safe).unwrap());
    game.apply(&Move::Begin { field, first: Cell::new(0, 0) }, Millis::ZERO).unwrap();
    let mut driver = resumed(platform, game, DESKTOP);
    driver.wait(6.0);
    for cell in [[0, 5], [1, 4], [1, 5], [2, 5], [3, 4], [3, 5]] {
        driver.click_cell(cell);
    }
    driver.wait(1.0);
    for _ in 0..3 {
        driver.key(Key::Space);
        driver.wait(0.5);
        mark(&mut driver, [0, 0]);
    }
    for button in ["Back", "Records", "All results", "Sort by 3BV/s", "Save as CSV"] {
        driver.click(button);
    }
    driver.assert_shows("Last 100 won 1 / 3");
    let csv = String::from_utf8(pile.borrow_mut().pop().unwrap().bytes).unwrap();
    let lines: Vec<_> = csv.lines().collect();
    assert!(
        lines[0].starts_with("\u{FEFF}Date,Game,Result,Seconds,3BV/s,Efficiency,3BV,"),
        "{csv}"
    );
    assert!(lines.len() == 2 && lines[1].contains(",Won,"), "{csv}");
}

#[test]
fn a_time_trial_ends_at_its_tile_and_sets_a_time() {
    let mut driver = Driver::home(DESKTOP);
    for button in ["Board size", "Time trial", "256", "Start"] {
        driver.click(button);
    }
    driver.wait(5.0);
    driver.assert_shows("Time 0.0");
    driver.assert_shows("New game");
    driver.key(Key::Num1);
    for _ in 0..4 {
        driver.key(Key::Num2);
    }
    (0..20).for_each(|_| driver.wait(0.1));
    driver.wait(1.0);
    driver.assert_shows("Largest tile 256");
}
