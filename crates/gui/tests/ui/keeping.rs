//! Nothing that a player has done is lost or misreported, and no form changes by itself.

use std::cell::RefCell;
use std::rc::Rc;

use egui::accesskit::Role;
use egui::{Event, Key, Pos2, vec2};
use sanpan_client::{Profile, Waker};
use sanpan_gui::{File, FileDialogs, Opening, Platform};
use sanpan_link::{Difficulty, Map, Rules, Setup, Shift};
use sanpan_play::{GameId, daily, link};

use crate::driver::{DESKTOP, Driver, PHONE};

fn slide(driver: &mut Driver) -> String {
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight] {
        driver.key(key);
    }
    driver.board_text()
}

fn click_all(driver: &mut Driver, buttons: &[&str]) {
    for button in buttons {
        driver.click(button);
    }
}

fn follow(driver: &mut Driver, link: &str) {
    driver.harness().state_mut().as_mut().unwrap().open_link(link);
    driver.wait(1.0);
}

/// Moves a finger by `step` ten times.
fn swipe(driver: &mut Driver, from: Pos2, step: egui::Vec2) {
    driver.finger_down(1, from);
    (1..=10u8).for_each(|count| driver.finger_to(1, from + step * f32::from(count)));
    driver.finger_up(1, from + step * 10.0);
    driver.wait(1.0);
}

#[test]
fn a_size_a_daily_link_and_another_size_all_keep_their_games() {
    let platform = Platform::detached(1);
    let link = daily::puzzle(GameId::Merge, (platform.today)()).link("https://example.org");
    let mut driver = Driver::new(platform, Opening::Game(GameId::Merge), PHONE);
    let four = slide(&mut driver);
    follow(&mut driver, &link);
    let daily = slide(&mut driver);
    click_all(&mut driver, &["Back", "Board size", "5 × 5", "Start"]);
    slide(&mut driver);

    follow(&mut driver, &link);
    driver.click("Resume");
    assert_eq!((driver.board_text(), driver.shows("Daily")), (daily, true));
    click_all(&mut driver, &["Back", "Board size", "4 × 4", "Start"]);
    driver.assert_shows("You have an unfinished game here");
    click_all(&mut driver, &["Cancel", "Back", "2048 · Unfinished games"]);
    driver.assert_shows("Continue · 5 × 5");
    click_all(&mut driver, &["Continue · 4 × 4", "Resume"]);
    assert_eq!(driver.board_text(), four);
}

#[test]
fn the_link_of_the_puzzle_that_is_open_goes_on_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let profile = || Profile::in_folder(folder.path(), Waker::default());
    let platform = Platform { profile: profile(), ..Platform::detached(1) };
    let link = daily::puzzle(GameId::Merge, (platform.today)()).link("https://example.org");
    let mut driver = Driver::new(platform, Opening::Home, PHONE);
    follow(&mut driver, &link);
    let board = slide(&mut driver);
    driver.wait(0.5);
    follow(&mut driver, &link);
    driver.click("Resume");
    assert_eq!((driver.board_text(), driver.shows("Last game")), (board, false));
    drop(driver);
    assert_eq!(profile().unfinished_games(GameId::Merge).len(), 1);
}

#[test]
fn the_browsers_back_button_declines_a_question_and_no_more() {
    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Merge), PHONE);
    let board = slide(&mut driver);
    let decline = |driver: &mut Driver| {
        driver.assert_shows("Start a new game?");
        driver.harness().state_mut().as_mut().unwrap().go_back_to(0);
        driver.wait(1.0);
        assert!(!driver.shows("Start a new game?"));
    };
    driver.key(Key::F2);
    decline(&mut driver);
    assert_eq!(driver.board_text(), board);
    click_all(&mut driver, &["Back", "Board size", "Start"]);
    decline(&mut driver);
    click_all(&mut driver, &["Back", "Continue", "Resume"]);
    assert_eq!(driver.board_text(), board);
}

