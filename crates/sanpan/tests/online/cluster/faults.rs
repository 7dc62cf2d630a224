//! Faults while `sanpan bots` plays battles, races and contests through both nodes.

use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use sanpan_grid::Rng;
use serde_json::Value;

use super::Cluster;
use crate::servers::{metric, sanpan, signal};

const GAMES: [&[&str]; 4] = [
    &["--game", "link", "--room-size", "3"],
    &["--game", "mines", "--room-size", "3"],
    &["--game", "2048", "--room-size", "3"],
    &["--contest"],
];
const PLAYERS_OF_EACH: u64 = 12;
const PLAYERS: u64 = PLAYERS_OF_EACH * GAMES.len() as u64;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill,
    Terminate,
    Pause,
    DatabaseRestart,
    DatabaseCrash,
}

const FAULTS: [Fault; 5] =
    [Fault::Kill, Fault::Terminate, Fault::Pause, Fault::DatabaseRestart, Fault::DatabaseCrash];

/// `sanpan bots`, which a test that fails must not leave running.
struct Bots(Child);

impl Drop for Bots {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Cluster {
    fn total(&self, name: &str) -> u64 {
        self.addresses().into_iter().map(|node| metric(node, name)).sum()
    }

    fn start_bots(&self, game: &[&str]) -> Bots {
        let mut bots = sanpan(self.data.path());
        bots.args(["bots", "--json", "--seconds", "7200", "--rate", "2"]);
        bots.args(game).args(["--players", &PLAYERS_OF_EACH.to_string(), "--server"]);
        bots.args(self.addresses().map(|node| format!("http://{node}")));
        Bots(bots.stdout(Stdio::piped()).spawn().expect("a process"))
    }

    fn wait_for_moves(&self, each: u64) {
        // The contest has a host as well.
        self.until("every player", || self.total("connections") == PLAYERS + 1);
        let before = self.total("moves_total");
        self.until("moves", || self.total("moves_total") >= before + each * PLAYERS);
    }

    /// The fault lasts for `length`. One that takes a node is given the node with more rooms.
    fn suffer(&mut self, fault: Fault, length: Duration) {
        let [first, second] = self.addresses().map(|node| metric(node, "rooms"));
        let node = usize::from(second > first);
        let process = &mut self.nodes[node].child;
        match fault {
            Fault::Kill | Fault::Terminate => {
                let is_graceful = matches!(fault, Fault::Terminate);
                signal(process, if is_graceful { "TERM" } else { "KILL" });
                assert_eq!(process.wait().expect("an end").success(), is_graceful);
                sleep(length);
                self.replace(node);
            }
            Fault::Pause => {
                signal(process, "STOP");
                sleep(length);
                signal(process, "CONT");
            }
            Fault::DatabaseRestart | Fault::DatabaseCrash => {
                let is_graceful = matches!(fault, Fault::DatabaseRestart);
                if is_graceful { self.database.stop() } else { self.database.crash() }
                    .expect("an end");
                sleep(length);
                self.database.resume().expect("a start");
            }
        }
    }
}

/// Checks that `faults` cost the bots of no game anything, and gives the longest pause in
/// milliseconds and the nodes' log.
fn survive(faults: impl IntoIterator<Item = (Fault, Duration)>) -> (Option<u64>, String) {
    let mut cluster = Cluster::start();
    let bots = GAMES.map(|game| cluster.start_bots(game));
    cluster.wait_for_moves(4);
    for (fault, length) in faults {
        println!("{fault:?} for {length:?}");
        cluster.suffer(fault, length);
        cluster.wait_for_moves(4);
    }
    // This many take longer than any countdown, even if every room is playing.
    cluster.wait_for_moves(20);
    for Bots(process) in &bots {
        signal(process, "INT");
    }
    let log = cluster.log();
    let pauses = bots.map(|mut bots| {
        let report: Value =
            serde_json::from_reader(bots.0.stdout.take().expect("a pipe")).expect("JSON");
        println!("{report}");
        for harm in [
            "moves_lost",
            "moves_repeated",
            "desyncs",
            "places_lost",
            "timeouts",
            "players_waiting",
        ] {
            assert_eq!(report[harm], 0, "{harm}\n{log}");
        }
        assert!(report["players_seated"] == PLAYERS_OF_EACH && report["moves_acknowledged"] != 0);
        report["longest_pause_ms"].as_u64()
    });
    (pauses.into_iter().max().flatten(), log)
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn the_matches_of_a_killed_node_go_on_at_the_other() {
    let (pause, log) = survive([(Fault::Kill, Duration::from_secs(15))]);
    // A match that waited for its node to come back would have paused for longer.
    assert!(pause < Some(15_000) && log.contains("room restored"));
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn an_upgrade_of_each_node_in_turn_ends_no_match() {
    let (_, log) = survive([(Fault::Terminate, Duration::from_secs(1)); 2]);
    assert_eq!(log.matches("handed its rooms over").count(), 2);
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_paused_node_loses_its_rooms_and_does_no_harm_when_it_wakes() {
    assert!(survive([(Fault::Pause, Duration::from_secs(12))]).1.contains("the room has moved"));
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_database_that_is_away_for_longer_than_the_players_clocks_only_stalls_play() {
    let (_, log) = survive([
        (Fault::DatabaseRestart, Duration::from_secs(35)),
        (Fault::DatabaseCrash, Duration::ZERO),
    ]);
    assert!(log.contains("the database works again"));
}

/// `SANPAN_FAULTS` sets how many.
#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn random_faults_lose_nothing() {
    let count = std::env::var("SANPAN_FAULTS").map_or(2, |count| count.parse().unwrap());
    let mut rng = Rng::new(1);
    let random = |_| (*rng.pick(&FAULTS).unwrap(), Duration::from_millis(rng.below(8000) as u64));
    assert!(!survive((0..count).map(random)).1.contains("damaged"));
}
