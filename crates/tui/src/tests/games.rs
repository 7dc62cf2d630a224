use sanpan_client::Profile;
use sanpan_client::solo::Launch;
use sanpan_grid::{Cell, Direction, Millis, Size};
use sanpan_link::{Difficulty, Level, Rules, Shift};
use sanpan_mines::{Look, Setup, Start};
use sanpan_play::{GameId, Job, Language, Puzzle, Session, daily, link};

use super::Driver;
use crate::Opening;
use crate::board::{Layout, Shape};
use crate::games::tiles;
use crate::ui::{Area, Colours, Input, Key, MouseButton, Spot};

/// The middle of a cell of a board that has the whole of an 80 × 24 screen.
fn spot(shape: Shape, cell: Cell) -> Spot {
    let area = Layout::new(shape, Area::new(0, 1, 80, 21)).area(cell).centred(1, 1);
    (area.x, area.y)
}

/// A game that the window left on this board, resumed.
fn link_on(board: &str, colours: Colours) -> Driver {
    let rules = Rules::new(Shift::None, Difficulty::Easy, Some(Millis::from_secs(60)));
    let game = sanpan_link::Game::new(board.parse().unwrap(), rules).unwrap();
    let mut profile = Profile::in_memory();
    profile.begin(&mut Session::new(1, link::Mode::default(), 1, game, Millis::ZERO), Millis::ZERO);
    let opening = Opening { game: Some(GameId::Link), seed: None };
    let mut driver = Driver::with(profile, Language::English, colours, opening);
    driver.click("Resume");
    driver
}

#[test]
fn every_level_names_its_shift_rule_in_full_at_80_columns() {
    for level in Level::all().iter().filter(|level| level.setup.rules.shift != Shift::None) {
        for language in Language::ALL {
            let mode = link::Mode::Level(level.number);
            let game = sanpan_play::Game::deal(&mode, 1).unwrap();
            let mut session = Session::<sanpan_link::Game>::new(1, mode, 1, game, Millis::ZERO);
            let mut profile = Profile::in_memory();
            profile.begin(&mut session, Millis::ZERO);
            let opening = Opening { game: Some(GameId::Link), seed: None };
            let header = Driver::with(profile, language, Colours::True, opening).rows().remove(0);
            let rule = link::shift_caption(level.setup.rules.shift, language, false, false);
            assert!(header.contains(&rule), "{header}");
        }
    }
}

#[test]
fn a_path_is_drawn_in_box_characters_and_then_goes() {
    let mut driver = link_on("1 2 1\n3 2 3", Colours::True);
    driver.keys("↑←\n←\n");
    let (corner, tile) = (driver.find("┏━━━━━━━━━━━━━┓"), driver.find("🍉"));
    assert_eq!((corner.0 - tile.0, tile.1 - corner.1), (1, 2));
    driver.wait(300);
    assert!(!driver.shows("┏") && !driver.shows("🍉") && driver.shows("Pairs left 2"));
}

#[test]
fn a_hint_stays_until_the_next_move() {
    let mut driver = link_on("1 2 1 2", Colours::True);
    let has_path = |driver: &Driver| driver.shows("┏") || driver.shows("┗");
    assert!(!has_path(&driver));
    driver.keys(" ");
    driver.wait(30_000);
    assert!(has_path(&driver));
    driver.keys("2");
    driver.wait(1000);
    assert!(!has_path(&driver));
}

#[test]
fn a_miss_says_why_and_a_pause_hides_the_board_and_stops_the_clock() {
    let mut driver = link_on("1 2 1\n3 2 3", Colours::True);
    driver.click("🍉");
    driver.click("🍌");
    driver.find("The pictures differ");
    driver.keys("~");
    driver.wait(100_000);
    assert!(driver.shows("Paused") && driver.shows("Time left 1:00") && !driver.shows("🍉"));
    driver.keys("~");
    driver.wait(60_000);
    driver.wait(600);
    driver.find("Time is up");
}

