//! Pictures of the key screens, since a broken painter passes every test that reads only labels.
//!
//! `SANPAN_RENEW_PICTURES=1 cargo test --workspace --test ui pictures::` renews them.

mod compare;

use egui::{Key, PointerButton, Vec2};
use sanpan_battle::{Intent, Item, Mode, RoomGame, Settings, Strength};
use sanpan_grid::{Cell, Millis, Rng};
use sanpan_gui::{Opening, Platform};
use sanpan_link::{Difficulty, Preset};
use sanpan_mines::{Move, Start};
use sanpan_play::Appearance::{self, Dark, Light};
use sanpan_play::Language::{self, Chinese, English};
use sanpan_play::{Game, link, mines};

use self::compare::assert_looks_like;
use crate::battle::scene::{self, Scene};
use crate::battle::server::Server;
use crate::driver::{DESKTOP, Driver, PHONE, click_events, with_save};

/// A window's size, look and language.
#[derive(Clone, Copy)]
struct Window(Vec2, Appearance, Language);

impl Window {
    fn open(self, mut platform: Platform, opening: Opening) -> Driver {
        let Self(size, appearance, language) = self;
        platform.draws_any_script = true;
        platform.profile.change_settings(|settings| {
            settings.appearance = appearance;
            settings.language = Some(language);
            // A scene makes a picture many times larger, so only phones have them.
            if size != PHONE {
                settings.backdrop = sanpan_play::Backdrop::Plain;
            }
        });
        Driver::new(platform, opening, size)
    }

    /// Clicks from the home screen through the buttons whose texts have these ids.
    fn menu(self, buttons: &[&str]) -> Driver {
        let mut driver = self.open(Platform::detached(1), Opening::Home);
        for id in buttons {
            driver.click(&self.2.text(id, &[]));
        }
        driver
    }

    fn paused<G: Game>(self, mode: G::Mode, game: G) -> Driver {
        self.open(with_save(Platform::detached(1), mode, game), Opening::Game(G::ID))
    }

    fn playing<G: Game>(self, mode: G::Mode, game: G) -> Driver {
        let mut driver = self.paused(mode, game);
        driver.key(Key::Escape);
        driver.wait(0.5);
        driver
    }

    /// Intermediate Minesweeper after its first click and three flags, and the mines left unflagged.
    fn minesweeper(self) -> (Driver, Vec<Cell>) {
        let setup = sanpan_mines::Preset::Intermediate.setup(Start::Opening);
        let first = Cell::new(8, 8);
        let field = sanpan_mines::deal(setup, first, &mut Rng::new(3)).unwrap();
        let mut mines: Vec<_> = setup.size().cells().filter(|cell| field.is_mine(*cell)).collect();
        let mut game = sanpan_mines::Game::new(setup);
        game.apply(&Move::Begin { field, first }, Millis::ZERO).unwrap();
        for cell in mines.drain(..3) {
            game.apply(&Move::Mark(cell, sanpan_mines::Mark::Flag), Millis::ZERO).unwrap();
        }
        (self.playing(mines::Mode::Free(setup), game), mines)
    }

    fn lost_minesweeper(self) -> Driver {
        let (mut driver, mines) = self.minesweeper();
        driver.send(click_events(driver.centre([15, 0]), PointerButton::Secondary));
        driver.click_cell(mines[10]);
        driver.wait(2.0);
        driver
    }

    /// A match against Rita and two bots has just begun.
    fn battle(self, mode: Mode) -> Scene {
        self.in_match(scene::settings(mode))
    }

    /// A race that has been on for some seconds.
    fn race(self, game: RoomGame, mode: Mode) -> Scene {
        let mut scene = self.in_match(scene::settings(mode).with_game(game));
        for _ in 0..12 {
            crate::battle::racer::race_on(&mut scene.rita);
            scene.pass(1.0);
        }
        scene.pass(1.0);
        scene
    }

