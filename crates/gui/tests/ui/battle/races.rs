//! Races and ranks, by mouse, finger and keys.

use egui::{Key, PointerButton, Vec2};
use sanpan_battle::{Intent, Mode, Phase, Rating, RoomGame};
use sanpan_grid::{Cell, Grid, Millis};
use sanpan_gui::{Opening, Platform};
use sanpan_mines::{Chance, Look};

use super::racer::{certain, race_on, short_race};
use super::scene::{self, Scene, WINDOW, link};
use super::server::Server;
use crate::driver::{DESKTOP, Driver, PHONE, click_events};

impl Driver {
    /// A covered cell of a Sprint that is certainly of this kind, going by the screen.
    pub(crate) fn certain_cell(&self, chance: Chance) -> Option<Cell> {
        let look = |(what, _): &(String, _)| match what.as_str() {
            "empty" => Look::Number(0),
            "covered" => Look::Covered,
            other => other.parse().map_or(Look::Flag, Look::Number),
        };
        let looks: Grid<Look> = self.board().map(look);
        certain(&looks, 20, chance).first().copied()
    }

    /// Plays a race until it shows `end`.
    pub(crate) fn race_until(&mut self, game: RoomGame, end: &str) {
        for turn in 0.. {
            assert!(turn < 3000, "{:?}", self.texts());
            if self.shows(end) {
                return;
            } else if game == RoomGame::Merge {
                self.key(
                    [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowDown][turn % 4],
                );
            } else if let Some(cell) = self.certain_cell(Chance::Safe) {
                self.click_cell(cell);
            }
            self.skip(0.1);
            self.frame([]);
        }
    }
}

impl Scene {
    fn racing(game: RoomGame, mode: Mode, size: Vec2) -> Self {
        let mut scene = Self::new(short_race(game, mode), link(), size);
        scene.start();
        scene
    }

    fn rita_finishes(&mut self) {
        let start = self.server.now();
        while self.rita.view().unwrap().race.unwrap().players[0].is_racing() {
            race_on(&mut self.rita);
            self.rita.update(self.server.now() + Millis(100));
        }
        self.pass((self.server.now() - start).0 as f64 / 1000.0);
    }
}

/// The home screen of a player who knows a server, on which they have a rating.
fn rated(server: &Server, size: Vec2) -> Driver {
    server.set_rating(Rating::new(1190, 100, 12, 5));
    let mut platform = scene::platform(server, None);
    platform.profile.change_battle(|kept| kept.server = "rooms.test".parse().ok());
    Driver::new(platform, Opening::Home, size)
}

#[test]
fn each_race_is_won_and_lost_and_friends_change_game_in_one_room() {
    let mut scene = Scene::racing(RoomGame::Mines, Mode::FreeForAll, DESKTOP);
    scene.window.race_until(RoomGame::Mines, "Finished · ");
    scene.rita_finishes();
    scene.pass(1.0);
    scene.window.assert_shows("You won!");

    scene.act(Intent::Configure(short_race(RoomGame::Merge, Mode::FreeForAll)));
    scene.window.assert_shows("2048 race · First to 128");
    scene.start();
    scene.rita_finishes();
    scene.window.assert_shows("Rita has finished. Hurry!");
    scene.window.assert_shows("Time left");
    scene.window.race_until(RoomGame::Merge, "Rita won");
    scene.window.click("Watch");
    scene.window.assert_shows("You made ");
}

#[test]
fn a_mine_freezes_and_the_review_shows_the_safe_cell() {
    let mut scene = Scene::racing(RoomGame::Mines, Mode::FreeForAll, PHONE);
    let mine = scene.window.certain_cell(Chance::Mine).unwrap();
    scene.window.tap(scene.window.centre(mine));
    scene.window.assert_shows("Hit a mine · 5 s");
    let frozen = scene.window.board_text();
    scene.window.tap(scene.window.centre(scene.window.certain_cell(Chance::Safe).unwrap()));
    assert_eq!(scene.window.board_text(), frozen);
    scene.rita_finishes();
    scene.pass(21.0);
    scene.pass(1.0);
    scene.window.assert_shows("mines hit: 1");
    scene.window.click("Watch");
    scene.window.assert_shows("held you up for 5 s");
    scene.window.click("Key");
    scene.window.assert_shows("100% chance of a mine");
    assert!(scene.window.board_text().contains("tick"), "{}", scene.window.board_text());
}

#[test]
fn flags_and_cursors_are_shared_in_co_op_and_a_flag_shows_without_a_connection() {
    let mut scene = Scene::racing(RoomGame::Mines, Mode::Coop, DESKTOP);
    let mine = scene.window.certain_cell(Chance::Mine).unwrap();
    scene.server.set_cut(WINDOW, true);
    scene.window.send(click_events(scene.window.centre(mine), PointerButton::Secondary));
    assert_eq!(scene.window.board()[mine].0, "flag");
    scene.window.assert_shows("Mines left 19");
    scene.server.set_cut(WINDOW, false);
    (0..4).for_each(|_| scene.pass(1.0));
    scene.rita.point_at(Some(mine));
    scene.pass(0.2);
    scene.window.assert_shows("Rita points here");
    scene.window.key(Key::M);
    scene.window.click_cell(mine);
    assert_eq!(scene.window.board()[mine].0, "covered");
    scene.pass(0.2);
    assert_eq!(scene.rita.view().unwrap().race.unwrap().players[1].cursor, Some(mine));
    scene.rita_finishes();
    scene.pass(1.0);
    scene.window.assert_shows("Cleared together!");
}

