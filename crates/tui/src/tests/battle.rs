use sanpan_battle::{
    Client, Identity, Intent, Item, LocalServer, Phase, RoomView, Settings, Strength,
};
use sanpan_client::{Profile, unix_seconds};
use sanpan_grid::Millis;
use sanpan_play::Language;

use super::Driver;
use super::server::{CODE, Server};
use crate::battle::MatchPage;
use crate::shell::{Screen, Shell};
use crate::ui::{Input, Ui};

#[test]
fn a_battle_against_bots_runs_from_the_lobby_to_the_ranking_and_is_recorded() {
    let mut driver = Driver::seeded(None);
    driver.click("Battle against bots");
    driver.wait(100);
    driver.find("Hops · Normal bot");
    driver.click("Remove");
    driver.wait(100);
    driver.click("Start");
    (0..5).for_each(|_| driver.wait(1000));
    assert!(driver.shows("Momo") && !driver.shows("Hops") && driver.shows("Bomb ×1"));
    let target = driver.find("►");
    driver.keys("2t");
    driver.wait(100);
    assert!(driver.shows("Bomb ×0") && driver.find("►") != target);
    driver.keys("~");
    driver.click("Cancel");

    (0..10).for_each(|_| driver.wait(4000));
    driver.find("Watching ");
    while !driver.shows("Rematch") {
        driver.wait(4000);
    }
    let profile = &driver.app.shell.profile;
    let [played] = profile.battle().matches.lines() else { panic!("not one match") };
    assert!(!played.left_early && profile.has_replay(played.replay.unwrap()));
    driver.keys("\n");
    driver.wait(100);
    driver.keys("~y");
    driver.find("Battle online");
}

#[test]
fn a_battle_that_is_left_or_interrupted_once_out_keeps_its_replay() {
    for (seconds, is_interrupted) in [(8, false), (36, false), (36, true)] {
        let mut driver = Driver::seeded(None);
        driver.keys("b");
        driver.wait(100);
        driver.click("Start");
        (0..seconds / 4).for_each(|_| driver.wait(4000));
        if is_interrupted {
            driver.step(Some(Input::Interrupt));
        } else {
            driver.keys("~y");
        }
        let profile = &driver.app.shell.profile;
        let [played] = profile.battle().matches.lines() else { panic!("not one match") };
        assert!(played.left_early && profile.has_replay(played.replay.unwrap()), "{seconds}");
    }
}

/// A match that stands still, whatever its client is asked.
struct Still(MatchPage, Client, RoomView);

impl Screen for Still {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        self.0.show(&mut self.1, &self.2, None, ui, shell);
    }
}

fn under(attack: impl FnOnce(&mut sanpan_battle::PlayerView)) -> Driver {
    let mut client =
        Client::new(LocalServer::new(7), Identity::from_bytes([1; 16]), "小明".parse().unwrap());
    client.create(Settings::default(), false);
    client.update(Millis::ZERO);
    (0..5).for_each(|_| client.act(Intent::AddBot(Strength::Easy)));
    client.act(Intent::Start);
    (1..5).for_each(|second| client.update(Millis::from_secs(second)));
    let mut room = client.view().unwrap();
    assert_eq!(room.phase, Phase::Playing);
    attack(&mut room.battle.as_mut().unwrap().players[0]);
    let mut driver = Driver::with(
        Profile::in_memory(),
        Language::English,
        crate::ui::Colours::None,
        crate::Opening::default(),
    );
    driver.app.shell.open(Still(MatchPage::default(), client, room));
    driver.step(None);
    driver
}

#[test]
fn six_players_and_all_six_items_fit_the_smallest_usual_screen() {
    let driver = under(|_| ());
    for item in Item::ALL {
        driver.find(&sanpan_client::battle::item_name(item, Language::English));
    }
    assert!(driver.shows("Clover") && driver.shows("🐼") && !driver.shows("▼"));
}

#[test]
fn attacks_show_without_colour() {
    under(|player| player.frozen = Some(Millis(4200))).find("Frozen 5");
    let dark = under(|player| player.dark = Some(Millis(900)));
    assert!(dark.shows("Sunglasses 1") && dark.shows("░░") && !dark.shows("🐼"));
}

