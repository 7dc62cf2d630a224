//! Contests, from the host's side and from a player's.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Event, Key};
use sanpan_battle::{Client, Intent, Order, Phase, RoomGame};
use sanpan_grid::Millis;
use sanpan_gui::{FileDialogs, Opening};

use super::racer::{open_contest, race_on};
use super::scene::{self, Scene, WINDOW};
use super::server::{CODE, Server};
use crate::driver::{DESKTOP, Driver, PHONE};

/// The window hosts, and the pupils are played through clients.
pub(crate) struct Class {
    pub(crate) server: Server,
    pub(crate) window: Driver,
    pub(crate) pupils: Vec<Client>,
}

impl Class {
    /// The names must start with different bytes, from which the identities are made.
    pub(crate) fn enrol(&mut self, names: &[&str]) {
        for name in names {
            let mut pupil = self.server.person(name);
            pupil.join(CODE.parse().unwrap(), false);
            pupil.update(self.server.now());
            pupil.act(Intent::Rename(name.parse().unwrap()));
            self.pupils.push(pupil);
        }
        self.play(0, 2);
    }

    /// Lets time pass, in which the first `movers` play, each slower than the one before.
    pub(crate) fn play(&mut self, movers: usize, seconds: usize) {
        for tick in 0..4 * seconds {
            let now = self.server.now() + Millis(250);
            for (index, pupil) in self.pupils.iter_mut().enumerate() {
                pupil.update(now);
                let is_playing = pupil.view().is_some_and(|view| view.phase == Phase::Playing);
                if is_playing && index < movers && tick % (index + 1) == 0 {
                    race_on(pupil);
                }
            }
            self.window.skip(0.25);
            if tick % 8 == 7 {
                self.window.frame([]);
            }
        }
        self.window.wait(0.0);
    }
}

impl Driver {
    fn agree(&mut self, label: &str) {
        let buttons = self.controls(egui::accesskit::Role::Button);
        self.wait(0.5);
        self.click_at(buttons.iter().rfind(|it| it.0 == label).unwrap().1.center());
        self.wait(0.5);
    }

    fn retype(&mut self, field: &str, text: &str) {
        self.click(field);
        self.key(Key::End);
        (0..16).for_each(|_| self.frame(crate::driver::key_events(Key::Backspace)));
        self.send([Event::Text(text.to_owned())]);
    }
}

#[test]
fn a_teacher_hosts_three_rounds_and_keeps_the_results() {
    let (server, pile) = (Server::default(), Rc::new(RefCell::new(Vec::new())));
    let mut platform = scene::platform(&server, Some(true));
    platform.files = FileDialogs::Pile(Rc::clone(&pile));
    let window = Driver::new(platform, Opening::Home, DESKTOP);
    let mut class = Class { server, window, pupils: Vec::new() };
    class.window.click("Contest");
    class.window.click("Open the doors");
    assert!(class.window.shows("Waiting for players") && class.window.shows("Scan to join"));
    class.enrol(&["小明", "=1+1", "Rude", "Gone"]);

    for button in ["Players", "Lock the door", "Remove Gone"] {
        class.window.click(button);
    }
    class.window.agree("Remove");
    class.window.click("Rename Rude");
    class.window.retype("New name", "Kind");
    class.window.click("Done");
    class.window.key(Key::Escape);
    assert!(class.window.shows("Players: 3") && class.window.shows("Kind"));
    class.window.assert_shows("The door is locked");

    // The second click of a double one lands on the button that ends the round.
    let start = class.window.place_of("Start round 1").center();
    (0..2).for_each(|_| class.window.click_at(start));
    assert!(class.window.shows("two matching tiles") && !class.window.shows("End this round now"));
    class.play(2, 20);
    assert!(class.window.shows("1. 小明") && class.window.cells().is_empty());
    for round in 2..=4 {
        class.window.click("End this round");
        class.window.agree("End this round");
        if round < 4 {
            class.window.click("Pause");
            class.play(0, 16);
            class.window.click(&format!("Start round {round}"));
            class.play(3, 18);
        }
    }
    class.play(0, 4);
    assert!(class.window.shows("The contest is over") && class.window.shows("3. Kind"));

    for button in ["Results", "Save as a spreadsheet", "Round 2", "Watch the replay"] {
        class.window.click(button);
    }
    assert!(!class.window.cells().is_empty());
    assert!(String::from_utf8_lossy(&pile.borrow()[0].bytes).contains("2,\"'=1+1\","));
    for button in ["Back", "Back", "Back", "Contest", "Sanpan Cup"] {
        class.window.click(button);
    }
    class.window.assert_shows("The contest is over");
    class.window.click("Players");
    class.window.click("Delete the contest");
    class.window.agree("Delete the contest");
    class.play(0, 1);
    assert!(class.pupils[0].view().is_none());
}

