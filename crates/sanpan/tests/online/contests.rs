//! Contests over real sockets.

use sanpan_battle::{Client, Connection, ContestPhase, Intent, Order, Phase, RoomGame};
use sanpan_server::Limits;
use serde_json::json;

use crate::party::Party;
use crate::proxy::Proxy;
use crate::racer::{open_contest, own_board, race_on};
use crate::raw::Raw;
use crate::servers::{Embedded, Process};

impl Party {
    /// Has the first client host a contest of one round, which the others join.
    fn enrol(&mut self, game: RoomGame) {
        self.clients[0].host_contest();
        self.until(|party| party.clients[0].view().is_some());
        open_contest(&mut self.clients[0], &[game], 600, None);
        self.until(|party| party.view(0).contest.expect("a contest").title.is_some());
        let code = self.view(0).code;
        self.clients[1..].iter_mut().for_each(|client| client.join(code, false));
        self.until(|party| party.all(|_| true));
        for (client, number) in self.clients[1..].iter_mut().zip(1..) {
            client.act(Intent::Rename(format!("学生 {number}").parse().expect("a name")));
        }
        self.until(|party| {
            party.view(0).contest.expect("a contest").lines.len() == party.clients.len() - 1
        });
    }
}

#[test]
fn a_contest_goes_on_after_kill_9_and_its_results_outlast_another() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Some(Process::start(data.path()));
    let proxy = Proxy::start(server.as_ref().unwrap().address, 0);
    let mut kill = |party: &mut Party| {
        let resumes = party.clients[0].stats().resumes;
        proxy.point_at(None);
        server.take();
        proxy.point_at(Some(server.insert(Process::start(data.path())).address));
        let is_back =
            |it: &Client| it.stats().resumes > resumes && it.connection() == Connection::Online;
        party.until(|party| party.clients.iter().all(is_back));
    };
    let mut party = Party::new(proxy.address, 3);
    party.enrol(RoomGame::Mines);
    party.clients[0].act(Intent::Order(Order::StartRound(0)));
    party.until(|party| party.view(1).phase == Phase::Playing);
    for moves in 1..=4 {
        party.until(|party| party.view(1).race.unwrap().players[0].tally.progress > 0);
        race_on(&mut party.clients[1]);
        party.until(|party| party.clients[1].stats().moves_acknowledged == moves);
    }
    let before = own_board(&party.clients[1]);
    kill(&mut party);
    assert_eq!(own_board(&party.clients[1]), before);

    let mut ticks = 0;
    party.until(|party| {
        ticks += 1;
        party.clients[1..].iter_mut().filter(|_| ticks % 5 == 0).for_each(race_on);
        party.view(0).contest.unwrap().phase == ContestPhase::Over
    });
    kill(&mut party);
    let member = party.view(1).you;
    party.clients[0].act(Intent::Order(Order::Results));
    party.clients[0].act(Intent::Order(Order::Replay(member, 0)));
    party.until(|party| party.clients[0].take_attempt().is_some());
    let rows = &party.clients[0].results().unwrap().0;
    assert!(rows.len() == 2 && rows.iter().all(|row| row.total > 1000), "{rows:?}");
}

#[test]
fn a_contest_is_unlisted_and_turns_away_a_client_of_version_1() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::new(server.address, 2);
    party.enrol(RoomGame::Link);
    let mut old = Raw::greeted(server.address, "192.0.2.1");
    for door in [json!({"join": party.view(0).code}), json!("contest")] {
        assert_eq!(old.enter(&door), "wrong-version");
    }
    let mut new = Raw::speaking(2, server.address, "192.0.2.1");
    new.send(&json!("list-rooms"));
    assert_eq!(new.expect(&["/rooms"]), json!([]));
}

#[test]
fn a_contest_can_be_hosted_and_joined_from_the_manual_alone() {
    let server = Embedded::start(Limits::DEFAULT);
    let [mut host, mut player] = [0; 2].map(|_| Raw::speaking(2, server.address, "192.0.2.1"));
    let code = host.enter(&json!("contest"));
    let round = json!({"settings": {"race": {"mines": {}}}, "seconds": 60});
    for order in [json!({"add-round": round}), json!({"open": {"title": "Cup"}})] {
        assert_eq!(host.act(&json!({"order": order})), json!(null));
    }
    player.enter(&json!({"join": code}));
    assert_eq!(player.act(&json!({"rename": "Ann"})), json!(null));
    assert_eq!(player.act(&json!({"order": {"start-round": 0}})), "not-host");
    assert_eq!(host.act(&json!({"order": {"start-round": 0}})), json!(null));
    assert_eq!(host.expect(&["/contest/lines/0/name"]), "Ann");
    assert_eq!(player.expect(&["/contest/phase/playing/round"]), 0);
}
