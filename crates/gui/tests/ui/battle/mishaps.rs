//! Double taps, Back, reloads and links at the wrong moment.

use egui::accesskit::Role;
use egui::{PointerButton, Pos2, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use sanpan_battle::{Arena, Knockout, Mode};
use sanpan_client::{Profile, Waker};
use sanpan_gui::{App, Opening, Platform};
use sanpan_link::Shift;

use super::scene::{Scene, changed, link, platform, settings};
use super::server::{CODE, Server};
use crate::driver::{DESKTOP, Driver, PHONE, button_event, touch_event};

/// A tap as a browser reports it, and then a tenth of a second.
fn tap(window: &mut Driver, at: Pos2) {
    let primary = |is_down| button_event(at, PointerButton::Primary, is_down);
    window.frame([primary(true), touch_event(1, TouchPhase::Start, at)]);
    window.frame([primary(false), egui::Event::PointerGone, touch_event(1, TouchPhase::End, at)]);
    (0..6).for_each(|_| window.frame([]));
}

fn double_tap(window: &mut Driver, label: &str) {
    window.wait(1.0);
    let at = window.place_of(label).center();
    tap(window, at);
    tap(window, at + vec2(5.0, 4.0));
    window.wait(1.0);
}

/// Does what the browser does to the application.
fn browser(window: &mut Driver, act: impl FnOnce(&mut App)) {
    act(window.harness().state_mut().as_mut().unwrap());
    window.wait(0.5);
}

fn go_back(app: &mut App) {
    app.go_back_to(app.depth() - 1);
}

#[test]
fn a_double_tap_on_rematch_asks_for_one_and_says_who_is_awaited() {
    let mut scene = Scene::playing(Mode::FreeForAll, PHONE);
    scene.rita_plays(None);
    scene.pass(1.0);
    double_tap(&mut scene.window, "Rematch");
    scene.window.assert_shows("Stop waiting");
    scene.window.assert_shows("Waiting for Rita");
}

#[test]
fn a_double_tap_presses_nothing_on_the_page_that_it_brings_up() {
    // On a low screen, Done is just where Start is.
    let mut window = Driver::home(PHONE);
    window.click("Play against bots");
    window.click("Room options");
    double_tap(&mut window, "Done");
    window.assert_shows("4 of 6 seats");
}

#[test]
fn a_double_tap_removes_one_bot_and_no_person() {
    let server = Server::default();
    let mut window = Driver::new(platform(&server, Some(true)), Opening::Home, DESKTOP);
    window.click("Create a room");
    let mut rita = server.person("Rita");
    rita.join(CODE.parse().unwrap(), false);
    rita.update(server.now());
    (0..2).for_each(|_| window.click("Add a bot"));
    double_tap(&mut window, "Remove Pip");
    window.assert_shows("3 of 6 seats");
    double_tap(&mut window, "Remove Rita");
    window.assert_shows("Remove Rita?");
    window.click("Move to watchers");
    window.assert_shows("2 of 6 seats");
    rita.update(server.now());
    assert!(rita.view().is_some());
}

#[test]
fn the_browsers_back_keeps_room_options_and_declines_a_question() {
    let mut window = Driver::home(PHONE);
    for button in ["Play against bots", "Room options", "Items"] {
        window.click(button);
    }
    browser(&mut window, go_back);
    window.assert_shows("No items");
    window.click("Start");
    browser(&mut window, go_back);
    window.assert_shows("Leave this match?");
    browser(&mut window, go_back);
    assert!(window.shows("Out in") && !window.shows("Leave this match?"));
}

#[test]
fn going_back_by_several_pages_asks_before_it_leaves_a_match() {
    let mut window = Driver::home(PHONE);
    window.click("Find a match");
    window.click("Quick match");
    browser(&mut window, |app| app.go_back_to(0));
    window.assert_shows("Leave this match?");
}

#[test]
fn a_link_asks_before_it_leaves_a_match() {
    for (fragment, next) in [("room=ZZZZZZ", "no room with that code"), ("2048", "Score")] {
        let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
        let open = |scene: &mut Scene, fragment: &str| {
            let link = format!("http://rooms.test/#{fragment}");
            browser(&mut scene.window, |app| app.open_link(&link));
        };
        for harmless in [&format!("room={CODE}"), "room=12", "top"] {
            open(&mut scene, harmless);
            assert!(scene.window.shows("Out in") && !scene.window.shows("Leave this match?"));
        }
        open(&mut scene, fragment);
        scene.window.click("Cancel");
        assert_eq!(scene.player("Wen").out, None);
        open(&mut scene, fragment);
        scene.window.click("Leave");
        assert_eq!(scene.player("Wen").out, Some(Knockout::Left));
        scene.window.assert_shows(next);
    }
}

#[test]
fn a_match_against_bots_is_offered_again_after_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let profile = Profile::in_folder(folder.path(), Waker::default());
        Driver::new(Platform { profile, ..Platform::detached(1) }, Opening::Home, PHONE)
    };
    let mut window = start();
    window.click("Play against bots");
    window.click("Start");
    window.wait(3.5);
    window.click("Bomb (1)");
    window.wait(1.0);
    let board = window.board_text();
    drop(window);

    let mut window = start();
    assert!(window.place_of("Back to your match").bottom() < PHONE.y);
    window.click("Back to your match");
    assert_eq!(window.board_text(), board);
}