#[test]
fn a_host_sets_rounds_of_their_own_as_homework() {
    let server = Server::default();
    let mut window = Driver::new(scene::platform(&server, Some(true)), Opening::Home, PHONE);
    for button in ["Contest", "My own", "Remove round 1", "Add a round"] {
        window.click(button);
    }
    window.retype("A puzzle's code", CODE);
    window.click("Done");
    window.assert_shows("That is not the code of a puzzle");
    let day = "2028-03-01".parse().unwrap();
    let puzzle = sanpan_play::daily::puzzle(sanpan_play::GameId::Mines, day);
    window.retype("A puzzle's code", &puzzle.link("https://example.org"));
    window.click("Done");
    window.assert_shows("Change round 3: Minesweeper · 2:00 · Shared puzzle");
    window.click("As homework");
    window.click("Open the doors");
    assert!(window.shows("Open until 20") && !window.shows("Start round"));
}

impl Scene {
    /// Rita has opened a contest, and the window has followed its link.
    pub(crate) fn at_contest(days: Option<u8>, open: impl FnOnce(&Server) -> Driver) -> Self {
        let server = Server::default();
        let mut rita = server.person("Rita");
        rita.host_contest();
        rita.update(Millis::ZERO);
        open_contest(&mut rita, &[RoomGame::Mines, RoomGame::Merge], 120, days);
        let mut scene = Self { window: open(&server), server, rita };
        scene.pass(0.0);
        scene
    }
}

fn phone(server: &Server) -> Driver {
    Driver::new(scene::platform(server, None), scene::link(), PHONE)
}

#[test]
fn a_player_gives_a_name_learns_the_game_and_comes_back_to_their_place() {
    let mut scene = Scene::at_contest(None, phone);
    let mut sam = scene.server.person("Sam");
    sam.join(CODE.parse().unwrap(), false);
    sam.update(scene.server.now());
    sam.act(Intent::Rename("wen".parse().unwrap()));
    scene.window.click("Join the contest");
    scene.window.assert_shows("Someone already has that name");
    scene.window.retype("Your name", "小文");
    scene.window.click("Join the contest");
    scene.window.assert_shows("You are in, 小文!");

    scene.act(Intent::Order(Order::StartRound(0)));
    scene.window.assert_shows("A number counts the mines");
    (0..4).for_each(|_| scene.pass(3.5));
    let safe = scene.window.certain_cell(sanpan_mines::Chance::Safe).unwrap();
    scene.window.tap(scene.window.centre(safe));
    scene.pass(1.1);
    assert!(scene.window.shows("1. 小文") && scene.window.shows("2. wen"));
    let board = scene.window.board_text();
    scene.server.set_cut(WINDOW, true);
    scene.pass(1.0);
    scene.window.assert_shows("Reconnecting");
    scene.server.set_cut(WINDOW, false);
    scene.pass(3.0);
    scene.window.click("Back");
    scene.window.assert_shows("Leave while your clock runs?");
    scene.window.agree("Leave");
    scene.window.click("Back to");
    assert_eq!(scene.window.board_text(), board);
    scene.window.race_until(RoomGame::Mines, "Others are still playing");
    scene.window.assert_shows("Place 1 of 2");
}

#[test]
fn homework_starts_when_its_player_does_and_not_on_a_double_tap() {
    let mut scene = Scene::at_contest(Some(7), phone);
    let join = scene.window.place_of("Join the contest").center();
    scene.window.wait(1.0);
    (0..2).for_each(|_| scene.window.tap(join));
    scene.window.assert_shows("You have one attempt");
    scene.window.click("Start round 1");
    (0..4).for_each(|_| scene.pass(3.5));
    scene.window.race_until(RoomGame::Mines, "Start round 2");
}
