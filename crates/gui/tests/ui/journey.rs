use egui::accesskit::Role;
use egui::{Key, Vec2, vec2};
use sanpan_grid::Millis;
use sanpan_gui::{Opening, Platform};
use sanpan_link::{Budget, Move, Pair, Verdict, solve};
use sanpan_play::{Game as _, Session, link};

use crate::driver::{DESKTOP, Driver, PHONE};

/// A level's game as it is dealt, with the pairs that win it.
pub(crate) fn solved(number: u16) -> (link::Mode, sanpan_link::Game, Vec<Pair>) {
    let mode = link::Mode::Level(number);
    let game = sanpan_link::Game::deal(&mode, 1).unwrap();
    let Verdict::Solved(pairs) = solve(game.board(), game.rules().shift, Budget::THOROUGH) else {
        panic!("level {number} was not solved")
    };
    (mode, game, pairs)
}

/// A player with three stars in each of these levels.
pub(crate) fn veteran(levels: impl IntoIterator<Item = u16>) -> Platform {
    let mut platform = Platform::detached(1);
    win_levels(&mut platform, levels);
    platform
}

pub(crate) fn win_levels(platform: &mut Platform, levels: impl IntoIterator<Item = u16>) {
    for number in levels {
        let (mode, game, pairs) = solved(number);
        let mut session = Session::new(u64::from(number) + 1000, mode, 1, game, Millis::ZERO);
        platform.profile.begin(&mut session, Millis::ZERO);
        for pair in pairs {
            _ = session.play(Move::Link(pair), Millis(1000));
        }
        assert!(platform.profile.save(&mut session, Millis(1000)).is_some());
    }
}

/// Leaves a level saved with `left` of its pairs still to link, and gives those.
pub(crate) fn nearly_win(platform: &mut Platform, number: u16, left: usize) -> Vec<Pair> {
    let (mode, game, mut pairs) = solved(number);
    let rest = pairs.split_off(pairs.len() - left);
    let mut session = Session::new(7, mode, 1, game, Millis::ZERO);
    platform.profile.begin(&mut session, Millis::ZERO);
    for pair in pairs {
        session.play(Move::Link(pair), Millis::ZERO).unwrap();
    }
    platform.profile.save(&mut session, Millis::ZERO);
    rest
}

/// The result card of a level that is won by a player who had cleared all before it.
fn winning(number: u16) -> Driver {
    let mut platform = veteran(1..number);
    let last = nearly_win(&mut platform, number, 1)[0];
    let mut driver = Driver::new(platform, Opening::Game(sanpan_play::GameId::Link), DESKTOP);
    driver.key(Key::Escape);
    driver.wait(0.5);
    for cell in last {
        driver.click_cell(cell);
    }
    driver.wait(1.0);
    driver
}

fn map(levels: u16, size: Vec2) -> Driver {
    let mut driver = Driver::new(veteran(1..=levels), Opening::Home, size);
    driver.click("Map");
    driver
}

#[test]
fn the_map_opens_at_the_players_chapter_and_turns_to_the_others() {
    let mut driver = map(11, PHONE);
    for text in
        ["Chapter 2 · Meadow", "Level 11 · 3 of 3", "Level 12 · 0 of 3", "Level 13 · Locked"]
    {
        driver.assert_shows(text);
    }
    driver.click("Previous chapter");
    driver.assert_shows("Chapter 1 · Orchard");
    driver.assert_shows("Play · Side trail 1");
    driver.key(Key::PageUp);
    driver.assert_shows("Chapter 1 · Orchard");
    (0..9).for_each(|_| driver.key(Key::PageDown));
    driver.assert_shows("Chapter 6");
    driver.key(Key::Escape);
    driver.assert_shows("Play level 12");
}

