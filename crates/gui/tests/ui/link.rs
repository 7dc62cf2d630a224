use egui::accesskit::Role;
use egui::{Key, PointerButton};
use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_link::{Board, Budget, Difficulty, Game, Level, Preset, Rules, Shift, Verdict, solve};
use sanpan_play::link::Mode;

use crate::driver::{DESKTOP, Driver, PHONE, click_events, key_events};

fn playing(board: &str, rules: Rules) -> Driver {
    let game = Game::new(board.parse().unwrap(), rules).unwrap();
    Driver::playing(Mode::Preset(Preset::Fruit, rules.difficulty), game, DESKTOP)
}

fn timed(shift: Shift, difficulty: Difficulty) -> Rules {
    Rules::new(shift, difficulty, Some(Millis::from_secs(60)))
}

fn easy(board: &str) -> Driver {
    playing(board, timed(Shift::None, Difficulty::Easy))
}

/// Solves the board on the screen, and clicks the solution.
fn clear(driver: &mut Driver, shift: Shift) {
    let (seen, mut names) = (driver.board(), Vec::new());
    let text = seen.to_text(" ", |(name, _)| match name.as_str() {
        "empty" => ".".to_owned(),
        "wall" => "#".to_owned(),
        _ => {
            names.extend((!names.contains(name)).then(|| name.clone()));
            (names.iter().position(|known| known == name).unwrap() + 1).to_string()
        }
    });
    let Verdict::Solved(pairs) = solve(&text.parse::<Board>().unwrap(), shift, Budget::THOROUGH)
    else {
        panic!("no solution for\n{text}")
    };
    for pair in pairs {
        driver.frame(
            pair.into_iter()
                .flat_map(|cell| click_events(seen[cell].1.center(), PointerButton::Primary)),
        );
        if shift != Shift::None {
            driver.wait(0.3);
        }
    }
    driver.wait(1.0);
}

#[test]
fn a_preset_is_won_by_clicks_and_its_result_is_recorded() {
    let mut driver = Driver::home(DESKTOP);
    driver.click("Free play");
    driver.click("Start");
    driver.assert_shows("Pairs left 50");
    clear(&mut driver, Shift::None);
    driver.assert_shows("Cleared");
    driver.assert_shows("Best combo ×50");
    driver.click("Home");
    driver.click("Records");
    driver.assert_shows("Fruit · Easy");
    driver.assert_shows("Win rate 100%");
}

#[test]
fn levels_teach_give_stars_and_unlock_the_next() {
    let mut driver = Driver::home(DESKTOP);
    driver.click("Play level 1");
    driver.assert_shows("Pick two tiles with the same picture");
    driver.wait(100.0);
    driver.key(Key::Enter);
    clear(&mut driver, Level::find(1).unwrap().setup.rules.shift);
    driver.assert_shows("3 of 3 stars");
    driver.key(Key::Enter);
    driver.key(Key::Space);
    driver.assert_shows("costs this level's third star");
    driver.wait(1.1);
    clear(&mut driver, Level::find(2).unwrap().setup.rules.shift);
    driver.click("Map");
    for level in ["Level 1 · 3 of 3", "Level 2 · 2 of 3", "Level 3 · 0 of 3", "Level 4 · Locked"]
    {
        driver.assert_shows(level);
    }
}

#[test]
fn the_cost_of_an_aid_covers_no_tile_and_no_button() {
    for size in [PHONE, DESKTOP, egui::vec2(1000.0, 700.0)] {
        let game = Preset::Fruit.setup(Difficulty::Easy).start(&mut Rng::new(1)).unwrap();
        let mut driver = Driver::playing(Mode::default(), game, size);
        driver.key(Key::Space);
        let (text, toast) = driver.controls(Role::Alert).remove(0);
        assert!(text.contains("no record"), "{text}");
        for (label, place) in driver.controls(Role::Button).into_iter().chain(driver.cells()) {
            assert!(!place.intersects(toast), "{label} is covered at {size}");
        }
    }
}

#[test]
fn a_replay_on_a_phone_stands_as_the_game_did() {
    let board = ["1 1 1 1 1 1 1 1 1 1 1 1"; 8].join("\n").parse().unwrap();
    let game = Game::new(board, timed(Shift::None, Difficulty::Easy)).unwrap();
    let mut driver = Driver::playing(Mode::default(), game, PHONE);
    assert_eq!(driver.board().size(), Size::new(12, 8));
    driver.key(Key::Num2);
    driver.wait(61.0);
    driver.click("Give up");
    driver.wait(1.0);
    driver.click("Review");
    assert_eq!(driver.board().size(), Size::new(12, 8));
}

#[test]
fn a_question_that_the_clock_overtakes_is_not_taken_for_a_yes() {
    let mut driver = easy("1 1\n2 2");
    driver.click_cell([0, 0]);
    driver.click_cell([0, 1]);
    driver.key(Key::F2);
    driver.assert_shows("This game is given up");
    driver.wait(70.0);
    driver.wait(1.0);
    driver.assert_shows("Time is up");
}

#[test]
fn a_double_tap_spends_one_hint_and_undo_leaves_bought_time() {
    let rules = Rules { undo: true, ..timed(Shift::None, Difficulty::Easy) };
    let mut driver = playing("1 1\n2 2", rules);
    driver.click_cell([0, 0]);
    driver.click_cell([0, 1]);
    for key in [Key::Space, Key::Space, Key::Num3] {
        driver.key(key);
    }
    driver.wait(65.0);
    driver.key(Key::U);
    driver.wait(1.0);
    driver.assert_shows("Pairs left 2");
    driver.assert_shows("Hint (4)");
}

