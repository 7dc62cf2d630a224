//! Matches, in each mode and with each item.

pub(crate) mod contests;
mod mishaps;
#[path = "../../../battle/tests/battle/racer.rs"]
pub(crate) mod racer;
mod races;
mod replays;
mod rooms;
pub(crate) mod scene;
#[path = "../../../client/tests/client/server.rs"]
pub(crate) mod server;

use egui::Key;
use sanpan_battle::{Arena, Cue, Emote, Intent, Item, Knockout, Mode, Phase, Settings};
use sanpan_grid::Cell;

use self::scene::changed;
use self::scene::{Scene, WINDOW, link, settings};
use self::server::CODE;
use crate::driver::{DESKTOP, PHONE};

#[test]
fn the_first_to_clear_wins_and_there_is_a_rematch_and_a_history() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    scene.window_plays(None);
    scene.pass(1.0);
    scene.window.assert_shows("You won!");
    scene.window.key(Key::Enter);
    scene.act(Intent::Ready(true));
    assert!(matches!(scene.rita.view().unwrap().phase, Phase::Countdown(_)));
    scene.pass(3.5);
    scene.rita_plays(None);
    scene.pass(1.0);
    scene.window.assert_shows("Rita won");

    for button in ["Back to the room", "Back", "Find a match", "Your matches", "Rita won"] {
        scene.window.click(button);
    }
    scene.window.assert_shows("You won!");
    scene.window.assert_shows("0 removed");
}

#[test]
fn teams_share_a_result_and_cannot_aim_at_each_other() {
    for (mode, rivals) in [(Mode::TwoTeams, 2), (Mode::ThreeTeams, 4)] {
        let mut scene = Scene::new(settings(mode), link(), DESKTOP);
        let member = scene.rita.view().unwrap().members[1].id;
        scene.act(Intent::SetTeam { member, team: 0 });
        scene.start();
        let texts = scene.window.texts();
        assert_eq!(texts.iter().filter(|text| text.starts_with("Aim at ")).count(), rivals);
        assert!(scene.window.shows("Rita, ") && !scene.window.shows("Aim at Rita"));
        scene.rita_plays(None);
        scene.pass(1.0);
        scene.window.assert_shows("Your team won!");
    }
}

#[test]
fn in_co_op_the_board_and_the_selections_are_shared() {
    let mut scene = Scene::playing(Mode::Coop, DESKTOP);
    assert!(scene.window.shows("Bomb (1)") && !scene.window.shows("Freeze ("));
    scene.rita.select(Cell::new(0, 0));
    scene.window.click_cell([1, 1]);
    scene.window.assert_shows("Rita, selected");
    assert_eq!(scene.player("Wen").selected, Some(Cell::new(1, 1)));
    scene.rita_plays(None);
    scene.pass(1.0);
    assert_eq!(scene.tiles_seen(), 0);
    scene.window.assert_shows("Cleared together!");
}

#[test]
fn a_shuffle_and_a_bomb_work_by_key_and_by_button() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    let (board, tiles) = (scene.window.board_text(), scene.tiles_seen());
    scene.window.key(Key::Num1);
    assert_ne!(scene.window.board_text(), board);
    assert_eq!(scene.tiles_seen(), tiles);
    scene.window.assert_shows("Shuffle (1)");
    scene.window.click("Bomb (1)");
    assert_eq!(scene.tiles_seen(), tiles - 2);
    scene.window.key(Key::Num3);
    scene.window.assert_shows("You have none");
}

#[test]
fn ice_stops_selecting_and_darkness_does_not() {
    for (item, state, pairs) in
        [(Item::Freeze, "Frozen · 5 s", 0), (Item::Sunglasses, "Sunglasses · 5 s", 1)]
    {
        let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
        scene.rita_plays(Some(item));
        scene.rita_attacks(item);
        scene.window.assert_shows(&format!("Rita used {item:?} on you"));
        scene.window.assert_shows(state);
        scene.window_links();
        assert_eq!(scene.player("Wen").pairs, pairs);
        scene.pass(5.0);
        scene.window.assert_shows("Shielded");
        scene.window_links();
        assert_eq!(scene.player("Wen").pairs, pairs + 1);
    }
}

#[test]
fn an_obstacle_adds_tiles() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    scene.rita_plays(Some(Item::Obstacle));
    (0..4).for_each(|_| scene.window_links());
    let before = scene.tiles_seen();
    scene.rita_attacks(Item::Obstacle);
    assert!(scene.tiles_seen() > before);
    assert_eq!(scene.tiles_seen(), scene.player("Wen").board.tiles().count());
}

