//! Finding, creating, arranging and leaving rooms.

use egui::accesskit::Role;
use egui::{Event, Key, OutputCommand};
use sanpan_battle::{Emote, Intent, Mode, Settings, Strength, Who};
use sanpan_client::{Profile, Waker};
use sanpan_gui::{Opening, Platform};

use super::scene::changed;
use super::scene::{Scene, link, platform, settings};
use super::server::{CODE, Server};
use crate::driver::{DESKTOP, Driver, PHONE, key_events};

fn type_in(window: &mut Driver, text: &str) {
    window.send([Event::Text(text.to_owned())]);
}

#[test]
fn bots_are_two_clicks_away_and_need_no_server() {
    let mut window = Driver::home(DESKTOP);
    window.click("Play against bots");
    window.click("Momo · Normal bot: change");
    window.click("Remove Hops");
    window.assert_shows("3 of 6 seats");
    assert!(window.rest().as_secs() > 60 && !window.shows("Copy link"));
    window.click("Start");
    window.assert_shows("Aim at Momo · Hard bot");

    (0..14).for_each(|_| window.wait(3.0));
    window.assert_shows("Watching Momo");
    window.click("Watch Pip");
    window.key(Key::Escape);
    window.assert_shows("Create a room");
}

#[test]
fn with_no_server_known_a_room_is_hosted_and_shows_the_way_in() {
    for has_site in [true, false] {
        let server = Server::default();
        let mut window = Driver::new(platform(&server, Some(has_site)), Opening::Home, DESKTOP);
        window.click("Create a room");
        let link = format!("http://192.0.2.5:7333/#room={CODE}");
        window.assert_shows(&link);
        assert_eq!(server.dialled(), ["http://127.0.0.1:7333"]);
        assert_eq!(window.shows("QR code of"), has_site);
        assert_eq!(window.shows("cargo xtask play"), !has_site);

        window.click("Copy link");
        window.focus("Copy link");
        window.frame(key_events(Key::Enter));
        let commands = &window.harness().output().platform_output.commands;
        assert_eq!(*commands, [OutputCommand::CopyText(link)]);
    }
}

#[test]
fn a_guest_gets_a_qr_code_and_later_a_share_link_only_from_a_server_with_a_site() {
    for has_site in [true, false] {
        let server = Server::default();
        let (platform, mut rita) = (platform(&server, Some(has_site)), server.person("Rita"));
        rita.create(Settings::default(), false);
        rita.update(server.now());
        let mut window = Driver::new(platform, link(), DESKTOP);
        assert_eq!(window.shows("QR code of"), has_site);
        assert_eq!(window.shows("no page for browsers"), !has_site);
        for button in ["Back", "New game", "Pause", "Share"] {
            window.click(button);
        }
        assert_eq!(window.shows("Copy link"), has_site);
        assert_eq!(window.shows("Links need a server"), !has_site);
    }
}

#[test]
fn a_server_that_does_not_answer_gives_way_to_hosting() {
    let server = Server::default();
    let mut platform = platform(&server, Some(true));
    platform.profile.change_battle(|kept| kept.server = "gone.test".parse().ok());
    server.set_cut(0, true);
    let mut window = Driver::new(platform, Opening::Home, DESKTOP);
    window.click("Create a room");
    window.assert_shows("The server does not answer");
    window.click("Host on this computer");
    window.assert_shows("Wen (you)");
}

#[test]
fn a_host_arranges_teams_and_options_watches_and_removes() {
    let server = Server::default();
    let mut window = Driver::new(platform(&server, Some(true)), Opening::Home, DESKTOP);
    window.click("Create a room");
    window.click("Start");
    window.assert_shows("A match needs two players");
    let mut rita = server.person("Rita");
    rita.join(CODE.parse().unwrap(), false);
    rita.update(server.now());
    window.wait(0.1);
    window.assert_shows("Rita is here");

    for button in ["Three teams", "Rita: Blue team", "Room options", "Hard", "Items", "Done"] {
        window.click(button);
    }
    window.click("Just watch");
    rita.update(server.now());
    let room = rita.view().unwrap();
    assert_eq!((room.settings.mode, room.settings.items), (Mode::ThreeTeams, false));
    assert_eq!((room.members[0].seated, room.members[1].team), (false, 2));
    window.assert_shows("Hard · No items");

    window.click("Remove Rita");
    window.click_at(
        window.controls(Role::Button).iter().find(|it| it.0 == "Remove").unwrap().1.center(),
    );
    rita.update(server.now());
    assert_eq!(rita.view(), None);
}

#[test]
fn a_code_is_typed_and_each_fault_in_it_is_named() {
    let mut scene = Scene::new(settings(Mode::FreeForAll), Opening::Home, PHONE);
    let window = &mut scene.window;
    window.click("Join with a code");
    type_in(window, "kq7");
    window.click("Join");
    window.assert_shows("A room code is six letters");
    window.focus("Room code or link");
    type_in(window, "0m2");
    window.key(Key::Enter);
    window.assert_shows("A code needs a server");
    window.focus("Server address");
    type_in(window, "rooms.test");
    window.key(Key::Enter);
    window.assert_shows("no room with that code");
    window.key(Key::Escape);
    window.key(Key::Backspace);
    type_in(window, "1");
    window.key(Key::Enter);
    window.assert_shows("Rita");
    assert_eq!(scene.server.dialled(), ["http://rooms.test:7333"; 2]);
}

