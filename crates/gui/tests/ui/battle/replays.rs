//! The replays and reviews of online matches.

use egui::Key;
use sanpan_battle::{Item, Mode};
use sanpan_grid::Cell;

use super::scene::Scene;
use crate::driver::{DESKTOP, Driver, PHONE};

fn ticked(window: &Driver) -> Vec<Cell> {
    let board = window.board();
    board
        .entries()
        .filter(|(_, (what, _))| what.ends_with("ticked"))
        .map(|(cell, _)| cell)
        .collect()
}

#[test]
fn a_review_shows_the_item_that_hit_and_the_pair_missed_on_the_mirrored_board() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    (0..4).for_each(|_| scene.window_links());
    scene.rita_plays(Some(Item::Mirror));
    scene.rita_attacks(Item::Mirror);
    scene.pass(40.0);
    let (seen, board) = (scene.window.board_text(), scene.player("Wen").board);
    scene.window_links();
    scene.rita_plays(None);
    scene.pass(1.0);

    let window = &mut scene.window;
    window.click("Watch the replay");
    window.assert_shows("Attacks: you landed 0 and took 1.");
    window.key(Key::N);
    window.assert_shows("Rita used Mirror on you. It flipped your board left to right.");
    window.click("Watch Rita");
    window.key(Key::N);
    window.assert_shows("s of looking");
    assert_eq!(window.board_text().replace(" ticked", ""), seen);
    assert!(board.link(ticked(window).try_into().unwrap()).is_ok());
    window.key(Key::End);
    window.assert_shows("Rita won");
    window.key(Key::Escape);
    window.assert_shows("Rematch");
}

#[test]
fn time_under_ice_is_no_search() {
    let mut scene = Scene::playing(Mode::FreeForAll, PHONE);
    scene.rita_plays(Some(Item::Freeze));
    scene.rita_attacks(Item::Freeze);
    // Rita, who is not frozen, runs out of her 180 seconds first.
    scene.pass(181.0);
    scene.pass(1.0);
    scene.window.click("Watch the replay");
    scene.window.key(Key::End);
    scene.window.key(Key::B);
    scene.window.assert_shows("175 s of looking");
    assert_eq!(ticked(&scene.window).len(), 2);
}

#[test]
fn a_match_that_was_left_is_in_the_history_with_its_replay() {
    let mut scene = Scene::playing(Mode::Coop, DESKTOP);
    scene.window_links();
    let (board, window) = (scene.window.board_text(), &mut scene.window);
    for button in ["Back", "Leave", "Records", "Your matches", "You left before the end"] {
        window.click(button);
    }
    window.assert_shows("As things stood");
    window.click("Watch the replay");
    window.key(Key::End);
    window.assert_shows("You left before the end");
    assert!(!window.shows("Attacks"), "co-op has none");
    assert_eq!(window.board_text(), board);
}