#[test]
fn without_colour_the_cursor_and_the_selection_still_show() {
    let mut driver = link_on("1 2 1\n3 2 3", Colours::None);
    driver.keys("\n→");
    driver.find("│<🍌>│");
    driver.find("│[🍐]│");
    let is_plain = |colour| colour == ratatui::style::Color::Reset;
    assert!(driver.buffer.content.iter().all(|cell| is_plain(cell.fg) && is_plain(cell.bg)));
}

#[test]
fn each_aid_has_its_key() {
    let mut driver = Driver::seeded(Some(GameId::Link));
    driver.keys(" ");
    assert!(driver.shows("Hint ×4") && driver.shows(")"));
    driver.keys("123");
    assert_eq!(driver.saved::<sanpan_link::Game>().aids_used().total(), 4);
    assert!(driver.shows("Pairs left 49") && driver.shows("15 more seconds"));
}

/// The result card of the first level, reached by mouse alone.
fn after_the_first_level() -> Driver {
    let mut driver = Driver::seeded(None);
    driver.click("Levels");
    driver.click(" 2 ");
    driver.find("Locked");
    driver.click(" 1 ");
    driver.wait(5000);
    driver.click("Start");
    while !driver.shows("Pairs left 0") {
        let game = driver.saved::<sanpan_link::Game>();
        for cell in game.board().pairs().next().unwrap() {
            driver.click_at(spot(tiles::shape(game.board().size()), cell), MouseButton::Left);
        }
    }
    driver.wait(600);
    driver.find("Cleared  ★★☆");
    driver
}

#[test]
fn a_level_is_cleared_by_mouse_alone_and_opens_the_next() {
    let mut driver = after_the_first_level();
    driver.click("Next level");
    driver.find("Level 2");
}

#[test]
fn the_way_back_from_the_map_after_a_level_is_home() {
    let mut driver = after_the_first_level();
    driver.click("Map");
    driver.find("· Levels");
    driver.keys("~");
    driver.find("Battle online");
}

#[test]
fn minesweeper_is_won_by_keyboard_from_its_hints() {
    let mut driver = Driver::seeded(Some(GameId::Mines));
    driver.keys("\n ");
    driver.find("[√]");
    driver.keys("\n");
    for _ in 0..81 {
        driver.keys(" \n");
    }
    driver.wait(600);
    assert!(driver.shows("Cleared") && driver.shows("3BV/s") && driver.shows("⚑"));
}

#[test]
fn mines_are_flagged_on_press_and_revealed_on_release() {
    let mut driver = Driver::seeded(Some(GameId::Mines));
    let (x, y) = driver.find("[ ]");
    driver.step(Some(Input::Press((x, y), MouseButton::Left)));
    driver.step(Some(Input::Release((0, 0), MouseButton::Left)));
    assert_eq!(driver.saved::<sanpan_mines::Game>().began_at(), None);
    driver.step(Some(Input::Press((x + 4, y), MouseButton::Left)));
    driver.step(Some(Input::Release((x, y), MouseButton::Left)));

    let game = driver.saved::<sanpan_mines::Game>();
    let mine = game.size().cells().find(|&cell| game.field().unwrap().is_mine(cell)).unwrap();
    let at = (x + 4 * (i32::from(mine.col) - 4), y + 2 * (i32::from(mine.row) - 4));
    driver.step(Some(Input::Press(at, MouseButton::Right)));
    assert_eq!(driver.saved::<sanpan_mines::Game>().look(mine), Look::Flag);
    driver.keys("Fo");
    assert!(driver.shows("√") && driver.shows("*"));
    driver.click_at(at, MouseButton::Left);
    driver.wait(600);
    assert!(driver.shows("That was a mine") && driver.shows("✱"));
}

