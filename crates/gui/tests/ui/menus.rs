use std::time::Duration;

use egui::Key;
use sanpan_client::{Profile, Waker};

use sanpan_gui::{Opening, Platform};
use sanpan_play::{GameId, Language};

use crate::driver::{DESKTOP, Driver, PHONE};

#[test]
fn a_still_screen_draws_no_frames() {
    let mut driver = Driver::home(DESKTOP);
    driver.wait(1.0);
    assert_eq!(driver.rest(), Duration::MAX);
    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Merge), DESKTOP);
    driver.key(Key::A);
    assert_eq!(driver.rest(), Duration::ZERO, "a slide is animated");
    driver.wait(1.0);
    assert_eq!(driver.rest(), Duration::MAX);
}

#[test]
fn without_a_chinese_font_it_speaks_english_and_says_why() {
    let driver = Driver::new(
        Platform { language: Language::Chinese, ..Platform::detached(1) },
        Opening::Home,
        DESKTOP,
    );
    driver.assert_shows("No Chinese font is installed");
    driver.assert_shows("Play level 1");
}

#[test]
fn what_is_opened_at_the_start_is_in_the_chosen_language() {
    let mut platform = Platform { draws_any_script: true, ..Platform::detached(1) };
    platform.profile.change_settings(|settings| settings.language = Some(Language::Chinese));
    let driver = Driver::new(platform, Opening::Room("KQ70M1".parse().unwrap()), DESKTOP);
    driver.assert_shows(&Language::Chinese.text("battle-no-server", &[]));
}

#[test]
fn the_look_follows_the_system_until_one_is_chosen() {
    let mut driver = Driver::home(DESKTOP);
    driver.harness().input_mut().system_theme = Some(egui::Theme::Dark);
    driver.click("Settings");
    assert_eq!(driver.harness().ctx.theme(), egui::Theme::Dark);
    driver.click("Light");
    assert_eq!(driver.harness().ctx.theme(), egui::Theme::Light);
}

#[test]
fn every_menu_survives_a_sliver_of_a_page() {
    for menu in ["Settings", "Open", "Records", "Levels", "Free play", "Daily", "Find a match"] {
        let mut driver = Driver::home(DESKTOP);
        driver.click(menu);
        driver.harness().set_size(egui::Vec2::splat(40.0));
        driver.send([]);
        driver.assert_shows("Back");
    }
}

#[test]
fn menus_work_by_keys_alone() {
    let mut driver = Driver::home(DESKTOP);
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::Enter] {
        driver.key(key);
    }
    driver.assert_shows("How to play Lianliankan");
    for key in [Key::Escape, Key::Tab, Key::ArrowRight, Key::Enter] {
        driver.key(key);
    }
    driver.assert_shows("Difficulty");
}

#[test]
fn a_game_comes_back_paused_from_its_folder_and_damage_is_reported() {
    let dir = tempfile::tempdir().unwrap();
    let open = || {
        let profile = Profile::in_folder(dir.path(), Waker::default());
        Driver::new(
            Platform { profile, ..Platform::detached(1) },
            Opening::Game(GameId::Merge),
            DESKTOP,
        )
    };
    let mut driver = open();
    for key in [Key::A, Key::S, Key::D] {
        driver.key(key);
    }
    let board = driver.board_text();
    drop(driver);

    let mut driver = open();
    driver.assert_shows("Paused");
    driver.key(Key::Enter);
    assert_eq!(driver.board_text(), board);
    drop(driver);

    std::fs::write(dir.path().join("2048.jsonl"), "{\n").unwrap();
    open().assert_shows("2048.jsonl was damaged");
}

#[test]
fn a_first_game_says_how_it_is_played_until_play_is_under_way() {
    let open = |game| Driver::new(Platform::detached(1), Opening::Game(game), PHONE);
    let mut driver = open(GameId::Merge);
    driver.assert_shows("Slide with the arrow keys");
    driver.key(Key::ArrowLeft);
    driver.key(Key::ArrowUp);
    assert!(!driver.shows("Equal tiles merge"));

    let mut driver = open(GameId::Mines);
    driver.assert_shows("Right-click to flag");
    driver.tap(driver.centre([4, 4]));
    driver.assert_shows("Hold a cell to flag");
    driver.click("Flag mode");
    let board = driver.board();
    let (_, covered) = board.values().iter().find(|(what, _)| what == "covered").unwrap();
    driver.tap(covered.center());
    assert!(!driver.shows("A number counts"));
}