#[test]
fn a_guest_is_renamed_talks_and_takes_over_from_the_host() {
    let mut scene = Scene::new(settings(Mode::FreeForAll), link(), DESKTOP);
    assert!(!scene.window.shows("Add a bot"));
    scene.window.focus("Your name");
    type_in(&mut scene.window, "dy");
    scene.window.click("Hello!");
    scene.pass(0.0);
    assert_eq!(scene.rita.view().unwrap().members[1].who, Who::Person("Wendy".parse().unwrap()));
    scene.window.assert_shows("Wendy: Hello!");
    scene.rita.emote(Emote::Hurry);
    scene.pass(0.0);
    scene.window.assert_shows("Rita: Hurry up!");
    scene.rita.leave();
    scene.pass(0.0);
    scene.window.assert_shows("You are the host");
    scene.window.assert_shows("Add a bot");
}

#[test]
fn a_public_room_is_listed_and_a_late_arrival_watches() {
    let hall = Opening::Room("rooms.test".parse().unwrap());
    let mut scene =
        Scene::new(changed(settings(Mode::FreeForAll), |it| it.public = true), hall, DESKTOP);
    scene.window.assert_shows("Rita · 1 of 6 seats");
    scene.act(Intent::AddBot(Strength::Easy));
    scene.act(Intent::Start);
    scene.pass(4.0);
    scene.window.click("Watch");
    scene.window.assert_shows("Watching Rita");
    scene.pass(0.0);
    assert!(!scene.rita.view().unwrap().members[2].seated, "a seat would hold up the rematch");
    scene.window.key(Key::T);
    scene.window.assert_shows("Watching Pip · Easy bot");
}

#[test]
fn a_quick_match_starts_by_itself() {
    let server = Server::default();
    let mut platform = platform(&server, None);
    platform.network.default_server = "page.test".parse().ok();
    let mut window = Driver::new(platform, Opening::Home, DESKTOP);
    window.click("Find a match");
    window.click("Quick match");
    window.assert_shows("Starting in 12 s");
    window.wait(12.0);
    window.assert_shows("Aim at Hops");
}

#[test]
fn a_seat_is_found_again_after_a_restart_and_a_second_window_can_join_too() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::default());
    let start = || {
        let profile = Profile::in_folder(folder.path(), Waker::default());
        Driver::new(Platform { profile, ..platform(&server, Some(true)) }, Opening::Home, DESKTOP)
    };
    start().click("Create a room");
    let (mut first, mut second) = (start(), start());
    first.click(&format!("Back to room {CODE}"));
    first.assert_shows("1 of 6 seats");
    second.click(&format!("Back to room {CODE}"));
    first.wait(0.1);
    first.assert_shows("from another window");
    first.click("Join as another player");
    first.assert_shows("2 of 6 seats");
    first.focus("Your name");
    type_in(&mut first, "~");
    first.click("Back");
    first.click("Find a match");
    assert!(first.shows("Your name") && !first.shows("~"), "a guest's name is not the device's");
    second.key(Key::Escape);
    assert!(second.shows("Create a room") && !second.shows("Back to room"));
}

#[test]
fn on_a_phone_the_way_back_to_a_room_needs_no_scrolling() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::default());
    let start = || {
        let profile = Profile::in_folder(folder.path(), Waker::default());
        Driver::new(Platform { profile, ..platform(&server, Some(true)) }, Opening::Home, PHONE)
    };
    start().click("Create a room");
    assert!(start().place_of("Back to room").bottom() < PHONE.y);
}

#[test]
fn on_a_phone_the_modes_come_right_after_the_players() {
    let mut window = Driver::home(PHONE);
    window.click("Play against bots");
    assert!(window.place_of("Co-op").bottom() < window.place_of("Start").top());
}

#[test]
fn a_host_whom_nobody_reaches_is_told_what_to_check_and_can_change_the_address() {
    let mut window = Driver::new(platform(&Server::default(), Some(true)), Opening::Home, DESKTOP);
    for button in ["Create a room", "Nobody arriving?", "http://192.0.2.6"] {
        window.click(button);
    }
    window.assert_shows("firewall");
    window.click("Got it");
    window.assert_shows(&format!("http://192.0.2.6:7333/#room={CODE}"));
}

#[test]
fn a_map_that_is_drawn_in_the_lab_is_played_in_a_battle() {
    let mut window = Driver::new(platform(&Server::default(), Some(true)), Opening::Home, DESKTOP);
    window.click("Lab");
    window.click("Use the map in a battle");
    window.assert_shows("at least 48 tiles");
    window.paste_into("Paste", &["oooo..oooo"; 6].join("\n"));
    for button in ["Use the map in a battle", "Play against bots"] {
        window.click(button);
    }
    window.assert_shows("Drawn map");
    window.key(Key::Enter);
    window.wait(4.0);
    window.wait(1.0);
    let board = window.board();
    assert_eq!(board.size(), sanpan_grid::Size::new(6, 10));
    assert!(
        board.entries().all(|(cell, (what, _))| (what == "empty") == (4..6).contains(&cell.col))
    );
}

#[test]
fn a_page_from_a_server_offers_another_only_when_asked() {
    let mut platform = platform(&Server::default(), None);
    platform.network.default_server = "rooms.test".parse().ok();
    let mut window = Driver::new(platform, Opening::Home, PHONE);
    window.click("Find a match");
    assert!(!window.shows("Server address"));
    window.click("Use another server");
    window.assert_shows("Server address");
}