#[test]
fn a_watcher_sees_which_cells_are_open_and_turns_from_board_to_board() {
    let mut scene = Scene::new(short_race(RoomGame::Mines, Mode::FreeForAll), link(), DESKTOP);
    scene.window.click("Just watch");
    scene.act(Intent::AddBot(sanpan_battle::Strength::Hard));
    scene.act(Intent::Start);
    (0..3).for_each(|_| scene.pass(3.0));
    let first = scene.window.board_text();
    assert!(first.contains("open") && !first.contains(['1', '2', '3']), "{first}");
    scene.window.click("Watch ");
    assert_ne!(scene.window.board_text(), first);
}

#[test]
fn races_against_bots_need_no_server_and_earn_a_title() {
    let mut window = Driver::new(Platform::detached(1), Opening::Home, DESKTOP);
    for button in ["Play against bots", "Minesweeper", "Start"] {
        window.click(button);
    }
    for next in ["1 of 3 matches", "2 of 3 matches", "Promoted: "] {
        window.wait(3.2);
        window.race_until(RoomGame::Mines, "Finished · ");
        window.wait(1.0);
        window.assert_shows(next);
        window.click("Rematch");
    }
    window.wait(4.0);
    for button in ["Back", "Leave", "Records", "Minesweeper"] {
        window.click(button);
    }
    window.assert_shows("Against bots · Matches: 4 · Wins: 3");
}

#[test]
fn a_quick_match_shows_its_change_of_rating() {
    let mut window = rated(&Server::default(), PHONE);
    for button in ["Find a match", "Minesweeper", "Quick match"] {
        window.click(button);
    }
    (0..4).for_each(|_| window.wait(3.8));
    window.race_until(RoomGame::Mines, "Finished · ");
    window.wait(1.0);
    window.assert_shows("Promoted: Platinum! (+");
}

#[test]
fn a_player_sees_the_leaders_carries_their_key_and_can_be_forgotten() {
    let server = Server::default();
    let open = || {
        let mut window = rated(&server, PHONE);
        for button in ["Find a match", "Ranks", "Show my key"] {
            window.click(button);
        }
        window
    };
    let key_of = |window: &Driver| {
        window.texts().into_iter().find(|it| it.matches('-').count() == 8).unwrap()
    };
    let (first, mut second) = (open(), open());
    first.assert_shows("10 more points to Platinum");
    first.assert_shows("Legend · 1720");
    assert_ne!(key_of(&first), key_of(&second));

    second.click("A key from another device");
    second.send([egui::Event::Text(key_of(&first)[1..].to_owned())]);
    second.click("Use this key");
    second.assert_shows("That is not a key");
    second.click("A key from another device");
    second.key(Key::Home);
    second.send([egui::Event::Text(key_of(&first)[..1].to_owned())]);
    second.click("Use this key");
    second.assert_shows("Become that player?");
    let yes = second
        .controls(egui::accesskit::Role::Button)
        .into_iter()
        .rfind(|it| it.0 == "Use this key");
    second.click_at(yes.unwrap().1.center());
    assert_eq!(key_of(&first), key_of(&second));

    second.click("Remove me");
    second.harness().state_mut().as_mut().unwrap().go_back_to(1);
    second.wait(0.5);
    second.assert_shows("Legend · 1720");
    second.click("Remove me");
    let yes =
        second.controls(egui::accesskit::Role::Button).into_iter().find(|it| it.0 == "Remove");
    second.click_at(yes.unwrap().1.center());
    second.assert_shows("has removed your name");
    second.assert_shows("Nobody has a title here yet");
}

#[test]
fn an_old_server_offers_battles_and_says_why_not_races() {
    let server = Server::default();
    server.set_old();
    let mut platform = scene::platform(&server, None);
    platform.profile.change_battle(|kept| {
        kept.server = "rooms.test".parse().ok();
        kept.room = short_race(RoomGame::Merge, Mode::FreeForAll);
    });
    let mut window = Driver::new(platform, Opening::Home, DESKTOP);
    window.click("Find a match");
    window.assert_shows("offers only Lianliankan battles");
    window.click("Ranks");
    window.assert_shows("without races, contests or ranks");
    for button in ["Back", "Back", "Create a room"] {
        window.click(button);
    }
    window.assert_shows("offers only Lianliankan battles");
    let mut rita = server.person("Rita");
    rita.join(super::server::CODE.parse().unwrap(), false);
    rita.update(server.now());
    let room = rita.view().unwrap();
    assert_eq!((room.phase, room.settings.game()), (Phase::Lobby, RoomGame::Link));
}
