//! What every store must do. Each test runs against SQLite and against PostgreSQL.

use sanpan_battle::{Mode, QUICK_SEATS, Rating, Summary, Who};
use sanpan_grid::Millis;
use sanpan_scratch_postgres::ScratchPostgres;

use super::*;

const PLAYER: IdentityHash = IdentityHash::from_bytes([1; 16]);

macro_rules! for_both_stores {
    ($($test:ident)*) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(&super::Sqlite::open(&folder.path().join("db")).unwrap()).await;
            })*
        }

        mod on_postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL; `cargo xtask e2e` runs it"]
            async fn $test() {
                let database = super::ScratchPostgres::start().unwrap();
                let config = database.url().parse().unwrap();
                super::$test(&super::Postgres::open(config, super::LEASE).await.unwrap()).await;
            })*
        }
    };
}

for_both_stores! {
    a_new_owner_gets_the_log_and_the_old_one_can_add_nothing
    a_checkpoint_takes_the_place_of_the_log
    sweeping_spares_what_an_open_room_needs
    appends_that_share_a_commit_are_judged_one_by_one
    a_code_is_taken_until_its_room_closes
    a_history_has_the_latest_fifty_matches_once_each
    matches_too_old_to_be_shown_are_not_kept
    rooms_are_kept_for_a_day_and_histories_for_ninety
    a_quick_match_is_offered_until_it_is_full_late_or_closed
    each_game_has_a_queue_of_its_own
    a_result_counts_once_and_its_rating_outlives_the_history
    the_leaderboard_has_the_best_hundred_who_have_a_title
    a_player_who_is_forgotten_leaves_no_name_and_no_result
}

pub(super) fn event(n: i64) -> Batch {
    Batch { events: format!("事件 '{n}'\n"), last_event: n, ..Batch::default() }
}

fn checkpoint(n: i64) -> Batch {
    Batch { checkpoint: Some(format!("room {n}")), ..event(n) }
}

/// A checkpoint that ends a match of `n` milliseconds, at the time `n`.
fn result(n: i64) -> Batch {
    let summary = Summary { mode: Mode::Coop, duration: Millis(n as u64), standings: Vec::new() };
    let (summary, people) =
        (serde_json::to_string(&summary).unwrap(), vec![(PLAYER, MemberId(7), None)]);
    Batch {
        now: n,
        touched: n,
        results: vec![Finished { first_event: n, summary, people }],
        ..checkpoint(n)
    }
}

async fn append(store: &dyn Store, lease: Lease, batch: Batch) -> bool {
    store.append(lease, batch.into()).await.unwrap()
}

/// A room with a checkpoint at event 2.
pub(super) async fn open_room(store: &dyn Store, number: u32) -> (RoomCode, Lease) {
    let code = RoomCode::from_bits(number);
    let lease = store.create(code, 0).await.unwrap().unwrap();
    assert!(append(store, lease, checkpoint(2)).await);
    (code, lease)
}

pub(super) async fn win(store: &dyn Store, code: RoomCode) -> Stored {
    match store.claim(code).await.unwrap() {
        Claim::Won(stored) => stored,
        other => panic!("{other:?}"),
    }
}

async fn a_new_owner_gets_the_log_and_the_old_one_can_add_nothing(store: &dyn Store) {
    let (code, old) = open_room(store, 1).await;
    for n in [3, 3, 10] {
        assert!(append(store, old, event(n)).await);
    }
    let stored = win(store, code).await;
    assert_eq!((&*stored.checkpoint, &*stored.events), ("room 2", "事件 '3'\n事件 '10'\n"));

    let closing = Batch { closes: true, ..Batch::default() };
    for late in [Batch::default(), event(11), result(11), closing] {
        assert!(!append(store, old, late).await);
    }
    assert!(append(store, stored.lease, Batch::default()).await);
    let again = win(store, code).await;
    assert_eq!((again.checkpoint, again.events), (stored.checkpoint, stored.events));
    assert_eq!(store.history(PLAYER).await, Ok(Vec::new()));
}

async fn a_checkpoint_takes_the_place_of_the_log(store: &dyn Store) {
    let (code, lease) = open_room(store, 1).await;
    for batch in [event(3), checkpoint(4), event(5)] {
        assert!(append(store, lease, batch).await);
    }
    let stored = win(store, code).await;
    assert_eq!((&*stored.checkpoint, stored.events), ("room 4", event(5).events));
}

async fn sweeping_spares_what_an_open_room_needs(store: &dyn Store) {
    let (code, lease) = open_room(store, 1).await;
    for (step, from) in [3, 700].into_iter().enumerate() {
        let appends = (from..from + 690).map(|n| store.append(lease, event(n).into()));
        futures_util::future::try_join_all(appends.collect::<Vec<_>>()).await.unwrap();
        if step == 0 {
            store.sweep(DAY).await.unwrap();
            assert!(append(store, lease, checkpoint(699)).await);
        }
    }
    while store.sweep(DAY).await.unwrap() {}
    let expected: String = (700..1390).map(|n| event(n).events).collect();
    assert_eq!(win(store, code).await.events, expected);
}