#[test]
fn a_reminder_of_a_key_takes_no_click_and_enter_reveals_in_flag_mode_too() {
    let mut driver = Driver::seeded(Some(GameId::Mines));
    driver.click("Reveal");
    assert_eq!(driver.saved::<sanpan_mines::Game>().began_at(), None);
    driver.keys("m\n");
    assert_eq!(driver.saved::<sanpan_mines::Game>().look(Cell::new(4, 4)), Look::Number(0));
}

#[test]
fn a_lost_board_can_still_be_scrolled() {
    let mut driver = Driver::seeded(None);
    let setup = Setup::new(Size::new(100, 100), 9000, Start::Safe).unwrap();
    driver.app.shell.profile.change_settings(|settings| settings.mines.setup = setup);
    driver.keys("↓→→→\n\n\n→\n→\n→\n");
    driver.wait(600);
    assert!(driver.shows("That was a mine") && driver.shows("▲"));
    (0..50).for_each(|_| driver.step(Some(Input::Wheel(Direction::Up))));
    assert!(driver.shows("That was a mine") && !driver.shows("▲"));
}

#[test]
fn line_mode_remembers_a_size_and_obeys_the_undo_setting() {
    let (mut profile, mut printed) = (Profile::in_memory(), Vec::new());
    profile.change_settings(|settings| settings.merge.undo = false);
    let (opening, typed) =
        (Opening { game: Some(GameId::Merge), seed: None }, b"new 5\na\ns\nundo\n");
    crate::plain::play_lines(opening, &mut profile, Language::English, &typed[..], &mut printed)
        .unwrap();
    assert!(String::from_utf8(printed).unwrap().contains("Undo is turned off"));
    assert_eq!(profile.settings().merge.rules.side(), 5);
}

#[test]
fn a_daily_minefield_shows_the_cell_that_it_starts_from() {
    let day = "2028-03-01".parse().unwrap();
    let Puzzle::Mines(plan) = daily::puzzle(GameId::Mines, day) else { panic!("another game") };
    let mut session = plan.session(plan.deal().run().unwrap(), 1, Some(day), Millis::ZERO);
    let (first, mut profile) = (session.first_cell().unwrap(), Profile::in_memory());
    profile.begin(&mut session, Millis::ZERO);

    let (opening, mut printed) = (Opening { game: Some(GameId::Mines), seed: None }, Vec::new());
    crate::plain::play_lines(opening, &mut profile, Language::English, &b""[..], &mut printed)
        .unwrap();
    let named = format!("starts from S at ({}, {})", first.row + 1, first.col + 1);
    assert!(String::from_utf8(printed).unwrap().contains(&named));

    let mut driver = Driver::with(profile, Language::English, Colours::True, opening);
    driver.click("Resume");
    assert!(driver.shows("[√]") && driver.shows("from the marked cell") && driver.shows("1 March"));
    driver.keys("→\n");
    assert_eq!(driver.saved::<sanpan_mines::Game>().look(first), Look::Number(0));
    assert!(!driver.shows("√"));
}

#[test]
fn a_board_that_does_not_fit_scrolls_with_the_cursor_and_the_wheel() {
    let mut driver = Driver::seeded(None);
    let setup = Setup::new(Size::new(100, 100), 10, Start::Safe).unwrap();
    driver.app.shell.profile.change_settings(|settings| settings.mines.setup = setup);
    driver.keys("↓→→→\n\n");
    assert!(["◄", "►", "▲", "▼"].iter().all(|arrow| driver.shows(arrow)));
    for _ in 0..25 {
        driver.step(Some(Input::Key(Key::Leap(Direction::Right))));
        driver.step(Some(Input::Wheel(Direction::Up)));
    }
    assert!(driver.shows("◄") && !driver.shows("►") && !driver.shows("▲"));
    driver.click_at((77, 2), MouseButton::Right);
    assert_eq!(driver.saved::<sanpan_mines::Game>().flags(), [Cell::new(0, 99)]);
}

