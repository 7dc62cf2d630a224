use std::time::Duration;

use egui::{Key, PointerButton, pos2, vec2};
use sanpan_client::{Profile, Waker};
use sanpan_grid::Rng;
use sanpan_gui::{Opening, Platform};
use sanpan_play::{GameId, Language};

use crate::driver::{DESKTOP, Driver, PHONE, click_events, key_events};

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
fn the_look_follows_the_system_until_one_is_chosen() {
    let mut driver = Driver::home(DESKTOP);
    driver.harness().input_mut().system_theme = Some(egui::Theme::Dark);
    driver.click("Settings");
    assert_eq!(driver.harness().ctx.theme(), egui::Theme::Dark);
    driver.click("Light");
    assert_eq!(driver.harness().ctx.theme(), egui::Theme::Light);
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
fn random_input_at_any_size_breaks_nothing() {
    const KEYS: [Key; 16] = [
        Key::A,
        Key::S,
        Key::D,
        Key::W,
        Key::Enter,
        Key::Space,
        Key::Escape,
        Key::Tab,
        Key::F,
        Key::F2,
        Key::F3,
        Key::Num1,
        Key::Num2,
        Key::U,
        Key::O,
        Key::Plus,
    ];
    for (seed, game) in (0..).zip(GameId::ALL) {
        let (mut rng, mut size) = (Rng::new(seed), PHONE);
        let mut driver = Driver::new(Platform::detached(seed), Opening::Game(game), size);
        for _ in 0..250 {
            let at = pos2(rng.below(size.x as usize) as f32, rng.below(size.y as usize) as f32);
            match rng.below(20) {
                0 => {
                    size = vec2(40.0 + rng.below(1200) as f32, 40.0 + rng.below(900) as f32);
                    driver.harness().set_size(size);
                }
                1 => driver.wait(rng.below(20) as f64),
                2..10 => driver.frame(key_events(*rng.pick(&KEYS).unwrap())),
                _ => driver.frame(click_events(
                    at,
                    *rng.pick(&[
                        PointerButton::Primary,
                        PointerButton::Primary,
                        PointerButton::Secondary,
                    ])
                    .unwrap(),
                )),
            }
            assert!(!driver.texts().is_empty());
        }
    }
}
