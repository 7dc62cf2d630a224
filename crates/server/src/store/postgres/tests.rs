//! What only a shared database does. `store::suite` has the rest.

use sanpan_scratch_postgres::ScratchPostgres;

use super::*;
use crate::store::suite::{event, open_room, win};

fn node(name: &str) -> Node {
    Node { address: name.into(), key: format!("key of {name}") }
}

/// A node whose lease no test outlasts, so that only `pass` ends it.
async fn join(database: &ScratchPostgres, name: &str) -> Postgres {
    let store = Postgres::open(database.url().parse().unwrap(), Duration::from_hours(1)).await;
    let store = store.unwrap();
    assert!(store.renew(&node(name), [name, "races"]).await.unwrap().had_lapsed);
    store
}

async fn run(store: &Postgres, sql: &str) {
    store.session.pool.query(sql, &[]).await.unwrap();
}

/// Lets 40 minutes go by.
async fn pass(store: &Postgres) {
    run(
        store,
        "UPDATE nodes SET since = since - '40m'::interval, expires = expires - '40m'::interval",
    )
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn a_room_moves_when_its_node_falls_silent_or_resigns() {
    let database = ScratchPostgres::start().unwrap();
    let (a, b) = tokio::join!(join(&database, "a"), join(&database, "b"));
    let (code, lease) = open_room(&a, 1).await;
    for _ in 0..2 {
        assert_eq!(b.claim(code).await, Ok(Claim::Elsewhere(node("a"))));
        assert_eq!(b.renew(&node("b"), ["b", "races"]).await.unwrap().listings, ["a", "races"]);
        pass(&b).await;
    }
    let renewal = b.renew(&node("b"), ["b", "races"]).await.unwrap();
    assert!(!renewal.had_lapsed && renewal.listings.is_empty());
    win(&b, code).await;

    assert_eq!(a.append(lease, event(3).into()).await, Ok(false));
    assert!(a.renew(&node("a"), ["a", "races"]).await.unwrap().had_lapsed);
    assert_eq!(a.claim(code).await, Ok(Claim::Elsewhere(node("b"))));
    b.resign().await.unwrap();
    assert_eq!(win(&a, code).await.events, "");
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn after_the_database_was_away_owners_get_time_to_renew() {
    let database = ScratchPostgres::start().unwrap();
    let (a, b) = (join(&database, "a").await, join(&database, "b").await);
    let (code, lease) = open_room(&a, 1).await;
    pass(&a).await;
    pass(&a).await;
    b.renew(&node("b"), ["b", "races"]).await.unwrap();
    assert_eq!(b.claim(code).await, Ok(Claim::Wait));
    assert_eq!(a.append(lease, event(3).into()).await, Ok(true));
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn a_restart_shows_even_if_no_renewal_failed() {
    let database = ScratchPostgres::start().unwrap();
    let store = join(&database, "a").await;
    let started =
        async || store.renew(&node("a"), ["a", "races"]).await.map(|it| it.database_started);
    let before = started().await.unwrap();
    assert_eq!(started().await, Ok(before));
    database.stop().and_then(|()| database.resume()).unwrap();
    // The first try may meet the old connection.
    started().await.ok();
    assert!(started().await.unwrap() > before);
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn a_claim_that_races_appends_gets_exactly_those_that_were_acknowledged() {
    let database = ScratchPostgres::start().unwrap();
    let (a, b) = (join(&database, "a").await, join(&database, "b").await);
    a.resign().await.unwrap();
    for round in 0..40 {
        let (code, lease) = open_room(&a, round).await;
        let appending = async {
            let mut acknowledged = String::new();
            for n in 3.. {
                if !a.append(lease, event(n).into()).await.unwrap() {
                    break;
                }
                acknowledged += &event(n).events;
            }
            acknowledged
        };
        let claiming = async {
            tokio::time::sleep(Duration::from_millis(round.into())).await;
            loop {
                if let Claim::Won(stored) = b.claim(code).await.unwrap() {
                    return stored.events;
                }
            }
        };
        let (acknowledged, claimed) = tokio::join!(appending, claiming);
        assert_eq!(claimed, acknowledged);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn a_newer_database_or_one_without_unicode_is_refused() {
    let database = ScratchPostgres::start().unwrap();
    let store = join(&database, "a").await;
    run(&store, "UPDATE version SET migrations = 99").await;
    run(&store, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0").await;
    for (name, cause) in [("postgres", "newer version"), ("latin", "UTF8"), ("none", "not exist")] {
        let mut config: tokio_postgres::Config = database.url().parse().unwrap();
        config.dbname(name);
        let refusal = Postgres::open(config, LEASE).await.err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Opens the store at `url`, and gives a setting of its connection.
async fn setting(url: &str, name: &str) -> String {
    let store = Postgres::open(url.parse().unwrap(), LEASE).await.unwrap();
    store.session.pool.query("SELECT current_setting($1)", &[&name]).await.unwrap()[0].get(0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn hosts_that_are_silent_or_take_no_writes_are_passed_over() {
    let [standby, primary] = [(); 2].map(|()| ScratchPostgres::start().unwrap());
    standby.execute("ALTER ROLE sanpan SET default_transaction_read_only = on").unwrap();
    // The system accepts connections for it, and nobody answers them.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let others = format!("@{},127.0.0.1:{},", silent.local_addr().unwrap(), standby.port());
    let port = setting(&primary.url().replace('@', &others), "port").await;
    assert_eq!(port, primary.port().to_string());
}

#[tokio::test]
#[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
async fn settings_are_made_after_connecting_and_yield_to_the_url() {
    let database = ScratchPostgres::start().unwrap();
    let url = database.url() + "?options=-c%20jit%3Don";
    assert_eq!([setting(&url, "jit").await, setting(&url, "enable_seqscan").await], ["on", "off"]);
    let store = join(&database, "a").await;
    let sql = "SELECT name FROM pg_settings WHERE source = 'client' ORDER BY name";
    let rows = store.session.pool.query(sql, &[]).await.unwrap();
    let at_startup: Vec<&str> = rows.iter().map(|row| row.get(0)).collect();
    // PgBouncer lets these two through.
    assert_eq!(at_startup, ["application_name", "client_encoding"]);
}
