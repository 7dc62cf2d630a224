//! What happens to a player during a run, and what must hold after each thing that does.

use std::collections::BTreeMap;
use std::path::Path;

use egui::accesskit::Role;
use egui::{Event, Key, Vec2, vec2};
use sanpan_battle::Client;
use sanpan_client::{Profile, Waker};
use sanpan_grid::Rng;
use sanpan_gui::{App, FileDialogs, Opening, Platform};
use sanpan_play::{GameId, Language, daily};

use super::input::Hands;
use super::ledger::Ledger;
use super::start::Start;
use crate::battle::scene::network;
use crate::battle::server::{CODE, Server};
use crate::driver::{DESKTOP, Driver, PHONE, key_events, pass_midnight, today};

const SITE: &str = "http://rooms.test/";

/// What all of a player's tabs share.
struct Device<'a> {
    folder: &'a Path,
    language: Language,
    files: FileDialogs,
    server: Server,
}

impl Device<'_> {
    fn platform(&self, seed: u64) -> Platform {
        Platform {
            profile: Profile::in_folder(self.folder, Waker::default()),
            network: network(&self.server, Some(true)),
            files: self.files.clone(),
            language: self.language,
            draws_any_script: true,
            today,
            ..Platform::detached(seed)
        }
    }
}

pub(super) struct Player<'a> {
    device: Device<'a>,
    driver: Driver,
    other_tab: Option<Driver>,
    rita: Option<Client>,
    rng: Rng,
    size: Vec2,
    /// Of ten inputs, how many come from fingers.
    touches: usize,
    ledger: Ledger,
    /// How many games have come back after a reload.
    pub(super) reopened: usize,
}

impl<'a> Player<'a> {
    pub(super) fn new(start: Start, folder: &'a Path, seed: u64) -> Self {
        let (language, size, touches) =
            [(Language::Chinese, PHONE, 8), (Language::English, DESKTOP, 1)][seed as usize % 2];
        let files = FileDialogs::Pile(std::rc::Rc::default());
        let device = Device { folder, language, files, server: Server::default() };
        let (driver, rita) = start.open(device.platform(seed), &device.server, size);
        let rng = Rng::new(seed);
        let ledger = Ledger::new(folder);
        Self { device, driver, other_tab: None, rita, rng, size, touches, ledger, reopened: 0 }
    }

    fn app(&mut self) -> &mut App {
        self.driver.harness().state_mut().as_mut().unwrap()
    }

    pub(super) fn act(&mut self) {
        let is_asked = self.is_asked();
        match self.rng.below(100) {
            60.. if is_asked => self.answer(),
            0..2 => self.reload(),
            2..5 => self.resize(),
            5..11 => self.driver.wait(*self.rng.pick(&[0.7, 4.0, 4.0, 40.0]).unwrap()),
            11..15 => self.press_back(),
            15..17 => self.follow_link(),
            17..19 => self.switch_tabs(),
            19 => pass_midnight(),
            20..22 => self.lose_connection(),
            _ => {
                let by_touch = self.rng.below(10) < self.touches;
                let mut hands = Hands { driver: &mut self.driver, rng: &mut self.rng };
                if by_touch { hands.use_fingers() } else { hands.use_desk() }
            }
        }
        if let Some(rita) = &mut self.rita {
            rita.update(self.device.server.now());
        }
    }

    pub(super) fn check(&mut self) {
        self.note_question();
        // A window that gets the focus waits until its changes are in the folder.
        self.driver.frame([Event::WindowFocused(true)]);
        self.ledger.check();
        self.note_question();
        let is_id = |text: &str| {
            let is_word =
                |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
            text.contains('-') && text.split('-').all(is_word)
        };
        let texts = self.driver.texts();
        assert!(!texts.is_empty());
        assert!(texts.iter().all(|text| !is_id(text) && !text.contains(['{', '$'])), "{texts:?}");
    }

    fn is_asked(&mut self) -> bool {
        self.driver.harness().ctx.memory(|memory| memory.top_modal_layer().is_some())
    }

    /// A question's two answers are the last buttons on the screen.
    fn answer(&mut self) {
        self.driver.wait(0.5);
        let buttons = self.driver.controls(Role::Button);
        if let Some((_, place)) = buttons.iter().rev().nth(self.rng.below(2)) {
            self.driver.click_at(place.center());
        }
    }

    fn note_question(&mut self) {
        if self.is_asked() {
            self.ledger.note_question();
        }
    }