async fn appends_that_share_a_commit_are_judged_one_by_one(store: &dyn Store) {
    let [(first, stale), (second, other)] = [open_room(store, 1).await, open_room(store, 2).await];
    let lease = win(store, first).await.lease;
    let replies = [(stale, result(9)), (lease, event(3)), (stale, event(4)), (other, result(5))]
        .map(|(lease, batch)| store.append(lease, batch.into()));
    let verdicts = futures_util::future::try_join_all(replies).await.unwrap();
    assert_eq!(verdicts, [false, true, false, true]);
    assert_eq!(win(store, first).await.events, event(3).events);
    assert_eq!(win(store, second).await.checkpoint, "room 5");
    let [only] = &store.history(PLAYER).await.unwrap()[..] else { panic!("one match") };
    assert_eq!((only.ended, only.you), (Some(5), MemberId(7)));
}

async fn a_code_is_taken_until_its_room_closes(store: &dyn Store) {
    let (code, lease) = open_room(store, 1).await;
    assert_eq!(store.create(code, 0).await, Ok(None));
    assert!(append(store, lease, Batch { closes: true, ..result(3) }).await);
    assert_eq!(store.claim(code).await, Ok(Claim::NoSuchRoom));
    assert_eq!(store.history(PLAYER).await.unwrap().len(), 1);
    assert_ne!(open_room(store, 1).await.1.room, lease.room);
}

async fn a_history_has_the_latest_fifty_matches_once_each(store: &dyn Store) {
    let (_, lease) = open_room(store, 1).await;
    for n in (3..60).chain([59]) {
        assert!(append(store, lease, result(n)).await);
    }
    let history = store.history(PLAYER).await.unwrap();
    assert!(history.iter().map(|past| past.summary.duration.0).eq((10..60).rev()));
    assert_eq!(store.history(IdentityHash::from_bytes([2; 16])).await, Ok(Vec::new()));
}

async fn matches_too_old_to_be_shown_are_not_kept(store: &dyn Store) {
    let (_, lease) = open_room(store, 1).await;
    let appends = (3..300).map(|n| store.append(lease, result(n).into()));
    futures_util::future::try_join_all(appends.collect::<Vec<_>>()).await.unwrap();
    assert!(append(store, lease, result(300)).await);
    assert_eq!(store.history(PLAYER).await.unwrap().len(), 50);
    // Had the oldest been kept, the first sweep would take those and leave the latest.
    assert_eq!(store.sweep(100 * DAY).await, Ok(true));
    assert_eq!(store.history(PLAYER).await, Ok(Vec::new()));
    assert_eq!(store.sweep(100 * DAY).await, Ok(false));
}

async fn rooms_are_kept_for_a_day_and_histories_for_ninety(store: &dyn Store) {
    let (code, lease) = open_room(store, 1).await;
    assert!(append(store, lease, result(3)).await);
    for (age, is_kept, matches) in [(DAY, true, 1), (DAY + 1, false, 1), (90 * DAY + 1, false, 0)] {
        assert_eq!(store.sweep(3 + age).await, Ok(false));
        assert_eq!(store.claim(code).await != Ok(Claim::NoSuchRoom), is_kept);
        assert_eq!(store.history(PLAYER).await.unwrap().len(), matches);
    }
}

async fn a_quick_match_is_offered_until_it_is_full_late_or_closed(store: &dyn Store) {
    let seek = async |fresh, now, refused_by: Option<u32>| {
        let (fresh, refused_by) = (RoomCode::from_bits(fresh), refused_by.map(RoomCode::from_bits));
        store.gather(QuickRequest { game: RoomGame::Link, now, fresh, refused_by }).await.unwrap()
    };
    for fresh in 1..=QUICK_SEATS as u32 {
        assert_eq!(seek(fresh, 0, None).await, RoomCode::from_bits(1));
    }
    for (fresh, now, refused_by, sent_to) in [
        (10, 0, None, 10),
        (11, 12, None, 10),
        (12, 13, None, 12),
        (13, 13, Some(12), 13),
        (14, 13, Some(12), 13),
    ] {
        assert_eq!(seek(fresh, now, refused_by).await, RoomCode::from_bits(sent_to));
    }
}

async fn each_game_has_a_queue_of_its_own(store: &dyn Store) {
    for (fresh, sent_to) in [(0, 0), (10, 0)] {
        for (&game, number) in RoomGame::ALL.iter().zip(1..) {
            let fresh = RoomCode::from_bits(fresh + number);
            let code = store.gather(QuickRequest { game, now: 0, fresh, refused_by: None }).await;
            assert_eq!(code, Ok(RoomCode::from_bits(sent_to + number)));
        }
    }
}

fn player(number: u8) -> IdentityHash {
    IdentityHash::from_bytes([number; 16])
}

