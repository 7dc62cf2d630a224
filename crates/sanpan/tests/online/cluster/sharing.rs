//! Whichever node a player reaches, it is the same service.

use std::net::SocketAddr;

use sanpan_battle::{Client, Connection, Cue, Intent, Mode, Phase, Refusal, Settings};
use sanpan_client::fresh_identity;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};

use super::Cluster;
use crate::party::changed;
use crate::party::{Party, settings};
use crate::proxy::Proxy;
use crate::raw::Raw;
use crate::servers::{Process, metric, signal};

/// A host at `first`, and a guest at `second` who has joined by the code.
fn pair(first: SocketAddr, second: SocketAddr, settings: Settings) -> Party {
    let mut party = Party::gathered(first, 1, settings);
    party.server = second.into();
    party.add(fresh_identity().expect("randomness"));
    let code = party.view(0).code;
    party.clients[1].join(code, false);
    party.until(|party| party.all(|view| view.members.len() == 2));
    party
}

fn begin(party: &mut Party) {
    party.clients.iter_mut().for_each(|client| client.act(Intent::Ready(true)));
    party.until(|party| party.all(|view| view.phase == Phase::Playing));
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn codes_the_list_seats_and_history_are_common_to_all_nodes() {
    let cluster = Cluster::start();
    let [a, b] = cluster.addresses();
    let mut party = pair(a, b, changed(settings(Mode::FreeForAll, true), |it| it.public = true));
    assert_eq!([metric(a, "relayed"), metric(b, "relayed")], [0, 1]);
    let code = party.view(0).code;
    party.until(|party| {
        party.clients[1].list_rooms();
        std::thread::sleep(std::time::Duration::from_millis(300));
        matches!(party.clients[1].rooms(), Some([room]) if room.code == code && room.seated == 2)
    });

    begin(&mut party);
    let summary = party.finish(2);
    party.add(party.identities[0]);
    party.clients[2].fetch_history();
    party.clients[2].join(code, false);
    party.until(|party| party.clients[2].view().is_some() && party.clients[0].view().is_none());
    assert_eq!(party.cues[0].last(), Some(&Cue::Exited(Refusal::Replaced)));
    party.until(|party| party.clients[2].history().is_some());
    assert!(matches!(party.clients[2].history(), Some([past]) if past.summary == summary));

    party.clients.iter_mut().for_each(Client::leave);
    party.until(|_| metric(a, "rooms") + metric(b, "relayed") == 0);
    assert!(!cluster.log().contains("scratch-password"));
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn eight_who_want_a_quick_match_at_two_nodes_fill_two_rooms() {
    let cluster = Cluster::start();
    let mut party = Party::new(cluster.nodes[0].address, 5);
    party.server = cluster.nodes[1].address.into();
    (0..3).for_each(|_| party.add(fresh_identity().unwrap()));
    party.clients.iter_mut().for_each(Client::quick_match);
    party.until(|party| party.all(|view| view.battle.is_some()));
    assert!(party.all(|view| view.members.iter().filter(|member| member.is_person()).count() == 4));
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn only_nodes_may_relay() {
    let cluster = Cluster::start();
    let url = format!("ws://{}/relay/1", cluster.nodes[0].address);
    let request = ClientRequestBuilder::new(url.parse().unwrap());
    for request in [request.clone(), request.with_header("x-sanpan-key", "0".repeat(32))] {
        let refusal = tungstenite::connect(request).err();
        assert!(matches!(refusal, Some(tungstenite::Error::Http(it)) if it.status() == 403));
    }
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_node_that_wakes_up_neither_stores_nor_acknowledges_a_move_in_a_room_it_lost() {
    let cluster = Cluster::start();
    let [a, b] = cluster.addresses();
    let balancer = Proxy::start(a, 0);
    let mut party = pair(balancer.address, b, settings(Mode::FreeForAll, false));
    begin(&mut party);
    signal(&cluster.nodes[0].child, "STOP");
    balancer.point_at(Some(b));
    // This move waits in the sleeping node's socket.
    party.link(0);
    party.until(|party| party.clients[1].stats().resumes == 1);

    signal(&cluster.nodes[0].child, "CONT");
    party.until(|_| metric(a, "rooms") == 0);
    assert!(cluster.log().contains("the room has moved to another server"));
    party.until(|party| party.clients[0].stats().moves_acknowledged == 1);
    assert_eq!([metric(a, "moves_total"), metric(b, "moves_total")], [0, 1]);
    assert_eq!(party.finish(2).standings[0].tiles_left, 0);
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_lobby_and_a_match_in_which_nobody_moves_wait_out_a_restart_of_the_database() {
    let cluster = Cluster::start();
    let [a, b] = cluster.addresses();
    let [mut lobby, mut idle] = [(); 2].map(|()| pair(a, b, settings(Mode::Coop, false)));
    begin(&mut idle);
    cluster.database.stop().unwrap();
    idle.until(|idle| idle.clients.iter().all(|it| it.connection() == Connection::Stalled));
    cluster.database.resume().unwrap();
    idle.until(|idle| idle.all(|view| matches!(view.phase, Phase::Countdown(_))));
    begin(&mut lobby);
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_node_that_alone_is_cut_off_from_the_database_lets_its_players_go_elsewhere() {
    let cluster = Cluster::start();
    let database = SocketAddr::from(([127, 0, 0, 1], cluster.database.port()));
    let line = Proxy::start(database, 0);
    let url = cluster.database.url().replace(&database.to_string(), &line.address.to_string());
    let third = Process::with(cluster.data.path(), &["--listen", "0", "--database", &url]);
    let (balancer, healthy) = (Proxy::start(third.address, 0), cluster.nodes[0].address);
    let mut party = pair(balancer.address, healthy, settings(Mode::FreeForAll, false));
    begin(&mut party);

    line.point_at(None);
    line.cut();
    balancer.point_at(Some(healthy));
    party.link(0);
    party.until(|party| party.clients[0].stats().moves_acknowledged == 1);
    assert_eq!([metric(third.address, "moves_total"), metric(healthy, "moves_total")], [0, 1]);
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn an_unreadable_action_is_refused_through_a_relay_too() {
    let cluster = Cluster::start();
    let [mut host, mut guest] = cluster.addresses().map(|node| Raw::greeted(node, "192.0.2.1"));
    let code = host.enter(&json!({"create": {}}));
    assert_eq!(guest.enter(&json!({"join": code})), code);
    assert_eq!(guest.act(&json!({"rename": ""})), "bad-nickname");
    assert_eq!(guest.act(&json!({"ready": true})), Value::Null);
}