    fn in_match(self, settings: Settings) -> Scene {
        let server = Server::default();
        let mut rita = server.person("Rita");
        rita.create(settings, false);
        rita.update(Millis::ZERO);
        let window = self.open(scene::platform(&server, None), scene::link());
        let mut scene = Scene { server, rita, window };
        scene.act(Intent::AddBot(Strength::Easy));
        scene.act(Intent::AddBot(Strength::Normal));
        scene.window.click(&self.2.text("battle-ready", &[]));
        scene.act(Intent::Start);
        scene.pass(3.6);
        scene.pass(0.5);
        scene
    }
}

fn fruit() -> sanpan_link::Game {
    Preset::Fruit.setup(Difficulty::Easy).start(&mut Rng::new(1)).unwrap()
}

#[test]
fn home() {
    assert_looks_like("home", &mut Window(DESKTOP, Light, English).menu(&[]));
}

#[test]
fn levels() {
    assert_looks_like("levels", &mut Window(PHONE, Dark, English).menu(&["levels"]));
}

#[test]
fn map() {
    let platform = crate::journey::veteran(1..=4);
    let mut driver = Window(PHONE, Light, English).open(platform, Opening::Home);
    driver.click("Map");
    assert_looks_like("map", &mut driver);
}

#[test]
fn special_tiles_in_mahjong() {
    let board = "1 1 ~2 2\n3!2 ?4 ?4 3\n35+ 35 36!12 36".parse().unwrap();
    let game = sanpan_link::Game::new(board, *fruit().rules()).unwrap();
    let mode = link::Mode::Preset(Preset::ShisenSho, Difficulty::Easy);
    assert_looks_like("specials", &mut Window(PHONE, Dark, English).playing(mode, game));
}

#[test]
fn setup() {
    assert_looks_like("setup", &mut Window(PHONE, Light, Chinese).menu(&["free-play"]));
}

#[test]
fn settings() {
    assert_looks_like("settings", &mut Window(DESKTOP, Dark, English).menu(&["settings"]));
}

#[test]
fn help() {
    let mut driver = Window(PHONE, Light, English).menu(&[]);
    driver.click("How to play Minesweeper");
    assert_looks_like("help", &mut driver);
}

#[test]
fn lesson() {
    let mut driver = Window(PHONE, Light, English).menu(&[]);
    driver.click("Play level 1");
    assert_looks_like("lesson", &mut driver);
}

#[test]
fn pause() {
    let mut driver = Window(PHONE, Dark, Chinese).paused(link::Mode::default(), fruit());
    assert_looks_like("pause", &mut driver);
}

#[test]
fn lianliankan_with_a_vanishing_pair_a_hint_and_a_selection() {
    let mut driver = Window(PHONE, Light, English).playing(link::Mode::default(), fruit());
    for key in [Key::Num2, Key::Space] {
        driver.key(key);
    }
    driver.click_cell([4, 4]);
    assert_looks_like("link", &mut driver);
}

#[test]
fn minesweeper_with_a_hint() {
    let (mut driver, _) = Window(DESKTOP, Light, English).minesweeper();
    driver.key(Key::Space);
    assert_looks_like("mines-hint", &mut driver);
}

#[test]
fn minesweeper_with_the_odds() {
    let (mut driver, _) = Window(PHONE, Dark, Chinese).minesweeper();
    driver.key(Key::O);
    assert_looks_like("mines-odds", &mut driver);
}

#[test]
fn merge_with_a_hint() {
    let board = "0 0 2 2\n4 8 0 0\n128 64 32 16\n1024 512 256 0".parse().unwrap();
    let game = sanpan_merge::Game::from_board(board, false, 3).unwrap();
    let mut driver = Window(PHONE, Dark, English).playing(game.rules(), game);
    driver.key(Key::ArrowLeft);
    driver.key(Key::Space);
    driver.wait(1.0);
    assert_looks_like("merge", &mut driver);
}

#[test]
fn result() {
    assert_looks_like("result", &mut Window(DESKTOP, Dark, English).lost_minesweeper());
}

#[test]
fn result_on_a_phone() {
    assert_looks_like("result-phone", &mut Window(PHONE, Light, English).lost_minesweeper());
}

#[test]
fn replay_at_a_key_move() {
    let mut driver = Window(DESKTOP, Light, English).lost_minesweeper();
    driver.click("Review");
    driver.key(Key::B);
    assert_looks_like("replay", &mut driver);
}

