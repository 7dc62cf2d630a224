//! All that the server asks of a database.

mod postgres;
mod ranks;
mod sqlite;
#[cfg(test)]
mod suite;

use std::fmt::Display;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use sanpan_battle::{
    Checkpoint, IdentityHash, Leaderboard, MemberId, PastMatch, RoomCode, RoomGame,
};

pub(crate) use self::postgres::{LEASE, Postgres};
pub(crate) use self::ranks::{RanksRequest, Rated};
pub(crate) use self::sqlite::Sqlite;

const DAY: i64 = 24 * 60 * 60;
/// How long a room that nobody comes back to is kept after its last checkpoint.
pub(crate) const ROOM_LIFE: i64 = DAY;
const HISTORY_LIFE: i64 = 90 * DAY;
/// How many matches a player is shown. Each new result clears away that player's older ones.
const HISTORY_LENGTH: i64 = 50;
/// Sweeps are small, since moves may wait for them.
const ROOMS_PER_SWEEP: i64 = 8;
const RESULTS_PER_SWEEP: i64 = 200;
/// Under load, commits start this far apart. Syncing costs far more CPU than the rows do, and
/// players see their own moves at once in any case.
const COMMIT_INTERVAL: Duration = Duration::from_millis(16);
const JOBS_PER_COMMIT: usize = 2048;
const NEWER_SCHEMA: &str = "a newer version of Sanpan has changed it";

/// An answer to come.
pub(crate) type Reply<T> = Pin<Box<dyn Future<Output = Result<T, Failed>> + Send>>;

/// The database failed, and has logged why. The work may have been done, and may be tried again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Failed;

/// The right to append to a room's log, until someone else claims the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lease {
    pub(crate) room: i64,
    pub(crate) epoch: i64,
}

/// How to reach one of the servers that share a database.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub(crate) address: String,
    /// The secret that it asks of other nodes. It is new at each start.
    pub(crate) key: String,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Claim {
    Won(Stored),
    /// A node whose lease holds has the room.
    Elsewhere(Node),
    /// The room is between owners.
    Wait,
    NoSuchRoom,
}

/// A room as it was stored: JSON that the store does not read.
#[derive(Debug, PartialEq)]
pub(crate) struct Stored {
    pub(crate) lease: Lease,
    pub(crate) checkpoint: String,
    /// The events after the checkpoint, each ending in a newline.
    pub(crate) events: String,
}

/// What a room stores in one step: all of it or none. Storing it twice does no harm, and storing
/// an empty one only checks the lease.
#[derive(Default)]
pub(crate) struct Batch {
    /// The Unix time.
    pub(crate) now: i64,
    /// The new events, each ending in a newline.
    pub(crate) events: String,
    pub(crate) last_event: i64,
    /// The room after those events. It takes the place of the log.
    pub(crate) checkpoint: Option<String>,
    /// The format of that checkpoint.
    pub(crate) format: i64,
    /// The room is kept for `ROOM_LIFE` after this Unix time. A contest is kept longer by setting
    /// it in the future.
    pub(crate) touched: i64,
    pub(crate) results: Vec<Finished>,
    /// Whether the room is over, and its code free.
    pub(crate) closes: bool,
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty() && !self.ends_log()
    }

    fn ends_log(&self) -> bool {
        self.checkpoint.is_some() || self.closes
    }

    /// What to add to the log.
    fn logged(&self) -> Option<&str> {
        (!self.events.is_empty() && !self.ends_log()).then_some(&self.events)
    }
}

/// A match, for the histories of those who played it.
pub(crate) struct Finished {
    pub(crate) first_event: i64,
    pub(crate) summary: String,
    pub(crate) people: Vec<(IdentityHash, MemberId, Option<Rated>)>,
}