#[test]
fn a_mirror_flips_left_to_right_even_on_a_turned_board() {
    for size in [DESKTOP, PHONE] {
        let mut scene = Scene::playing(Mode::FreeForAll, size);
        scene.rita_plays(Some(Item::Mirror));
        let before = scene.window.board();
        scene.rita_attacks(Item::Mirror);
        scene.pass(1.0);
        let (after, last) = (scene.window.board(), before.size().cols - 1);
        assert_eq!(after.size().rows > after.size().cols, size == PHONE);
        let across = |cell: Cell| Cell::new(cell.row, last - cell.col);
        assert!(before.entries().all(|(cell, (what, _))| after[across(cell)].0 == *what));

        let wen = scene.player("Wen");
        let (rows, cols) = (wen.board.size().rows, wen.board.size().cols);
        for cell in wen.board.pairs().next().unwrap() {
            let turned = Cell::new(cols - 1 - cell.col, rows - 1 - cell.row);
            scene.window.click_cell(if size == PHONE { turned } else { cell });
        }
        assert_eq!(scene.player("Wen").pairs, 1);
    }
}

#[test]
fn each_attack_goes_to_the_target_chosen_by_click_or_key() {
    let mut scene = Scene::new(settings(Mode::FreeForAll), link(), DESKTOP);
    let mut sam = scene.server.person("Sam");
    sam.join(CODE.parse().unwrap(), false);
    sam.update(scene.server.now());
    sam.act(Intent::Ready(true));
    scene.start();
    scene.window.click("Aim at Sam");
    let attacks = [
        (Item::Freeze, Key::Num3, "Sam"),
        (Item::Mirror, Key::Num6, "Rita"),
        (Item::Sunglasses, Key::Num5, "Sam"),
        (Item::Obstacle, Key::Num4, "Rita"),
    ];
    for (item, key, name) in attacks {
        scene.window_plays(Some(item));
        scene.pass(8.0);
        scene.window.key(key);
        scene.window.assert_shows(&format!("Your {item:?} hit {name}"));
        let victim = scene.player(name).member;
        let hit = |cue: &Cue| matches!(cue, Cue::Attacked { to, item: used, .. } if (*to, *used) == (victim, item));
        assert!(scene.rita.take_cues().iter().any(hit));
        scene.window.key(Key::T);
    }
}

#[test]
fn thirty_seconds_without_a_pair_lose_the_match() {
    let mut scene = Scene::new(Settings::default(), link(), DESKTOP);
    scene.start();
    scene.pass(20.0);
    scene.window.assert_shows("Out in 10");
    scene.rita.use_item(Item::Bomb);
    scene.pass(10.0);
    scene.pass(1.0);
    scene.window.assert_shows("Wen (you) · Out");
}

#[test]
fn a_lost_connection_is_announced_and_mends_itself() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    scene.server.set_cut(WINDOW, true);
    scene.pass(1.0);
    scene.window.assert_shows("Reconnecting");
    assert!(scene.player("Wen").away && scene.window.rest().as_millis() < 250);
    scene.server.set_cut(WINDOW, false);
    scene.pass(2.0);
    scene.window_links();
    assert!(!scene.window.shows("Reconnecting") && scene.player("Wen").pairs == 1);
}

#[test]
fn emotes_borrow_the_dock_and_leaving_is_asked_first() {
    let mut scene = Scene::playing(Mode::FreeForAll, DESKTOP);
    scene.window.key(Key::E);
    scene.window.key(Key::Num2);
    scene.pass(0.0);
    let is_nice = |cue: &Cue| matches!(cue, Cue::Emote { emote: Emote::Nice, .. });
    assert!(scene.rita.take_cues().iter().any(is_nice) && scene.window.shows("Bomb (1)"));

    scene.window.key(Key::Escape);
    scene.window.assert_shows("Leave this match?");
    scene.window.key(Key::Escape);
    assert!(scene.player("Wen").out.is_none() && !scene.window.shows("Leave this"));
    scene.window.click("Back");
    scene.window.click("Leave");
    assert_eq!(scene.player("Wen").out, Some(Knockout::Left));
    scene.window.assert_shows("Play against bots");
}

#[test]
fn a_long_map_takes_the_height_of_a_phone() {
    let is_long = |arena: &Arena| arena.named().id == "maze";
    let map = Some(Arena::all().find(is_long).unwrap());
    let mut scene =
        Scene::new(changed(settings(Mode::FreeForAll), |it| it.map = map), link(), PHONE);
    scene.start();
    let pitch = scene.window.cells()[0].1.width();
    assert!(pitch >= 24.0, "{pitch}");
}