#[test]
fn replay_of_lianliankan_in_motion() {
    let mut driver = Window(PHONE, Dark, English).playing(link::Mode::default(), fruit());
    driver.key(Key::Num2);
    driver.wait(9.0);
    driver.key(Key::Num2);
    driver.wait(1000.0);
    driver.click("Give up");
    driver.wait(1.0);
    driver.click("Review");
    driver.key(Key::Home);
    driver.key(Key::ArrowRight);
    assert_looks_like("replay-link", &mut driver);
}

#[test]
fn lobby() {
    assert_looks_like("lobby", &mut Window(DESKTOP, Light, English).menu(&["battle-bots"]));
}

#[test]
fn room_options() {
    let mut driver = Window(PHONE, Dark, English).menu(&["battle-bots", "battle-options"]);
    assert_looks_like("room-options", &mut driver);
}

#[test]
fn battle_under_attack() {
    let mut scene = Window(DESKTOP, Dark, English).battle(Mode::FreeForAll);
    scene.rita_plays(Some(Item::Freeze));
    scene.rita.set_target(Some(scene.rita.view().unwrap().members[1].id));
    scene.rita_attacks(Item::Freeze);
    assert_looks_like("battle", &mut scene.window);
}

#[test]
fn battle_on_a_phone() {
    let mut scene = Window(PHONE, Light, English).battle(Mode::TwoTeams);
    assert_looks_like("battle-phone", &mut scene.window);
}

#[test]
fn races() {
    let mut mines = Window(DESKTOP, Light, English).race(RoomGame::Mines, Mode::FreeForAll);
    assert_looks_like("race", &mut mines.window);
    let mut merge = Window(PHONE, Dark, English).race(RoomGame::Merge, Mode::TwoTeams);
    assert_looks_like("race-phone", &mut merge.window);
}

#[test]
fn ranking() {
    let mut scene = Window(PHONE, Light, Chinese).battle(Mode::FreeForAll);
    scene.rita_plays(None);
    scene.pass(2.0);
    assert_looks_like("ranking", &mut scene.window);
}

/// Three games of 2048 are under way.
fn with_unfinished_games(window: Window) -> Driver {
    let mut platform = Platform::detached(1);
    for side in 3..=5 {
        let rules = sanpan_merge::Rules::new(side, false).unwrap();
        let game = sanpan_merge::Game::new(rules, 1);
        let mut session = sanpan_play::Session::new(side.into(), rules, 1, game, Millis::ZERO);
        for way in sanpan_grid::Direction::ALL.into_iter().cycle().take(12) {
            _ = session.game().plan(way).map(|slide| session.play(slide, Millis(65_000)));
        }
        platform.profile.begin(&mut session, Millis::ZERO);
    }
    window.open(platform, Opening::Home)
}

#[test]
fn unfinished_games() {
    let mut driver = with_unfinished_games(Window(PHONE, Light, English));
    driver.click("2048 · Unfinished games");
    assert_looks_like("unfinished", &mut driver);
}

#[test]
fn contest() {
    let server = Server::default();
    let window =
        Window(DESKTOP, Light, English).open(scene::platform(&server, Some(true)), Opening::Home);
    let mut class = crate::battle::contests::Class { server, window, pupils: Vec::new() };
    class.window.click("Contest");
    class.window.click("Open the doors");
    class.enrol(&["Ann", "Bo", "Cai", "Dev", "Eve", "Fei", "Gus", "Hui", "Ian", "Jo"]);
    class.window.click("Start round 1");
    class.play(10, 20);
    assert_looks_like("contest", &mut class.window);
}

#[test]
fn classic_minesweeper_with_its_counters() {
    let (mut platform, _) = crate::experts::expert_platform(|_| ());
    platform.profile.change_settings(|settings| settings.backdrop = sanpan_play::Backdrop::Plain);
    assert_looks_like("mines-classic", &mut crate::experts::lost_fiendish(platform, DESKTOP));
}

#[test]
fn three_searches_in_the_lab() {
    let mut driver = Window(DESKTOP, Dark, English).menu(&["lab", "lab-searches"]);
    (0..9).for_each(|_| driver.key(Key::ArrowRight));
    assert_looks_like("lab-searches", &mut driver);
}
