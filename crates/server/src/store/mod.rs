//! All that the server asks of a database.

mod queries;
mod sqlite;

use std::pin::Pin;
use std::sync::Arc;
use std::time::SystemTime;

use sanpan_battle::{Identity, MemberId, PastMatch, RoomCode};

pub(crate) use self::sqlite::Sqlite;

/// An answer to come. The work is under way whether or not this is awaited.
pub(crate) type Reply<T> = Pin<Box<dyn Future<Output = Result<T, Failed>> + Send>>;

/// The database failed, and has logged why. The work may be tried again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Failed;

/// The right to append to a room's log, until someone else claims the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lease {
    pub(crate) room: i64,
    pub(crate) epoch: i64,
}

/// A room as it was stored: JSON that the store does not read.
#[derive(Debug, PartialEq)]
pub(crate) struct Stored {
    pub(crate) lease: Lease,
    pub(crate) checkpoint: String,
    /// The events after the checkpoint.
    pub(crate) events: Vec<String>,
}

/// What a room stores in one step: all of it or none. Storing it twice does no harm.
#[derive(Default)]
pub(crate) struct Batch {
    /// The Unix time.
    pub(crate) now: u64,
    pub(crate) events: Vec<(u64, String)>,
    /// The room, and the number of the last event that it includes.
    pub(crate) checkpoint: Option<(u64, String)>,
    pub(crate) results: Vec<Finished>,
    /// Whether the room is over, and its code free.
    pub(crate) closes: bool,
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty() && self.checkpoint.is_none() && !self.closes
    }
}

/// A match, for the histories of those who played it.
pub(crate) struct Finished {
    pub(crate) first_event: u64,
    pub(crate) summary: String,
    pub(crate) people: Vec<(Identity, MemberId)>,
}

pub(crate) trait Store: Send + Sync {
    /// Opens a room, unless its code is taken.
    fn create(&self, code: RoomCode, now: u64) -> Reply<Option<Lease>>;
    /// Takes over an open room, which ends every earlier lease on it.
    fn claim(&self, code: RoomCode) -> Reply<Option<Stored>>;
    /// Stores `batch` durably, or says `false` if the lease has ended.
    fn append(&self, lease: Lease, batch: Arc<Batch>) -> Reply<bool>;
    /// A player's latest matches, newest first.
    fn history(&self, player: Identity) -> Reply<Vec<PastMatch>>;
    /// Clears away some of what is old at `now`, and says whether there may be more.
    fn sweep(&self, now: u64) -> Reply<bool>;
    /// Whether the last attempt to write worked.
    fn is_healthy(&self) -> bool;
}

pub(crate) fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use sanpan_battle::{Mode, Summary};
    use sanpan_grid::Millis;

    use super::*;

    const DAY: u64 = 24 * 60 * 60;
    const PLAYER: Identity = Identity::from_bytes([1; 16]);

    fn batch(events: &[u64], checkpoint: Option<u64>) -> Batch {
        let events = events.iter().map(|&n| (n, format!("event {n}"))).collect();
        Batch {
            events,
            checkpoint: checkpoint.map(|n| (n, format!("room {n}"))),
            ..Batch::default()
        }
    }

    async fn with_room() -> (tempfile::TempDir, Sqlite, RoomCode, Lease) {
        let folder = tempfile::tempdir().unwrap();
        let (store, code) =
            (Sqlite::open(&folder.path().join("db")).unwrap(), RoomCode::from_bits(1));
        let lease = store.create(code, 0).await.unwrap().unwrap();
        assert_eq!(store.append(lease, batch(&[1, 2], Some(2)).into()).await, Ok(true));
        (folder, store, code, lease)
    }

    #[tokio::test]
    async fn a_new_owner_gets_the_log_and_the_old_one_can_add_nothing() {
        let (_folder, store, code, old) = with_room().await;
        for _ in 0..2 {
            assert_eq!(store.append(old, batch(&[3], None).into()).await, Ok(true));
        }
        let stored = store.claim(code).await.unwrap().unwrap();
        assert_eq!((&*stored.checkpoint, &stored.events[..]), ("room 2", &["event 3".into()][..]));
        assert_eq!(store.append(old, batch(&[4], Some(4)).into()).await, Ok(false));
        assert_eq!(store.claim(code).await.unwrap().unwrap().events, stored.events);
    }

    #[tokio::test]
    async fn a_code_is_taken_until_its_room_closes() {
        let (_folder, store, code, lease) = with_room().await;
        assert_eq!(store.create(code, 0).await, Ok(None));
        store.append(lease, Batch { closes: true, ..Batch::default() }.into()).await.unwrap();
        assert_eq!(store.claim(code).await, Ok(None));
        assert_ne!(store.create(code, 0).await.unwrap().unwrap().room, lease.room);
    }

    #[tokio::test]
    async fn rooms_are_kept_for_a_day_and_histories_for_ninety() {
        let (folder, store, code, lease) = with_room().await;
        let summary = Summary { mode: Mode::Coop, duration: Millis(1), standings: Vec::new() };
        let summary = serde_json::to_string(&summary).unwrap();
        let results =
            vec![Finished { first_event: 1, summary, people: vec![(PLAYER, MemberId(1))] }];
        store.append(lease, Batch { results, ..batch(&[3], None) }.into()).await.unwrap();

        for (now, rooms, matches) in [(DAY, true, 1), (DAY + 1, false, 1), (90 * DAY + 1, false, 0)]
        {
            store.sweep(now).await.unwrap();
            assert_eq!(store.claim(code).await.unwrap().is_some(), rooms);
            assert_eq!(store.history(PLAYER).await.unwrap().len(), matches);
        }
        let file = rusqlite::Connection::open(folder.path().join("db")).unwrap();
        assert_eq!(file.query_row("SELECT count(*) FROM events", [], |row| row.get(0)), Ok(0));
    }

    #[test]
    fn a_newer_or_foreign_database_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (newer, foreign) = (folder.path().join("newer"), folder.path().join("foreign"));
        drop(Sqlite::open(&newer).unwrap());
        rusqlite::Connection::open(&newer)
            .unwrap()
            .pragma_update(None, "user_version", 99)
            .unwrap();
        assert!(Sqlite::open(&newer).err().unwrap().contains("newer version"));
        rusqlite::Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
        assert!(Sqlite::open(&foreign).err().unwrap().contains("another program"));
    }
}