#[test]
fn the_online_page_names_what_is_missing_or_wrong() {
    let mut driver = Driver::seeded(None);
    driver.keys("okq70m1\n");
    driver.find("Name a server, such as");
    driver.keys("↓localhost:0\n");
    driver.find("A port is a number");
}

#[test]
fn a_wrong_code_does_not_cost_the_seat_in_another_room() {
    let mut driver = Driver::seeded(None);
    let seat = format!(r#"{{"server":"a.test","code":"KQ70M1","seen":{}}}"#, unix_seconds());
    let seat = serde_json::from_str(&seat).unwrap();
    driver.app.shell.profile.change_battle(|kept| kept.seat = Some(seat));
    driver.keys("o↓http://a.test/#room=ZZZZZZ\n");
    driver.wait(100);
    driver.find("has no room");
    driver.keys("~");
    driver.find("Back to room KQ70M1");
}

thread_local! {
    static SERVER: Server = Server::default();
}

/// The terminal hosts a room that Rita has joined.
fn hosting_rita() -> (Driver, Client) {
    let mut driver = Driver::seeded(None);
    driver.app.shell.connect =
        |address, _, identity, name| SERVER.with(|server| server.dial(address, identity, name));
    driver.keys("o↓rooms.test\n");
    driver.wait(100);
    let mut rita = SERVER.with(|server| server.person("Rita"));
    rita.join(CODE.parse().unwrap(), false);
    rita.update(driver.now);
    driver.wait(1000);
    (driver, rita)
}

#[test]
fn a_lobby_says_that_it_is_private_and_asks_before_it_removes_a_person() {
    let (mut driver, _rita) = hosting_rita();
    driver.find("Private room KQ70M1");
    driver.click("Remove");
    driver.find("Remove Rita?");
    driver.click("Move to watchers");
    driver.wait(100);
    assert!(driver.shows("Rita") && driver.shows("Watching"));
}

#[test]
fn enter_pressed_twice_asks_for_one_rematch_and_says_who_is_awaited() {
    let (mut driver, mut rita) = hosting_rita();
    driver.click("Start when all are ready");
    rita.act(Intent::Ready(true));
    (0..12).for_each(|_| driver.wait(3000));
    driver.keys("\n\n");
    driver.wait(100);
    assert!(driver.shows("Stop waiting") && driver.shows("Waiting for Rita"));
}

#[test]
fn a_match_against_bots_is_offered_again_after_an_interruption() {
    let mut driver = Driver::seeded(None);
    driver.keys("b\n");
    driver.wait(4000);
    driver.keys("2");
    driver.wait(1000);
    driver.step(Some(Input::Interrupt));
    let profile = std::mem::replace(&mut driver.app.shell.profile, Profile::in_memory());
    let colours = crate::ui::Colours::True;
    let mut driver = Driver::with(profile, Language::English, colours, crate::Opening::default());
    driver.click("Back to your match");
    driver.find("Bomb ×0");
}

#[test]
fn the_terminal_takes_part_in_a_contest() {
    let mut host = SERVER.with(|server| server.person("Rita"));
    host.host_contest();
    host.update(Millis::ZERO);
    super::racer::open_contest(&mut host, &[sanpan_battle::RoomGame::Merge], 20, None);
    let mut driver = Driver::seeded(None);
    driver.app.shell.connect =
        |address, _, identity, name| SERVER.with(|server| server.dial(address, identity, name));
    driver.app.shell.profile.change_battle(|kept| {
        (kept.server, kept.nickname) = ("rooms.test".parse().ok(), "小明".parse().ok());
    });
    driver.keys("o");
    driver.click("Room code");
    driver.keys(&format!("{CODE}\n"));
    driver.wait(100);
    driver.click("Join the contest");
    driver.wait(1100);
    driver.find("You are in, 小明!");

    host.update(driver.now);
    host.act(Intent::Order(sanpan_battle::Order::StartRound(0)));
    driver.wait(100);
    driver.find("Make a 128");
    (0..4).for_each(|_| driver.wait(3500));
    driver.keys("←↓→↓←↓→↓");
    driver.wait(1100);
    driver.find("► 1. 小明 ");
    (0..7).for_each(|_| driver.wait(3500));
    assert!(driver.shows("Place 1 of 1") && !driver.shows("+0 points"));
}