#[test]
fn the_buttons_make_the_kind_of_room_that_they_say() {
    let server = Server::default();
    let mut platform = platform(&server, None);
    platform.network.default_server = "page.test".parse().ok();
    let mut window = Driver::new(platform, Opening::Home, DESKTOP);
    window.click("Find a match");
    window.click("Create a public room");
    window.click("Co-op");
    window.assert_shows("Public room KQ70M1");
    window.click("Back");
    window.click("Create a room");
    window.assert_shows("Private room KQ70M1");
}

#[test]
fn a_server_is_remembered_only_once_it_has_answered() {
    for answers in [false, true] {
        let server = Server::default();
        server.set_cut(0, !answers);
        let opening = Opening::Room("rooms.test".parse().unwrap());
        let mut window = Driver::new(platform(&server, None), opening, DESKTOP);
        assert_eq!(window.shows("Check the address"), !answers);
        window.click("Back");
        window.click("Find a match");
        assert_eq!(window.shows("No server is chosen"), !answers);
    }
}

#[test]
fn the_lobby_names_a_shift_as_the_match_will_show_it() {
    let maps = Arena::all().step_by(4).map(Some).chain([None]);
    for (size, map) in maps.flat_map(|map| [(PHONE, map), (DESKTOP, map)]) {
        let rules =
            changed(settings(Mode::FreeForAll), |it| (it.shift, it.map) = (Shift::Down, map));
        let mut scene = Scene::new(rules, link(), size);
        let falls = |scene: &Scene| scene.window.shows("Tiles fall down");
        let promised = falls(&scene);
        scene.start();
        assert_eq!(promised, falls(&scene), "{size} {map:?}");
        assert!(promised || size == PHONE);
    }
}

#[test]
fn a_reload_keeps_the_room_that_is_still_being_joined() {
    let server = Server::default();
    server.set_cut(0, true);
    let mut window = Driver::new(platform(&server, None), link(), PHONE);
    browser(&mut window, |app| assert!(app.room_link().unwrap().ends_with(CODE)));
    server.set_cut(0, false);
    window.wait(10.0);
    browser(&mut window, |app| assert_eq!(app.room_link(), None, "there is no such room"));
}

#[test]
fn an_address_that_is_half_typed_outlasts_a_switch_to_another_app() {
    let opening = Opening::Room("rooms.test".parse().unwrap());
    let mut window = Driver::new(platform(&Server::default(), None), opening, DESKTOP);
    window.focus("Server address");
    window.key(egui::Key::End);
    window.send([egui::Event::Text(":81".into())]);
    browser(&mut window, App::suspend);
    let field = window.harness().get_by_role_and_label(Role::TextInput, "Server address").value();
    assert!(field.unwrap().ends_with(":81"));
}
