use std::cell::RefCell;
use std::rc::Rc;

use egui::{Key, Vec2};

use sanpan_grid::{Cell, Millis};
use sanpan_gui::{FileDialogs, Opening, Platform};
use sanpan_link::{Difficulty, Rules, Shift};
use sanpan_mines::{Field, Setup, Start};
use sanpan_play::{GameId, Session};

use crate::driver::{DESKTOP, Driver, PHONE, key_events, with_save};

use crate::sharing::pick;

/// Clicks a cell of a board of one row, which a phone shows as a column.
fn click_along(driver: &mut Driver, cell: usize) {
    driver.click_at(driver.board().values()[cell].1.center());
}

/// A game that is lost on a certain mine.
fn lost_minesweeper(platform: Platform, size: Vec2) -> Driver {
    let field: Field = ".*..*.".parse().unwrap();
    let setup = Setup::new(field.size(), field.mines(), Start::Safe).unwrap();
    let mut game = sanpan_mines::Game::new(setup);
    game.apply(&sanpan_mines::Move::Begin { field, first: Cell::new(0, 2) }, Millis::ZERO).unwrap();
    let platform = with_save(platform, sanpan_play::mines::Mode::Free(setup), game);
    let mut driver = Driver::new(platform, Opening::Game(GameId::Mines), size);
    driver.key(Key::Escape);
    for cell in [3, 4] {
        driver.wait(1.0);
        click_along(&mut driver, cell);
    }
    driver.wait(1.0);
    driver
}

#[test]
fn a_lost_game_shows_the_safe_cell_and_can_be_won_from_there() {
    for size in [DESKTOP, PHONE] {
        let mut driver = lost_minesweeper(Platform::detached(1), size);
        driver.click("Review");
        driver.assert_shows("The last click could have been avoided.");
        driver.key(Key::B);
        driver.assert_shows("Move 2 · A certain mine");
        let board = driver.board_text();
        assert!(board.contains("covered crossed") && board.contains("covered ticked"), "{board}");
        assert!(driver.rest().as_secs() > 60, "a paused replay draws no frames");

        driver.click("Play on");
        driver.assert_shows("counts as aided");
        for cell in [0, 5] {
            click_along(&mut driver, cell);
        }
        driver.wait(1.0);
        driver.assert_shows("Cleared");
        driver.key(Key::Escape);
        driver.assert_shows("Settings");
    }
}

#[test]
fn a_replay_steps_plays_and_seeks_through_the_boards_that_were_seen() {
    let rules = sanpan_merge::Rules::new(3, false).unwrap();
    let mut driver = Driver::playing(rules, sanpan_merge::Game::new(rules, 4), DESKTOP);
    let mut boards = vec![driver.board_text()];
    for key in [Key::H, Key::J, Key::L, Key::K].into_iter().cycle() {
        driver.frame(key_events(key));
        driver.frame([]);
        boards.push(driver.board_text());
        if driver.shows("Game over") {
            break;
        }
    }
    boards.dedup();
    let last = boards.len() - 1;
    driver.key(Key::V);
    driver.assert_shows(&format!("at move {last} of {last}"));
    driver.key(Key::ArrowLeft);
    assert_eq!(driver.board_text(), boards[last - 1]);
    driver.key(Key::Home);
    driver.send([Key::ArrowRight; 3].into_iter().flat_map(key_events));
    assert_eq!(driver.board_text(), boards[3]);
    driver.click("Timeline");
    let middle = boards.iter().position(|board| *board == driver.board_text()).unwrap();
    assert!((4..last).contains(&middle));
    driver.key(Key::X);
    driver.key(Key::Space);
    driver.wait(30.0);
    driver.assert_shows("Speed 2×");
    driver.assert_shows("moves were the coach's choice");
    assert_eq!(driver.board_text(), boards[last]);
    driver.key(Key::Escape);
    driver.assert_shows("Game over");
}

#[test]
fn the_losing_pair_is_marked_on_the_board() {
    let board = "1 1 2 .\n. 2 1 1".parse().unwrap();
    let rules = Rules::new(Shift::None, Difficulty::Hard, Some(Millis::from_secs(60)));
    let game = sanpan_link::Game::new(board, Rules { aids: sanpan_link::Aids::default(), ..rules });
    let mut driver = Driver::playing(sanpan_play::link::Mode::default(), game.unwrap(), DESKTOP);
    driver.click_cell([0, 0]);
    driver.click_cell([1, 3]);
    driver.wait(1.0);
    driver.click("Review");
    driver.click("Move 1 · The losing pair");
    driver.assert_shows("After the ticked pair it can.");
    assert_eq!(driver.board_text().matches("ticked").count(), 2);
}

#[test]
fn a_saved_replay_opens_again_unless_it_is_cut_or_changed() {
    let (pile, mut platform) = (Rc::new(RefCell::new(Vec::new())), Platform::detached(1));
    platform.files = FileDialogs::Pile(pile.clone());
    let mut driver = lost_minesweeper(platform, PHONE);
    driver.click("Review");
    driver.click("Save the replay");
    let file = pile.borrow()[0].clone();
    assert!(file.name.starts_with("mines-"), "{}", file.name);

    let (mut driver, _) = pick(&file.name, &file.bytes);
    driver.wait(10.0);
    driver.assert_shows("at move 2 of 2");
    pick(&file.name, &file.bytes[..file.bytes.len() - 1]).0.assert_shows("is cut short");
    let altered = String::from_utf8(file.bytes).unwrap().replace("[0,4]", "[0,5]");
    pick(&file.name, altered.as_bytes()).0.assert_shows("was changed");
}

#[test]
fn a_long_replay_is_read_over_several_frames() {
    let rules = sanpan_merge::Rules::default();
    let mut session = Session::new(1, rules, 1, sanpan_merge::Game::new(rules, 1), Millis::ZERO);
    (0..30_000).for_each(|_| _ = session.play(sanpan_merge::Move::Aid, Millis::ZERO));
    let (mut driver, _) = pick("long.sanpan", session.to_replay_file(0).to_text().as_bytes());
    driver.assert_shows("Settings");
    assert!(driver.rest().is_zero());
    (0..15).for_each(|_| driver.frame([]));
    driver.assert_shows("Timeline");
}

#[test]
fn a_battle_is_watched_from_its_ranking_and_later_from_the_history() {
    let mut driver = Driver::home(DESKTOP);
    for label in ["Play against bots", "Remove Hops", "Remove Momo", "Start"] {
        driver.click(label);
    }
    driver.wait(3.5);
    let dealt = driver.board_text();
    driver.key(Key::Num2);
    let bombed = driver.board_text();
    assert_ne!(bombed, dealt);
    // Thirty idle seconds lose the match.
    (0..9).for_each(|_| driver.wait(4.0));
    let watch = |driver: &mut Driver| {
        driver.click("Watch the replay");
        driver.key(Key::Home);
        assert_eq!(driver.board_text(), dealt);
        let passes_the_bomb = (0..5).any(|_| {
            driver.key(Key::ArrowRight);
            driver.board_text() == bombed
        });
        assert!(passes_the_bomb);
        driver.wait(5.0);
        assert!(driver.rest().as_secs() > 60, "a paused replay draws no frames");
        driver.click("Watch Pip");
        driver.key(Key::End);
        driver.assert_shows("won");
        driver.key(Key::Escape);
    };
    watch(&mut driver);
    for label in ["Back to the room", "Back", "Find a match", "Your matches", "Pip"] {
        driver.click(label);
    }
    watch(&mut driver);
    driver.assert_shows("Your matches");
}
