//! The lab and the drills.

use egui::accesskit::Role;
use egui::{Key, Vec2};

use sanpan_gui::{Opening, Platform};
use sanpan_play::GameId;
use sanpan_play::lab::Sketch;

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::experts::lost_fiendish;
use crate::sharing::{copied, enter_code};

pub(crate) fn lab(game: GameId, size: Vec2) -> Driver {
    Driver::new(Platform::detached(1), Opening::Lab(Sketch::example(game)), size)
}

#[test]
fn a_position_is_drawn_by_touch_undone_shared_and_played_on() {
    let mut driver = lab(GameId::Merge, PHONE);
    let example = driver.board_text();
    driver.click("Draw with 1024");
    driver.double_tap(driver.centre([0, 3]));
    let drawn = driver.board_text();
    assert!(drawn.starts_with("2,2,4,1024"), "{drawn}");
    driver.click("Undo");
    assert_eq!(driver.board_text(), example);
    driver.click("Redo");
    driver.focus("Copy code");
    let code = copied(&mut driver);

    let mut friend = Driver::home(DESKTOP);
    enter_code(&mut friend, &code);
    assert_eq!(friend.board_text(), drawn);
    friend.click("Play from here");
    assert_eq!(friend.board_text(), drawn);
    friend.key(Key::A);
    assert!(friend.board_text().starts_with("4,4,1024"));
    friend.click("Back");
    assert_eq!(friend.board_text(), drawn);
}

#[test]
fn an_impossible_position_says_why_and_cannot_be_played() {
    for (game, pasted, why) in [
        (GameId::Link, "1 2\n2 1", "No order of pairs"),
        (GameId::Mines, "3?\n??\n0?", "cannot all be right"),
        (GameId::Mines, "4?\n??", "larger than the count of covered cells"),
        (GameId::Merge, "2 4 2\n4 2 4\n2 4 2", "No slide changes"),
        (GameId::Merge, "2 2 2\n0 3 0\n0 0 0", "line 2"),
    ] {
        let mut driver = lab(game, DESKTOP);
        driver.paste_into("Paste", pasted);
        assert!(
            driver.texts().iter().any(|text| text.to_lowercase().contains(&why.to_lowercase())),
            "{pasted}: {:?}",
            driver.texts()
        );
    }
    let mut driver = lab(GameId::Link, DESKTOP);
    driver.click_cell([0, 1]);
    driver.assert_shows("odd number of tiles (3)");
    assert!(driver.controls(Role::Button).iter().all(|(label, _)| label != "Play from here"));
}

#[test]
fn a_typed_minesweeper_position_opens_and_its_guess_shows_the_layouts() {
    let mut driver = Driver::home(DESKTOP);
    enter_code(&mut driver, "1???\n????\n????");
    driver.click("Open in the lab");
    driver.assert_shows("It is set to 2");
    driver.click("Watch the solver");
    for text in ["Layouts that fit: 3.", "33%", "best guess"] {
        driver.assert_shows(text);
    }
}

#[test]
fn a_reload_during_a_walk_keeps_the_drawing() {
    let mut driver = lab(GameId::Link, DESKTOP);
    let link = |driver: &mut Driver| driver.harness().state().as_ref().unwrap().room_link();
    let drawing = link(&mut driver).unwrap();
    driver.click("Compare three searches");
    assert_eq!(link(&mut driver), Some(drawing));
}

#[test]
fn three_searches_step_forward_and_back_on_any_pair() {
    let mut driver = lab(GameId::Link, DESKTOP);
    driver.click("Compare three searches");
    driver.click_cell([1, 1]);
    driver.click_cell([3, 2]);
    driver.key(Key::ArrowRight);
    let first = driver.texts();
    driver.key(Key::ArrowRight);
    assert_ne!(driver.texts(), first);
    driver.key(Key::ArrowLeft);
    assert_eq!(driver.texts(), first);
    assert!(["Queue (", "Stack (", "Cells visited"].iter().all(|text| driver.shows(text)));
    driver.key(Key::End);
    assert_eq!(driver.texts().iter().filter(|text| text.starts_with("Linked.")).count(), 3);
}

#[test]
fn the_dealer_the_tree_and_a_slide_each_end_with_their_conclusion() {
    for (game, button, last) in [
        (GameId::Link, "Watch the dealer", "always has a solution"),
        (GameId::Merge, "Advice and search tree", "chooses the best average"),
        (GameId::Merge, "Take a slide apart", "The slide scores"),
        (GameId::Mines, "Watch the solver", "The "),
    ] {
        let mut driver = lab(game, PHONE);
        driver.click(button);
        driver.click("End");
        driver.assert_shows(last);
        driver.key(Key::Escape);
        driver.assert_shows("Example");
    }
}

#[test]
fn a_game_that_is_taken_to_the_lab_counts_as_aided() {
    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Merge), DESKTOP);
    driver.key(Key::A);
    let board = driver.board_text().replace(" new", "");
    for button in ["Pause", "Lab"] {
        driver.click(button);
    }
    assert_eq!(driver.board_text(), board);
    driver.click("Back");
    driver.assert_shows("Best, aided");
}

#[test]
fn each_drill_gives_its_lesson_and_a_needless_loss_becomes_one() {
    let mut driver = lost_fiendish(Platform::detached(1), DESKTOP);
    for button in ["Home", "Lab", "Minesweeper", "Pattern drills"] {
        driver.click(button);
    }
    for (count, pattern) in
        (1..).zip(["1-1", "1-2-1", "1-2-2-1", "Several numbers", "Mine count", "My mistakes"])
    {
        driver.click(pattern);
        driver.assert_shows("certainly safe");
        let board = driver.board();
        driver.click_cell(board.entries().find(|(_, (what, _))| what == "covered").unwrap().0);
        driver.assert_shows(&format!("of {count} right"));
        driver.assert_shows("marked");
    }
    assert_eq!(driver.board().size().area(), 480);
    driver.click("Next");
    driver.assert_shows("No more mistakes");
}
