//! Races and ranks over real sockets, and clients of version 1 beside them.

use sanpan_battle::{Client, Connection, Cue, Intent, Mode, Phase, RoomGame, Summary, Verdict};
use sanpan_server::Limits;
use serde_json::json;

use crate::party::{Party, changed};
use crate::proxy::Proxy;
use crate::racer::{own_board, race_on, short_race};
use crate::raw::Raw;
use crate::servers::{Embedded, Process};

const GAMES: [RoomGame; 2] = [RoomGame::Mines, RoomGame::Merge];

impl Party {
    /// Has the first `movers` race to the end at about ten moves a second.
    fn finish_race(&mut self, movers: usize) -> Summary {
        let mut ticks = 0;
        self.until(|party| {
            ticks += 1;
            party.clients.iter_mut().take(movers).filter(|_| ticks % 5 == 0).for_each(race_on);
            party.all(|view| view.phase == Phase::Finished)
        });
        for stats in self.clients.iter().map(Client::stats) {
            assert_eq!((stats.desyncs, stats.moves_lost, stats.moves_repeated), (0, 0, 0));
        }
        self.view(0).summary().expect("a result").clone()
    }
}

fn for_each_game(test: impl Fn(RoomGame) + Sync) {
    let test = &test;
    std::thread::scope(|threads| _ = GAMES.map(|game| threads.spawn(move || test(game))));
}

#[test]
fn with_delay_and_jitter_ten_moves_a_second_pass_every_limit() {
    for_each_game(|game| {
        let server = Embedded::start(Limits::DEFAULT);
        let proxy = Proxy::start(server.address, 200);
        let mut party = Party::playing(proxy.address, 2, short_race(game, Mode::FreeForAll));
        let summary = party.finish_race(2);
        assert!(summary.standings.iter().all(|line| line.race.unwrap().finished.is_some()));
        assert!(
            !party.cues.concat().iter().any(|cue| matches!(cue, Cue::Refused(_) | Cue::TakenBack))
        );
        assert_eq!(party.clients[0].stats().resumes, 0);
    });
}

#[test]
fn after_kill_9_and_a_reload_a_race_goes_on_with_every_acknowledged_move() {
    for_each_game(|game| {
        let data = tempfile::tempdir().unwrap();
        let server = Process::start(data.path());
        let proxy = Proxy::start(server.address, 0);
        let mut party = Party::playing(proxy.address, 2, short_race(game, Mode::FreeForAll));
        for moves in 1..=4 {
            party.until(|party| party.view(0).race.unwrap().players[0].tally.progress > 0);
            race_on(&mut party.clients[0]);
            party.until(|party| party.clients[0].stats().moves_acknowledged == moves);
        }
        let before = own_board(&party.clients[0]);
        proxy.point_at(None);
        drop(server);
        let server = Process::start(data.path());
        proxy.point_at(Some(server.address));

        let code = party.view(0).code;
        party.add(party.identities[0]);
        party.clients.swap_remove(0);
        party.clients[0].join(code, false);
        party.until(|party| {
            party
                .clients
                .iter()
                .all(|it| it.connection() == Connection::Online && it.view().is_some())
        });
        assert_eq!(own_board(&party.clients[0]), before);
        assert_eq!(party.finish_race(2).game(), game);
    });
}

