//! SQLite on a thread of its own. Whatever arrives during one commit shares the next, so the cost of
//! waiting for the disk is divided among all rooms.

mod queries;

use std::error::Error;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use sanpan_battle::{IdentityHash, Leaderboard, PastMatch, RoomCode};
use tokio::sync::oneshot;

use super::{
    Batch, COMMIT_INTERVAL, Claim, Failed, Health, JOBS_PER_COMMIT, Lease, NEWER_SCHEMA,
    QuickRequest, RanksRequest, Reply, Store,
};

/// `PRAGMA user_version` counts how many of these a file has had.
const MIGRATIONS: [&str; 2] = [
    include_str!("../../../migrations/sqlite/1-rooms.sql"),
    include_str!("../../../migrations/sqlite/2-ranks.sql"),
];
/// Marks a file as Sanpan's: "SANP".
const APPLICATION_ID: i32 = 0x5341_4E50;
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
/// How often a failed database is tried while nothing needs it.
const PROBE_INTERVAL: Duration = Duration::from_secs(1);

/// Does some work, and gives back the means to report it once it is committed. Dropping either
/// reports failure.
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;

pub(crate) struct Sqlite {
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    health: Arc<Health>,
}

impl Sqlite {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        let db = connect(path).map_err(|error| error.to_string())?;
        let (jobs, queue) = mpsc::channel();
        let health = Arc::<Health>::default();
        let shared = Arc::clone(&health);
        let thread = std::thread::Builder::new().name("sanpan-sqlite".into());
        let thread = thread.spawn(move || write(db, &queue, &shared)).map_err(|e| e.to_string())?;
        Ok(Self { writer: Some((jobs, thread)), health })
    }

    fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let (answer, reply) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let value = work(db)?;
            Ok(Box::new(move || drop(answer.send(value))))
        });
        if let Some((jobs, _)) = &self.writer {
            jobs.send(job).ok();
        }
        Box::pin(async { reply.await.or(Err(Failed)) })
    }
}

fn connect(path: &Path) -> Result<Connection, Box<dyn Error>> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
                "a file stands where its path needs a folder".into()
            }
            _ => format!("its folder cannot be made: {error}"),
        })?;
    }
    let mut db = Connection::open(path)?;
    let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |sql| migration.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err("it belongs to another program".into());
    }
    let due = MIGRATIONS.get(number("PRAGMA user_version")? as usize..);
    for sql in due.ok_or(NEWER_SCHEMA)? {
        migration.execute_batch(sql)?;
    }
    migration.pragma_update(None, "application_id", APPLICATION_ID)?;
    mark_version(&migration)?;
    migration.commit()?;
    // FULL waits for the disk at each commit, so that not even a power cut loses a move. On macOS
    // only `fullfsync` makes the disk empty its own cache.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

fn mark_version(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "user_version", MIGRATIONS.len() as i32)
}

fn write(mut db: Connection, queue: &Receiver<Job>, health: &Health) {
    loop {
        let was_healthy = health.is_good();
        let first = match queue.recv_timeout(PROBE_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) if was_healthy => continue,
            first => first.ok(),
        };
        let jobs = first.into_iter().chain(queue.try_iter()).take(JOBS_PER_COMMIT).collect();
        let started = Instant::now();
        match commit(&mut db, jobs, !was_healthy) {
            Ok(reports) => {
                health.succeed();
                for report in reports {
                    report();
                }
            }
            Err(error) => _ = health.fail(&error),
        }
        std::thread::sleep(COMMIT_INTERVAL.saturating_sub(started.elapsed()));
    }
}

fn commit(
    db: &mut Connection,
    jobs: Vec<Job>,
    must_write: bool,
) -> rusqlite::Result<Vec<Box<dyn FnOnce()>>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if must_write {
        // Reading works on a full disk, so only a write shows that the trouble is over.
        mark_version(&transaction)?;
    }
    let reports = jobs.into_iter().map(|job| job(&transaction)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(reports)
}

impl Store for Sqlite {
    fn create(&self, code: RoomCode, now: i64) -> Reply<Option<Lease>> {
        self.submit(move |db| queries::create(db, code, now))
    }

    fn claim(&self, code: RoomCode) -> Reply<Claim> {
        self.submit(move |db| queries::claim(db, code))
    }

    fn append(&self, lease: Lease, batch: Arc<Batch>) -> Reply<bool> {
        self.submit(move |db| queries::append(db, lease, &batch))
    }

    fn gather(&self, request: QuickRequest) -> Reply<RoomCode> {
        self.submit(move |db| queries::gather(db, request))
    }

    fn history(&self, player: IdentityHash) -> Reply<Vec<PastMatch>> {
        self.submit(move |db| queries::history(db, player))
    }

    fn ranks(&self, request: RanksRequest) -> Reply<Leaderboard> {
        self.submit(move |db| queries::ranks(db, request))
    }

    fn forget(&self, player: IdentityHash) -> Reply<()> {
        self.submit(move |db| queries::forget(db, player))
    }

    fn sweep(&self, now: i64) -> Reply<bool> {
        self.submit(move |db| queries::sweep(db, now))
    }

    fn is_healthy(&self) -> bool {
        self.health.is_good()
    }
}

impl Drop for Sqlite {
    /// Waits until the file is closed.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_disk_on_every_system() {
        let folder = tempfile::tempdir().unwrap();
        let db = connect(&folder.path().join("db")).unwrap();
        let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync"].map(pragma), [2, 1]);
    }

    #[test]
    fn a_newer_foreign_or_misplaced_database_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (newer, foreign) = (folder.path().join("newer"), folder.path().join("foreign"));
        drop(Sqlite::open(&newer).unwrap());
        Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
        assert!(Sqlite::open(&newer).err().unwrap().contains("newer version"));
        assert!(Sqlite::open(&newer.join("db")).err().unwrap().contains("a file stands"));
        Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
        assert!(Sqlite::open(&foreign).err().unwrap().contains("another program"));
    }
}