#[test]
fn a_remark_on_one_game_does_not_follow_the_player_to_the_next_screen() {
    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Merge), DESKTOP);
    slide(&mut driver);
    driver.key(Key::U);
    let remark = sanpan_play::Mode::from(sanpan_merge::Rules::default());
    let remark = remark.cost_of_aids(sanpan_play::Language::English);
    driver.assert_shows(&remark);
    driver.click("Back");
    assert!(!driver.shows(&remark));
}

#[test]
fn a_window_that_gets_the_focus_shows_what_another_has_played() {
    let data = tempfile::tempdir().unwrap();
    let open = |seed, opening| {
        let profile = Profile::in_folder(data.path(), Waker::default());
        Driver::new(Platform { profile, ..Platform::detached(seed) }, opening, DESKTOP)
    };
    let mut older = open(1, Opening::Home);
    let board = slide(&mut open(2, Opening::Game(GameId::Merge)));
    older.send([Event::WindowFocused(true)]);
    older.wait(1.0);
    click_all(&mut older, &["Continue", "Resume"]);
    assert_eq!(older.board_text(), board);
}

#[test]
fn an_old_refusal_does_not_hide_the_next_imports_success() {
    let file = |text: &str| File { name: "progress.json".into(), bytes: text.into() };
    let pile = Rc::new(RefCell::new(vec![file(r#"{"sanpan-progress":1,"te"#)]));
    let platform = Platform { files: FileDialogs::Pile(pile.clone()), ..Platform::detached(1) };
    let mut driver = Driver::new(platform, Opening::Home, DESKTOP);
    click_all(&mut driver, &["Settings", "Import"]);
    driver.wait(2.0);
    driver.assert_shows("cut short or changed");
    pile.borrow_mut().push(file(r#"{"sanpan-progress":1}"#));
    driver.click("Import");
    driver.assert_shows("Imported.");
    driver.wait(3.0);
    assert!(!driver.shows("nothing was imported"));
}

#[test]
fn a_finger_that_starts_on_a_number_scrolls_the_form_and_changes_nothing() {
    let mut platform = Platform::detached(1);
    let map = Map::rectangle(sanpan_grid::Size::new(6, 16)).unwrap();
    let rules = Rules::new(Shift::Down, Difficulty::Easy, None);
    let custom = link::Mode::Custom(Setup { map, kinds: 9, rules });
    platform.profile.change_settings(|settings| settings.link.mode = custom);
    let mut driver = Driver::new(platform, Opening::Home, PHONE);
    click_all(&mut driver, &["Free play", "Rectangle"]);
    let rows = |driver: &Driver| driver.controls(Role::SpinButton)[0].1.center();
    let before = rows(&driver);
    swipe(&mut driver, before, vec2(1.0, -12.0));
    assert!(rows(&driver).y < before.y - 60.0);
    driver.assert_shows("6 × 16");

    // This board is drawn turned on a phone, so its tiles fall to the right, and the form says so.
    let says =
        |turned| link::shift_caption(Shift::Down, sanpan_play::Language::English, turned, false);
    let is_chosen = |driver: &mut Driver, label: &str| {
        use egui_kittest::kittest::{NodeT, Queryable};
        let toggled = driver.harness().get_by_label(label).accesskit_node().toggled();
        toggled == Some(egui::accesskit::Toggled::True)
    };
    assert!(is_chosen(&mut driver, &says(true)) && !is_chosen(&mut driver, &says(false)));
}

#[test]
fn a_finger_moves_a_slider_only_along_it() {
    let mut driver = Driver::home(PHONE);
    driver.click("Settings");
    driver.key(egui::Key::PageDown);
    driver.wait(1.0);
    let effects = |driver: &Driver| driver.controls(Role::Slider)[0].1;
    let before = effects(&driver);
    swipe(&mut driver, before.left_center() + vec2(20.0, 0.0), vec2(1.0, -12.0));
    assert!(effects(&driver).top() < before.top() - 60.0);
    driver.assert_shows("80%");
    let from = effects(&driver).center();
    swipe(&mut driver, from, vec2(12.0, 1.0));
    driver.assert_shows("100%");
}
