//! A bad network, a killed server and a failing database.

use sanpan_battle::{Connection, Cue, Mode, Phase};
use sanpan_server::Limits;

use crate::party::{Party, settings};
use crate::proxy::Proxy;
use crate::servers::{Embedded, Process, get, metric};

fn acknowledged(party: &Party, index: usize) -> u64 {
    party.clients[index].stats().moves_acknowledged
}

#[test]
fn with_delay_jitter_and_cuts_moves_show_at_once_and_none_is_undone() {
    let server = Embedded::start(Limits::DEFAULT);
    let proxy = Proxy::start(server.address, 200);
    let mut party = Party::playing(proxy.address, 2, settings(Mode::FreeForAll, false));
    let seat = party.view(0).you;
    for cut in 1..=2 {
        party.until(|party| party.all(|view| view.phase == Phase::Playing));
        let before = party.player(0).pairs;
        party.link(0);
        assert_eq!(party.player(0).pairs, before + 1);
        proxy.cut();
        party.until(|party| party.clients[0].stats().resumes >= cut);
        party.until(|party| party.view(1).battle.unwrap().players[0].pairs == before + 1);
    }
    assert!(!party.cues[0].iter().any(|cue| matches!(cue, Cue::Undone(_))));
    assert_eq!(party.finish(2).standing(seat).map(|line| line.out), Some(None));
}

#[test]
fn after_kill_9_the_match_goes_on_with_every_acknowledged_move() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path());
    let proxy = Proxy::start(server.address, 0);
    let mut party = Party::playing(proxy.address, 2, settings(Mode::FreeForAll, false));
    party.until(|party| {
        (0..2).for_each(|index| party.link(index));
        acknowledged(party, 0) >= 10
    });
    proxy.point_at(None);
    drop(server);
    party.until(|party| {
        matches!(party.clients[0].connection(), Connection::Reconnecting { failures: 2.. })
    });
    let (before, confirmed) = (party.player(0), acknowledged(&party, 0));

    let server = Process::start(data.path());
    proxy.point_at(Some(server.address));
    party.until(|party| {
        party.clients.iter().all(|client| client.connection() == Connection::Online)
    });
    let seen_by_rival = party.view(1).battle.unwrap().players.remove(0);
    assert!(
        u64::from(seen_by_rival.pairs) >= confirmed
            && seen_by_rival.clock >= before.clock - sanpan_grid::Millis(10_000)
    );
    assert_eq!(party.finish(2).standings[0].tiles_left, 0);

    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    let stored = ["server.sqlite", "server.sqlite-wal"]
        .map(|name| std::fs::read(data.path().join(name)).unwrap());
    let secret = String::from(party.identities[0]);
    assert!(log.contains(r#""message":"room restored""#), "{log}");
    assert!(!log.contains(&secret) && !log.contains(&party.view(0).code.to_string()));
    assert!(!String::from_utf8_lossy(&stored.concat()).contains(&secret));
}

#[test]
fn a_failing_database_stops_acknowledgements_and_says_so() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::playing(server.address, 2, settings(Mode::FreeForAll, false));
    let rival_writer = rusqlite::Connection::open(&server.database).unwrap();
    rival_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    party.link(0);
    party.until(|party| {
        party.clients.iter().all(|client| client.connection() == Connection::Stalled)
    });
    party.until(|_| metric(server.address, "storage_failures_total") > 0);
    party.until(|_| get(server.address, "/health").starts_with("HTTP/1.1 503"));
    assert_eq!((acknowledged(&party, 0), party.view(1).battle.unwrap().players[0].pairs), (0, 0));

    drop(rival_writer);
    party.until(|party| {
        acknowledged(party, 0) == 1 && matches!(party.view(1).phase, Phase::Countdown(_))
    });
    assert_eq!(party.view(1).battle.unwrap().players[0].pairs, 1);
    assert!(get(server.address, "/health").starts_with("HTTP/1.1 200"));
}