#[test]
fn a_quick_match_changes_a_rating_that_follows_its_key_until_it_is_forgotten() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::new(server.address, 4);
    party.clients.iter_mut().for_each(|client| client.quick_match_of(RoomGame::Mines));
    party.until(|party| party.all(|view| view.phase == Phase::Playing));
    party.clients.drain(2..).for_each(|mut client| client.leave());
    let summary = party.finish_race(1);
    let own = summary.standing(party.view(0).you).unwrap();
    let change = own.rating.unwrap();
    assert!(own.verdict == Verdict::Won && change.gain() > 0);

    let mut other_device = Party::new(server.address, 0);
    other_device.add(party.identities[0]);
    let mut own_rating = |game| {
        other_device.clients[0].fetch_ranks(game);
        other_device.until(|it| it.clients[0].leaderboard().is_some_and(|it| it.game == game));
        other_device.clients[0].leaderboard().unwrap().own
    };
    assert_eq!([RoomGame::Mines, RoomGame::Link].map(&mut own_rating), [Some(change.after), None]);
    party.clients[0].forget();
    party.until(|party| !party.clients[0].is_forgetting());
    assert_eq!(own_rating(RoomGame::Mines), None);
    party.clients[1].fetch_history();
    party.until(|party| party.clients[1].history().is_some());
    let history = json!(party.clients[1].history()).to_string();
    assert!(history.contains("玩家 1") && !history.contains("玩家 0"), "{history}");
}

#[test]
fn a_client_of_version_1_meets_only_battles_and_is_told_why_at_the_door_of_a_race() {
    let server = Embedded::start(Limits::DEFAULT);
    let race = changed(short_race(RoomGame::Mines, Mode::Coop), |it| it.public = true);
    let mut party = Party::playing(server.address, 2, race);
    party.finish_race(1);
    let code = party.view(0).code;

    let counts = |version| {
        let mut raw = Raw::connect(server.address, "192.0.2.1");
        raw.send(&json!({"hello": {"version": version, "identity": party.identities[1]}}));
        ["list-rooms", "history"].map(|request| {
            raw.send(&json!(request));
            raw.expect(&["/rooms", "/history"]).as_array().unwrap().len()
        })
    };
    assert_eq!([1, 2].map(counts), [[0, 0], [1, 1]]);
    let mut old = Raw::greeted(server.address, "192.0.2.1");
    for door in [json!({"join": code}), json!({"quick-of": "mines"})] {
        assert_eq!(old.enter(&door), "wrong-version");
    }
    old.knock(&json!({"create": race}));
    assert!(old.expect(&["/entered/room/settings"]).get("race").is_none());

    party.clients[0].act(Intent::Configure(race.with_game(RoomGame::Link)));
    party.until(|party| party.view(0).phase == Phase::Lobby);
    old.knock(&json!({"join": code}));
    assert_eq!(old.expect(&["/entered/room/battle"]), json!(null));
    party.clients[0].act(Intent::Configure(race));
    party.until(|party| party.cues[0].contains(&Cue::Refused(sanpan_battle::Refusal::OldClient)));
}

#[test]
fn a_race_can_be_played_from_the_manual_alone() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut raw = Raw::speaking(2, server.address, "192.0.2.1");
    raw.enter(&json!({"create": {"race": {"2048": {"side": 3, "goal": {"tile": 128}}}}}));
    for intent in [json!({"add-bot": "easy"}), json!("start")] {
        assert_eq!(raw.act(&intent), json!(null));
    }
    let dealt = raw.expect(&["/event/change/play/began/effect/dealt"]);
    let board: sanpan_merge::Board = dealt["board"].as_str().unwrap().parse().unwrap();
    let (way, slid) = sanpan_grid::Direction::ALL
        .into_iter()
        .find_map(|way| Some((way, board.slide(way)?.board)))
        .unwrap();
    let empty: Vec<_> = slid.size().cells().filter(|&cell| slid.get(cell).is_none()).collect();
    let number = dealt["ahead"][0].as_u64().unwrap() as usize;
    let cell = empty[number / 10 % empty.len()];
    let letter = json!(way).as_str().unwrap()[..1].to_uppercase();
    raw.send(&json!({"act": {"seq": 3, "intent": {"slide": way}}}));
    let expected = format!(
        "{letter}{}{}{}",
        cell.row,
        cell.col,
        if number.is_multiple_of(10) { 4 } else { 2 }
    );
    assert_eq!(raw.expect(&["/event/change/play/moved/effect/slid/slide"]), expected);
}