#[test]
fn a_link_to_the_open_game_makes_no_second_copy_of_it() {
    let mut driver = easy("1 1\n2 2");
    driver.key(Key::Escape);
    driver.click("Settings");
    driver.harness().state_mut().as_mut().unwrap().open_link("#link");
    driver.wait(1.0);
    assert_eq!(driver.harness().state().as_ref().unwrap().depth(), 1);
    driver.assert_shows("Resume");
}

#[test]
fn a_board_is_won_by_keys_alone() {
    let mut driver = easy("1 1\n2 2");
    let keys = [
        Key::W,
        Key::A,
        Key::Enter,
        Key::D,
        Key::Enter,
        Key::ArrowDown,
        Key::Enter,
        Key::ArrowLeft,
        Key::Enter,
    ];
    driver.send(keys.into_iter().flat_map(key_events));
    driver.wait(1.0);
    driver.assert_shows("Cleared");
}

#[test]
fn the_clock_loses_the_game_but_not_during_a_pause() {
    let mut driver = easy("1 1\n2 2");
    driver.key(Key::Escape);
    driver.wait(500.0);
    assert_eq!(driver.board_text(), "", "a pause hides the board");
    driver.click("Resume");
    driver.key(Key::Num3);
    driver.wait(70.0);
    assert!(!driver.shows("Time is up"), "more time was bought");
    driver.wait(6.0);
    driver.wait(1.0);
    driver.assert_shows("Time is up");
}

#[test]
fn a_miss_says_why_and_moves_the_selection() {
    let mut driver = easy("1 2 3 3\n2 1 4 4");
    driver.click_cell([0, 0]);
    driver.click_cell([0, 1]);
    driver.assert_shows("The pictures differ");
    assert!(driver.board_text().starts_with("watermelon,banana selected"));
    driver.click_cell([1, 0]);
    driver.assert_shows("No path");
    driver.click_cell([1, 0]);
    assert!(!driver.board_text().contains("selected"));
}

#[test]
fn clicks_go_to_what_is_drawn_while_tiles_move() {
    let mut driver = playing("2 3\n4 4\n1 1\n2 3", timed(Shift::Down, Difficulty::Easy));
    let click =
        |driver: &Driver, cell: [u16; 2]| click_events(driver.centre(cell), PointerButton::Primary);
    // The top tile is selected, and a click on a tile that is vanishing leaves it so.
    let events = [[2, 0], [2, 1], [0, 0], [2, 0]].map(|cell| click(&driver, cell));
    driver.send(events.into_iter().flatten());
    assert_eq!(
        driver.board_text(),
        "empty,empty\nbanana selected,pear\ndragon fruit,dragon fruit\nbanana,pear"
    );
}

#[test]
fn with_no_move_easy_shuffles_for_free_and_hard_pays_or_loses() {
    let stuck_after_one = "3 3\n1 2\n2 1";
    let mut hard = timed(Shift::None, Difficulty::Hard);
    let spent = [(timed(Shift::None, Difficulty::Easy), "Shuffle (3)"), (hard, "Shuffle (0)")];
    hard.aids.shuffles = 0;
    for (rules, expected) in spent.into_iter().chain([(hard, "No move left")]) {
        let mut driver = playing(stuck_after_one, rules);
        driver.click_cell([0, 0]);
        driver.click_cell([0, 1]);
        driver.wait(0.7);
        driver.assert_shows("No move");
        driver.assert_shows(expected);
    }
}

#[test]
fn shisen_sho_offers_undo_redo_and_restart() {
    let mut driver = playing("3 3\n1 2\n2 1", Preset::ShisenSho.setup(Difficulty::Easy).rules);
    let start = driver.board_text();
    driver.key(Key::Space);
    driver.assert_shows("can no longer be cleared");
    driver.click_cell([0, 0]);
    driver.click_cell([0, 1]);
    driver.assert_shows("No move is left");
    driver.click("Undo");
    assert_eq!(driver.board_text(), start);
    driver.key(Key::Y);
    driver.assert_shows("Pairs left 2");
    driver.key(Key::R);
    driver.click("Restart");
    assert_eq!(driver.board_text(), start);
}

#[test]
fn a_hint_marks_a_pair_until_the_next_move_and_a_bomb_removes_one() {
    let mut driver = easy("1 1\n2 2\n3 3");
    driver.click("Hint");
    driver.wait(30.0);
    assert_eq!(driver.board_text().matches("hinted").count(), 2);
    driver.send([Key::Num2; 3].into_iter().flat_map(key_events));
    assert!(!driver.board_text().contains("hinted"));
    driver.assert_shows("Pairs left 1");
}

#[test]
fn a_wide_board_is_turned_on_a_phone_and_its_caption_follows() {
    let mut setup = Preset::Pets.setup(Difficulty::Easy);
    setup.rules.shift = Shift::Down;
    let game = setup.start(&mut sanpan_grid::Rng::new(1)).unwrap();
    let driver = Driver::playing(Mode::Custom(setup), game, PHONE);
    assert!(driver.board().get(Cell::new(15, 8)).is_some());
    driver.assert_shows("Tiles slide right");
}

#[test]
fn the_review_of_a_cleared_board_plays_from_the_start() {
    let mut driver = easy("1 1\n2 2");
    driver.assert_shows("Time left");
    driver.wait(3.0);
    clear(&mut driver, Shift::None);
    driver.key(Key::V);
    driver.assert_shows("Pause");
    driver.assert_shows("at move 0 of 2");
}