/// A request for a place in a quick match.
#[derive(Clone, Copy)]
pub(crate) struct QuickRequest {
    pub(crate) game: RoomGame,
    pub(crate) now: i64,
    /// The code for a new match, if none has room.
    pub(crate) fresh: RoomCode,
    /// A match that turned this player away, and is to be offered no more.
    pub(crate) refused_by: Option<RoomCode>,
}

/// Gives out the places in a quick match. The same SQL works in both databases.
const GATHER: &str = "
    INSERT INTO quick AS quick VALUES ($1, $2, 1, $3)
    ON CONFLICT (version) DO UPDATE SET (code, sent, opened) = (
        SELECT CASE WHEN open THEN quick.code ELSE $2 END,
               CASE WHEN open THEN quick.sent + 1 ELSE 1 END,
               CASE WHEN open THEN quick.opened ELSE $3 END
        FROM (SELECT quick.code <> $4 AND quick.sent < $5 AND quick.opened >= $3 - $6 AS open) AS it)
    RETURNING code";

impl QuickRequest {
    /// The parameters of [`GATHER`].
    fn parameters(self) -> (i64, String, i64, String, i64, i64) {
        let refused_by = self.refused_by.map(|code| code.to_string()).unwrap_or_default();
        let seats = sanpan_battle::QUICK_SEATS;
        let wait = sanpan_battle::QUICK_WAIT.secs();
        // Each game has a queue, whose key is in the column `quick.version`. The key for battles is
        // 1, as in release 0.1.0.
        let queue = self.game as i64 + 1;
        (queue, self.fresh.to_string(), self.now, refused_by, seats as i64, wait as i64)
    }

    fn read_answer(self, code: &str) -> RoomCode {
        code.parse().unwrap_or(self.fresh)
    }
}

/// The column `rooms.version`. A room of a later format is left to the servers that can read it.
const FORMAT: i64 = Checkpoint::FORMAT as i64;

pub(crate) trait Store: Send + Sync {
    /// Opens a room, unless its code is taken.
    fn create(&self, code: RoomCode, now: i64) -> Reply<Option<Lease>>;
    /// Takes over an open room if it may, which ends every earlier lease on it.
    fn claim(&self, code: RoomCode) -> Reply<Claim>;
    /// Stores `batch` durably, or says `false` if the lease has ended.
    fn append(&self, lease: Lease, batch: Arc<Batch>) -> Reply<bool>;
    /// The code of the quick match to go to. Whoever gets there first opens the room.
    fn gather(&self, request: QuickRequest) -> Reply<RoomCode>;
    /// A player's latest matches, newest first.
    fn history(&self, player: IdentityHash) -> Reply<Vec<PastMatch>>;
    fn ranks(&self, request: RanksRequest) -> Reply<Leaderboard>;

    /// Removes a player's history and ratings, and their name from the histories of others.
    fn forget(&self, player: IdentityHash) -> Reply<()>;

    /// Clears away some of what is old at `now`, and says whether there may be more.
    fn sweep(&self, now: i64) -> Reply<bool>;
    /// Whether the last attempt to write worked.
    fn is_healthy(&self) -> bool;
}

/// Whether a database works. Only changes are logged, since a failing one fails very often.
#[derive(Default)]
struct Health {
    is_failing: AtomicBool,
}

impl Health {
    fn is_good(&self) -> bool {
        !self.is_failing.load(Relaxed)
    }

    fn succeed(&self) {
        if self.is_failing.swap(false, Relaxed) {
            tracing::info!("the database works again");
        }
    }

    fn fail(&self, error: &dyn Display) -> Failed {
        if !self.is_failing.swap(true, Relaxed) {
            tracing::error!(%error, "the database failed; nothing is acknowledged until it works");
        }
        Failed
    }
}

/// A row of the history. A match that this version cannot read is left out.
fn past_match(ended: i64, member: i64, summary: &str) -> Option<PastMatch> {
    let summary = serde_json::from_str(summary).ok()?;
    Some(PastMatch { ended: Some(ended as u64), you: MemberId(member as u32), summary })
}

pub(crate) fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}
