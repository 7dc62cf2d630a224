//! Databases as each release left them, in the middle of a match. The samples are never changed.

use std::time::SystemTime;

use sanpan_battle::{Identity, Knockout, RoomGame, Verdict, Who};
use sanpan_scratch_postgres::ScratchPostgres;

use crate::party::Party;
use crate::servers::Process;

/// Keeps a sample from being swept away as old.
fn as_if_new(schema: &str) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().expect("a clock").as_secs();
    format!("UPDATE {schema}.rooms SET touched = {now}; UPDATE {schema}.history SET ended = {now};")
}

/// Two have played a match that the second left, and in the next the first has used a bomb.
fn check_version_1(database: &str, code: &str) {
    let data = tempfile::tempdir().expect("a folder");
    let server = Process::with(data.path(), &["--listen", "0", "--database", database]);
    let mut party = Party::new(server.address, 0);
    for (index, byte) in [0x11, 0x22].into_iter().enumerate() {
        party.add(Identity::from_bytes([byte; 16]));
        party.clients[index].join(code.parse().expect("a code"), false);
        party.clients[index].fetch_history();
    }
    party.until(|party| {
        party.clients.iter().all(|it| it.view().is_some() && it.history().is_some())
    });
    assert_eq!([party.player(0).pairs, party.player(1).pairs], [1, 0]);
    assert_eq!(party.view(0).settings.shift.id(), "down");

    let Some([past]) = party.clients[0].history() else { panic!("one match") };
    let [winner, loser] = &past.summary.standings[..] else { panic!("two players") };
    assert_eq!((winner.member, winner.verdict), (past.you, Verdict::Won));
    assert_eq!((winner.pairs, loser.out), (1, Some(Knockout::Left)));

    // The tables for ranks have been added, and know who played the old match.
    party.clients[1].forget();
    party.clients[1].fetch_ranks(RoomGame::Link);
    party.until(|party| party.clients[1].leaderboard().is_some());
    party.clients[0].fetch_history();
    let nameless = Who::Person("?".parse().expect("a name"));
    party.until(|party| {
        party.clients[0].history().is_some_and(|it| it[0].summary.standings[1].who == nameless)
    });
}

#[test]
fn an_sqlite_file_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    let sql = [include_str!("samples/sqlite-1.sql"), &as_if_new("main")].concat();
    rusqlite::Connection::open(&file).unwrap().execute_batch(&sql).unwrap();
    check_version_1(file.to_str().unwrap(), "YD0W5T");
}

#[test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
fn a_postgresql_database_of_version_1_opens_whole() {
    let database = ScratchPostgres::start().unwrap();
    database
        .execute(&[include_str!("samples/postgres-1.sql"), &as_if_new("sanpan")].concat())
        .unwrap();
    check_version_1(&database.url(), "J5RX6H");
}