/// Match `n`, at the time `n`, in which each of these players won or lost so many points.
fn rated(n: i64, gains: &[(u8, i32)]) -> Batch {
    let line = |&(number, gain): &(u8, i32)| {
        let after = Rating::new(1000 + gain, 200, 1, (gain > 0).into());
        serde_json::json!({
            "member": number, "who": {"person": format!("\"玩家\" {number}")}, "team": 0, "rank": 1,
            "verdict": "won", "tiles_left": 0, "pairs": 0, "best_combo": 0, "out": null,
            "rating": {"before": Rating::default(), "after": after},
        })
    };
    let standings: Vec<_> = gains.iter().map(line).collect();
    let json = serde_json::json!({"mode": "free-for-all", "duration": n, "standings": standings});
    let summary = serde_json::from_value(json.clone()).unwrap();
    let person = |&(number, _): &(u8, i32)| {
        let member = MemberId(number.into());
        (player(number), member, Rated::of(&summary, member))
    };
    let people = gains.iter().map(person).collect();
    let results = vec![Finished { first_event: n, summary: json.to_string(), people }];
    Batch { now: n, touched: n, results, ..checkpoint(n) }
}

async fn ranks(store: &dyn Store, number: u8) -> Leaderboard {
    let request =
        RanksRequest { player: player(number), game: RoomGame::Link, length: Leaderboard::LENGTH };
    store.ranks(request).await.unwrap()
}

async fn a_result_counts_once_and_its_rating_outlives_the_history(store: &dyn Store) {
    let (code, lease) = open_room(store, 1).await;
    let (_, other_room) = open_room(store, 2).await;
    // A retry, and another of the player's matches, share a commit with the first attempt.
    let appends = [(lease, 30), (lease, 30), (other_room, -10)];
    let appends = appends.map(|(lease, gain)| store.append(lease, rated(3, &[(1, gain)]).into()));
    assert_eq!(futures_util::future::join_all(appends).await, [Ok(true); 3]);
    // A new owner ends the same match again, at a later time.
    let lease = win(store, code).await.lease;
    assert!(append(store, lease, Batch { now: 9, ..rated(3, &[(1, 30)]) }).await);
    assert_eq!(ranks(store, 1).await.own, Some(Rating::new(1020, 200, 2, 1)));
    assert_eq!(store.history(player(1)).await.unwrap().len(), 2);

    while store.sweep(HISTORY_LIFE + 100).await.unwrap() {}
    assert_eq!(store.history(player(1)).await, Ok(Vec::new()));
    assert_eq!(ranks(store, 1).await.own, Some(Rating::new(1020, 200, 2, 1)));
    let elsewhere = RanksRequest { player: player(1), game: RoomGame::Mines, length: 1 };
    assert_eq!(store.ranks(elsewhere).await.unwrap().own, None);
}

async fn the_leaderboard_has_the_best_hundred_who_have_a_title(store: &dyn Store) {
    let (_, lease) = open_room(store, 1).await;
    let regulars: Vec<_> = (1..=110).map(|number| (number, number.into())).collect();
    for n in 3..6 {
        assert!(append(store, lease, rated(n, &regulars)).await);
    }
    assert!(append(store, lease, rated(6, &[(200, 900)])).await);
    let board = ranks(store, 109).await;
    let points: Vec<_> = board.top.iter().map(|leader| leader.rating.points).collect();
    assert_eq!(points, (11..=110).rev().map(|gain| 1000 + 3 * gain).collect::<Vec<_>>());
    let own: Vec<_> = board.top.iter().filter(|it| it.you).map(|it| it.name.as_str()).collect();
    assert_eq!(own, ["\"玩家\" 109"]);
    assert_eq!(ranks(store, 200).await.own.map(|own| own.points), Some(1900));
}

async fn a_player_who_is_forgotten_leaves_no_name_and_no_result(store: &dyn Store) {
    let (_, lease) = open_room(store, 1).await;
    assert!(append(store, lease, rated(3, &[(2, 5), (1, -5)])).await);
    // By now that match has left the player's own history.
    for n in 4..6 + HISTORY_LENGTH {
        assert!(append(store, lease, rated(n, &[(1, 1)])).await);
    }
    assert_eq!(ranks(store, 2).await.top.len(), 1);
    assert_eq!(store.forget(player(1)).await, Ok(()));
    assert_eq!((ranks(store, 1).await.own, store.history(player(1)).await), (None, Ok(Vec::new())));
    let rival = ranks(store, 2).await;
    assert!(rival.top.is_empty() && rival.own.is_some());
    let [past] = &store.history(player(2)).await.unwrap()[..] else { panic!("not one match") };
    let names: Vec<_> = past.summary.standings.iter().map(|line| line.who.clone()).collect();
    assert_eq!(names, ["\"玩家\" 2", "?"].map(|name| Who::Person(name.parse().unwrap())));
}