#[test]
fn a_locked_place_says_what_opens_it_and_starts_nothing() {
    let mut driver = map(1, PHONE);
    driver.click("Side trail 1");
    driver.assert_shows("1 more star in this chapter");
    driver.click("Level 5");
    driver.assert_shows("Clear level 4 first");
    assert!(driver.cells().is_empty() && driver.shows("Chapter 1"));
}

#[test]
fn a_double_tap_on_a_side_trail_stops_at_its_lesson() {
    let mut driver = map(2, PHONE);
    driver.double_tap(driver.place_of("Side trail 1").center());
    driver.assert_shows("An iced tile cannot be picked");
    driver.click("Back");
    driver.assert_shows("Chapter 1");
}

#[test]
fn every_place_on_the_map_is_in_view_and_large_enough_for_a_finger() {
    for size in [vec2(320.0, 568.0), PHONE, vec2(640.0, 360.0), DESKTOP] {
        let buttons = map(0, size).controls(Role::Button);
        assert_eq!(buttons.len(), 16 + 5);
        for (label, place) in buttons {
            let is_inside =
                place.min.x >= 0.0 && place.min.y >= 0.0 && place.max.to_vec2().max(size) == size;
            assert!(is_inside && place.size().min_elem() >= 43.9, "{label} at {size}");
        }
    }
}

#[test]
fn a_result_shows_what_it_has_opened_and_the_way_to_the_next_reward() {
    let mut driver = winning(2);
    driver.assert_shows("New: Side trail 1");
    driver.assert_shows("Next: Side trail 2. 3 more stars in this chapter. 6 / 9");
    driver.click("Side trail 1");
    driver.assert_shows("An iced tile cannot be picked");
}

#[test]
fn the_end_of_a_chapter_is_an_event_that_comes_to_rest() {
    let mut driver = winning(10);
    driver.assert_shows("Chapter complete: Orchard");
    driver.wait(3.0);
    assert!(driver.rest().is_zero(), "the show is still on");
    driver.wait(3.0);
    assert!(driver.rest().as_secs() > 60);
    driver.click("Map");
    driver.assert_shows("Level 10 · 3 of 3");
}

#[test]
fn stars_open_scenes_and_pictures_and_achievements_count_earlier_games() {
    let choices = |levels| {
        let mut driver = Driver::new(veteran(1..=levels), Opening::Home, DESKTOP);
        driver.click("Settings");
        driver.controls(Role::Button).into_iter().map(|(label, _)| label).collect::<Vec<_>>()
    };
    let has = |levels, name: &str| choices(levels).iter().any(|label| label.starts_with(name));
    assert!(has(0, "Mahjong") && has(0, "Orchard") && !has(3, "Meadow") && has(4, "Meadow"));
    assert!(!has(8, "Feast") && has(9, "Feast"));

    let mut driver = Driver::new(veteran(1..=9), Opening::Home, PHONE);
    driver.click("Rewards: 27 stars");
    driver.assert_shows("Wayfarer. Clear 20 levels of Lianliankan. 9 / 20");
}

#[test]
fn a_chosen_avatar_reaches_a_room_and_leaves_the_name_as_it_was() {
    let mut driver = Driver::home(PHONE);
    driver.click("Play against bots");
    let own = |driver: &Driver| driver.texts().into_iter().find(|it| it.contains("(you)")).unwrap();
    let (name, picture) = (own(&driver), driver.picture());
    driver.click("Your avatar");
    driver.click("owl");
    driver.key(Key::Home);
    driver.wait(1.0);
    assert_eq!(own(&driver), name);
    assert_ne!(driver.picture(), picture);
}

#[test]
fn playing_with_friends_is_in_a_phones_first_view() {
    for size in [vec2(360.0, 600.0), vec2(390.0, 844.0), vec2(640.0, 360.0)] {
        let driver = Driver::home(size);
        assert!(driver.place_of("Join with a code").bottom() <= size.y, "{size}");
        assert!(driver.rest().as_secs() > 60, "a still screen draws no frames");
    }
}
