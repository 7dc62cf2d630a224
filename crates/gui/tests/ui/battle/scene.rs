//! The window in a room with Rita, its host, who is played through a client.

use egui::{PointerButton, Pos2, Vec2};
use sanpan_battle::{Client, Intent, Item, Mode, Patience, PlayerView, Settings};
use sanpan_grid::{Grid, Millis};
use sanpan_gui::{Hosting, Network, Opening, Platform};
use sanpan_link::Pair;

use super::server::{CODE, Server};
use crate::driver::{Driver, click_events};

/// The window's socket, which is made after Rita's.
pub(crate) const WINDOW: usize = 1;

pub(crate) struct Scene {
    pub(crate) server: Server,
    pub(crate) rita: Client,
    pub(crate) window: Driver,
}

/// Settings that leave a test all the time it needs.
pub(crate) fn settings(mode: Mode) -> Settings {
    changed(Settings::default(), |it| (it.mode, it.patience) = (mode, Patience::CHOICES[3]))
}

/// `settings` after a change.
pub(crate) fn changed(mut settings: Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    change(&mut settings);
    settings
}

/// The platform of a player called Wen.
pub(crate) fn platform(server: &Server, hosts: Option<bool>) -> Platform {
    let mut platform = Platform { network: network(server, hosts), ..Platform::detached(1) };
    platform.profile.change_battle(|kept| kept.nickname = "Wen".parse().ok());
    platform
}

/// A network on which every address leads to `server`. With `hosts`, so does hosting, and that
/// says whether it has the game's page.
pub(crate) fn network(server: &Server, hosts: Option<bool>) -> Network {
    let reached = server.clone();
    let mut network = Network {
        connect: Box::new(move |address, _, identity, name| reached.dial(address, identity, name)),
        ..Network::default()
    };
    if let Some(has_site) = hosts {
        server.set_site(has_site);
        network.host = Some(Box::new(move || {
            let local = "127.0.0.1".parse().unwrap();
            let shared = ["192.0.2.5", "192.0.2.6"].map(|it| it.parse().unwrap()).into();
            Ok(Hosting { local, shared, has_site, server: Box::new(()) })
        }));
    }
    network
}

pub(crate) fn link() -> Opening {
    Opening::Room(format!("http://rooms.test/#room={CODE}").parse().unwrap())
}

/// A pair that can be linked, by preference one that holds `item`.
fn pair_for(player: &PlayerView, item: Option<Item>) -> Pair {
    let holds = |pair: &Pair| player.board.kind_at(pair[0]).and_then(Item::on_tile) == item;
    player.board.pairs().find(holds).or_else(|| player.board.pairs().next()).unwrap()
}

impl Scene {
    /// Rita has opened a room, and the window shows `opening`.
    pub(crate) fn new(settings: Settings, opening: Opening, size: Vec2) -> Self {
        let server = Server::default();
        let mut rita = server.person("Rita");
        rita.create(settings, false);
        rita.update(Millis::ZERO);
        let window = Driver::new(platform(&server, None), opening, size);
        let mut scene = Self { server, rita, window };
        scene.pass(0.0);
        scene
    }

    /// A match between the two has just begun.
    pub(crate) fn playing(mode: Mode, size: Vec2) -> Self {
        let mut scene = Self::new(settings(mode), link(), size);
        scene.start();
        scene
    }

    pub(crate) fn start(&mut self) {
        self.window.click("Ready");
        self.act(Intent::Start);
        self.pass(3.6);
    }

    pub(crate) fn pass(&mut self, seconds: f64) {
        self.rita.update(self.server.now());
        self.window.wait(seconds);
        self.rita.update(self.server.now());
    }

    pub(crate) fn act(&mut self, intent: Intent) {
        self.rita.update(self.server.now());
        self.rita.act(intent);
        self.pass(0.0);
    }

    /// A player as Rita sees them.
    pub(crate) fn player(&mut self, name: &str) -> PlayerView {
        self.rita.update(self.server.now());
        let who = sanpan_battle::Who::Person(name.parse().unwrap());
        let players = self.rita.view().unwrap().battle.unwrap().players;
        players.into_iter().find(|player| player.who == who).unwrap()
    }

    /// Rita removes pairs, five a second, until she holds `item`, or with none until the end.
    pub(crate) fn rita_plays(&mut self, item: Option<Item>) {
        let start = self.server.now();
        loop {
            self.rita.update(self.server.now() + Millis(200));
            let rita = self.player("Rita");
            if rita.board.is_cleared() || item.is_some_and(|item| rita.dock.count(item) > 0) {
                return self.pass((self.server.now() - start).0 as f64 / 1000.0);
            }
            self.rita.link(pair_for(&rita, item));
        }
    }

    /// The window clicks pairs until it holds `item`, or with none until the end.
    pub(crate) fn window_plays(&mut self, item: Option<Item>) {
        let board = self.window.board();
        let centres: Grid<Pos2> = Grid::from_fn(board.size(), |cell| board[cell].1.center());
        loop {
            let wen = self.player("Wen");
            if wen.board.is_cleared() || item.is_some_and(|item| wen.dock.count(item) > 0) {
                return;
            }
            let clicks = pair_for(&wen, item)
                .map(|cell| click_events(centres[cell], PointerButton::Primary));
            self.window.skip(0.5);
            self.window.frame(clicks.concat());
            assert_eq!(self.player("Wen").pairs, wen.pairs + 1);
        }
    }

    /// The window links one pair on an upright board.
    pub(crate) fn window_links(&mut self) {
        for cell in pair_for(&self.player("Wen"), None) {
            self.window.click_cell(cell);
        }
    }

    pub(crate) fn rita_attacks(&mut self, item: Item) {
        self.rita.update(self.server.now());
        self.rita.use_item(item);
        self.pass(0.1);
    }

    /// How many tiles the window shows.
    pub(crate) fn tiles_seen(&self) -> usize {
        let board = self.window.board();
        board.entries().filter(|(_, (what, _))| what != "empty" && what != "wall").count()
    }
}
