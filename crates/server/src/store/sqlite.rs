//! SQLite on a thread of its own. Whatever arrives during one commit shares the next, so the cost of
//! waiting for the disk is divided among all rooms.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use sanpan_battle::{Identity, PastMatch, RoomCode};
use tokio::sync::oneshot;

use super::{Batch, Failed, Lease, Reply, Store, Stored, queries};

/// `PRAGMA user_version` counts how many of these a file has had.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1-rooms.sql")];
/// Marks a file as Sanpan's: "SANP".
const APPLICATION_ID: i32 = 0x5341_4E50;
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
/// How often a failed database is tried while nothing needs it.
const PROBE_INTERVAL: Duration = Duration::from_secs(1);
/// Under load, commits start this far apart. Syncing costs far more CPU than the rows do, and
/// players see their own moves at once in any case.
const COMMIT_INTERVAL: Duration = Duration::from_millis(12);
const JOBS_PER_COMMIT: usize = 2048;

/// Does some work, and gives back the means to report it once it is committed. Dropping either
/// reports failure.
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;

pub(crate) struct Sqlite {
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    healthy: Arc<AtomicBool>,
}

impl Sqlite {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        let db = connect(path).map_err(|error| error.to_string())?;
        let ((jobs, queue), healthy) = (mpsc::channel(), Arc::new(AtomicBool::new(true)));
        let health = Arc::clone(&healthy);
        let thread = std::thread::Builder::new().name("sanpan-sqlite".into());
        let thread = thread.spawn(move || write(db, &queue, &health)).map_err(|e| e.to_string())?;
        Ok(Self { writer: Some((jobs, thread)), healthy })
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
        std::fs::create_dir_all(folder)?;
    }
    let mut db = Connection::open(path)?;
    let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |sql| migration.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err("it belongs to another program".into());
    }
    let due = MIGRATIONS.get(number("PRAGMA user_version")? as usize..);
    for sql in due.ok_or("a newer version of Sanpan has changed it")? {
        migration.execute_batch(sql)?;
    }
    migration.pragma_update(None, "application_id", APPLICATION_ID)?;
    mark_version(&migration)?;
    migration.commit()?;
    // FULL waits for the disk at each commit, so that not even a power cut loses a move.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

fn mark_version(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "user_version", MIGRATIONS.len() as i32)
}

fn write(mut db: Connection, queue: &Receiver<Job>, healthy: &AtomicBool) {
    loop {
        let was_healthy = healthy.load(Relaxed);
        let first = match queue.recv_timeout(PROBE_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) if was_healthy => continue,
            first => first.ok(),
        };
        let jobs = first.into_iter().chain(queue.try_iter()).take(JOBS_PER_COMMIT).collect();
        let started = Instant::now();
        let result = commit(&mut db, jobs, !was_healthy);
        healthy.store(result.is_ok(), Relaxed);
        match result {
            Ok(reports) => {
                if !was_healthy {
                    tracing::info!("the database works again");
                }
                for report in reports {
                    report();
                }
            }
            Err(error) if was_healthy => {
                tracing::error!(%error, "the database failed; nothing is acknowledged until it works");
            }
            Err(_) => {}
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
    fn create(&self, code: RoomCode, now: u64) -> Reply<Option<Lease>> {
        self.submit(move |db| queries::create(db, code, now))
    }

    fn claim(&self, code: RoomCode) -> Reply<Option<Stored>> {
        self.submit(move |db| queries::claim(db, code))
    }

    fn append(&self, lease: Lease, batch: Arc<Batch>) -> Reply<bool> {
        self.submit(move |db| queries::append(db, lease, &batch))
    }

    fn history(&self, player: Identity) -> Reply<Vec<PastMatch>> {
        self.submit(move |db| queries::history(db, player))
    }

    fn sweep(&self, now: u64) -> Reply<bool> {
        self.submit(move |db| queries::sweep(db, now))
    }

    fn is_healthy(&self) -> bool {
        self.healthy.load(Relaxed)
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