    fn resize(&mut self) {
        let any = vec2(40.0 + self.rng.below(1200) as f32, 40.0 + self.rng.below(900) as f32);
        self.size = *self.rng.pick(&[any, DESKTOP, PHONE, self.size.yx()]).unwrap();
        self.driver.harness().set_size(self.size);
        self.driver.frame([]);
    }

    /// Once or twice, with no frame between.
    fn press_back(&mut self) {
        let depth = self.app().depth();
        for steps in 1..=depth.min(1 + self.rng.below(2)) {
            self.app().go_back_to(depth - steps);
        }
        self.driver.frame([]);
    }

    /// Once or twice, with one frame between.
    fn follow_link(&mut self) {
        let game = *self.rng.pick(&GameId::ALL).unwrap();
        let links = [
            format!("{SITE}#{}", game.name()),
            format!("{SITE}#room={CODE}"),
            daily::puzzle(game, today()).link(SITE),
        ];
        let link = self.rng.pick(&links).unwrap();
        for _ in 0..=self.rng.below(2) {
            self.app().open_link(link);
            self.driver.frame([]);
        }
    }

    /// The server refuses the latest socket for some seconds.
    fn lose_connection(&mut self) {
        let server = &self.device.server;
        if let Some(socket) = server.latest_socket() {
            server.set_cut(socket, true);
            self.driver.wait(*self.rng.pick(&[0.2, 5.0, 90.0]).unwrap());
            server.set_cut(socket, false);
        }
    }

    fn open_tab(&mut self, opening: Opening) -> Driver {
        let platform = self.device.platform(self.rng.next_u64());
        let mut driver = Driver::new(platform, opening, self.size);
        driver.skip(self.device.server.now().0 as f64 / 1000.0);
        assert!(!driver.shows(".json"), "a notice: {:?}", driver.texts());
        driver
    }

    /// A new second tab goes on with the very game that the first has open.
    fn switch_tabs(&mut self) {
        let opening = self.live_game().map_or(Opening::Home, Opening::Game);
        self.app().suspend();
        self.check();
        let other = self.other_tab.take().unwrap_or_else(|| self.open_tab(opening));
        self.other_tab = Some(std::mem::replace(&mut self.driver, other));
    }

    /// The solo game that takes moves on the screen, if any. A replay has a timeline.
    fn live_game(&self) -> Option<GameId> {
        let (name, _) = self.driver.controls(Role::Grid).pop()?;
        let is_named = |game: &GameId| Language::ALL.iter().any(|&it| game.title(it) == name);
        GameId::ALL
            .into_iter()
            .find(is_named)
            .filter(|_| self.driver.controls(Role::Slider).is_empty())
    }

    /// What is at each row and column in view, without selections, hints and odds.
    fn seen(&self) -> BTreeMap<Vec<String>, String> {
        let read = |(label, _): (String, _)| {
            let mut parts: Vec<_> = label.split([',', '，']).map(str::to_owned).collect();
            (parts.split_off(parts.len() - 2), parts.swap_remove(0))
        };
        self.driver.cells().into_iter().map(read).collect()
    }

    /// Quits and starts again. A game that was being played must be as it was left, unless the other
    /// tab may have played a later one.
    pub(super) fn reload(&mut self) {
        self.driver.send([]);
        if self.live_game().is_none() {
            self.driver.key(Key::Escape);
        }
        let game = self.live_game().filter(|_| self.other_tab.is_none());
        let before = self.seen();
        let link = self.app().room_link();
        self.driver.harness().state_mut().take().unwrap().suspend();
        self.driver = self.open_tab(game.map_or(Opening::Home, Opening::Game));
        if game.is_some() {
            self.driver.frame(key_events(Key::Escape));
            self.reopened += 1;
            let after = self.seen();
            assert!(!after.is_empty(), "no board among {:?}", self.driver.texts());
            assert!(
                after.iter().all(|(place, what)| before.get(place).is_none_or(|was| was == what)),
                "{before:?} came back as {after:?}"
            );
        } else if let Some(link) = link {
            self.app().open_link(&link);
        }
    }

    /// Closes every tab.
    pub(super) fn quit(mut self) -> Ledger {
        for mut tab in self.other_tab.into_iter().chain([self.driver]) {
            tab.harness().state_mut().take().unwrap().suspend();
        }
        self.ledger.check();
        self.ledger
    }
}