#[test]
fn tiles_slide_on_one_key_in_any_case_or_by_a_drag() {
    let after = |play: &dyn Fn(&mut Driver)| {
        let mut driver = Driver::seeded(Some(GameId::Merge));
        play(&mut driver);
        driver.wait(100);
        driver.find("•");
        driver.saved::<sanpan_merge::Game>()
    };
    let by_arrows = after(&|driver| driver.keys("←↓→↑"));
    assert!(by_arrows.slides() >= 3);
    for keys in ["asdw", "ASDW", "hjlk", "ａｓｄｗ"] {
        assert_eq!(after(&|driver| driver.keys(keys)), by_arrows, "{keys}");
    }
    let by_mouse = after(&|driver| {
        for to in [(30, 11), (41, 15), (50, 10), (40, 5)] {
            driver.step(Some(Input::Press((40, 11), MouseButton::Left)));
            driver.step(Some(Input::Release(to, MouseButton::Left)));
        }
    });
    assert_eq!(by_mouse, by_arrows);
}

#[test]
fn the_coach_advises_and_plays_and_a_new_game_asks_first() {
    let mut driver = Driver::seeded(Some(GameId::Merge));
    driver.keys(" ");
    driver.find("best first");
    driver.keys("1");
    (0..4).for_each(|_| driver.wait(250));
    driver.keys("1u");
    let game = driver.saved::<sanpan_merge::Game>();
    assert_eq!(game.slides(), 4);
    driver.keys("n\n");
    assert_eq!(driver.saved::<sanpan_merge::Game>(), game);
    driver.keys("ny");
    driver.find("Board size");
    driver.keys("\n");
    assert_eq!(driver.saved::<sanpan_merge::Game>().slides(), 0);
    driver.keys("b");
    assert_eq!(driver.saved::<sanpan_merge::Game>(), game);
}

#[test]
fn backing_out_of_the_size_page_does_not_give_the_game_up() {
    let mut driver = Driver::seeded(Some(GameId::Merge));
    driver.keys("←↓→↑");
    let game = driver.saved::<sanpan_merge::Game>();
    driver.keys("ny");
    driver.find("Board size");
    driver.keys("~");
    assert_eq!(driver.saved::<sanpan_merge::Game>(), game);

    let larger = sanpan_merge::Rules::new(5, false).unwrap();
    driver.app.shell.start(Launch::New(larger.into()));
    driver.step(None);
    assert_eq!(driver.saved::<sanpan_merge::Game>().rules(), larger);
    assert_eq!(driver.app.shell.profile.unfinished_games(GameId::Merge).len(), 1);
}

#[test]
fn ctrl_c_saves_the_clock_too() {
    let mut driver = Driver::seeded(Some(GameId::Link));
    driver.now += Millis(4321);
    driver.step(Some(Input::Interrupt));
    let session = driver.app.shell.profile.resume::<sanpan_link::Game>().unwrap();
    assert_eq!((driver.app.is_open(), session.elapsed(Millis::ZERO)), (false, Millis(4321)));
}

#[test]
fn a_side_trail_is_played_with_its_ice_in_view() {
    let mut profile = sanpan_client::Profile::in_memory();
    let mode = sanpan_play::link::Mode::Level(101);
    let game: sanpan_link::Game = sanpan_play::Game::deal(&mode, 1).unwrap();
    let now = sanpan_grid::Millis::ZERO;
    profile.begin(&mut sanpan_play::Session::new(1, mode, 1, game, now), now);
    let language = sanpan_play::Language::English;
    let opening = crate::Opening { game: None, seed: None };
    let mut driver = Driver::with(profile, language, crate::ui::Colours::True, opening);
    driver.keys("\n");
    driver.find("An iced tile");
    driver.keys(" ");
    assert_eq!(driver.rows().concat().matches('~').count(), 2 * 4);
}
