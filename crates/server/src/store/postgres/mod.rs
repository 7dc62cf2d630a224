//! PostgreSQL, which several nodes share.
//!
//! A node holds one lease for all its rooms, and renews it. Leases only decide when a room may be
//! taken over. What keeps the log safe is the epoch, which needs no clock.

mod batcher;
mod connect;
mod pool;
mod queries;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sanpan_battle::{IdentityHash, Leaderboard, PastMatch, RoomCode};

use self::batcher::Batcher;
use self::pool::{Pool, Session};
use self::queries::{Append, Create, Forget};
use super::{Batch, Claim, Failed, Lease, Node, QuickRequest, RanksRequest, Reply, Store};

/// How long a silent node keeps its rooms.
pub(crate) const LEASE: Duration = Duration::from_secs(3);

pub(crate) struct Postgres {
    session: Arc<Session>,
    creates: Batcher<Create>,
    claims: Batcher<RoomCode>,
    appends: Batcher<Append>,
    quick_requests: Batcher<QuickRequest>,
    histories: Batcher<IdentityHash>,
    ranks: Batcher<RanksRequest>,
    forgettings: Batcher<Forget>,
}

/// What a node learns by renewing its lease.
pub(crate) struct Renewal {
    /// Whether the lease had run out, so that others may have taken its rooms.
    pub(crate) had_lapsed: bool,
    /// When the database's server started. It changes with a fail-over, however quick.
    pub(crate) database_started: SystemTime,
    /// The listings that each other node gave with its own renewal.
    pub(crate) listings: Vec<String>,
}

impl Postgres {
    pub(crate) async fn open(
        config: tokio_postgres::Config,
        lease: Duration,
    ) -> Result<Self, String> {
        let id = (getrandom::u64().map_err(|error| error.to_string())? >> 1) as i64;
        let pool = Pool::open(config).await?;
        let session = Arc::new(Session { pool, id, lease_seconds: lease.as_secs_f64() });
        Ok(Self {
            creates: Batcher::start(&session),
            claims: Batcher::start(&session),
            appends: Batcher::start(&session),
            quick_requests: Batcher::start(&session),
            histories: Batcher::start(&session),
            ranks: Batcher::start(&session),
            forgettings: Batcher::start(&session),
            session,
        })
    }

    /// Renews the lease, and publishes this node's battles and races.
    pub(crate) async fn renew(
        &self,
        node: &Node,
        [battles, races]: [&str; 2],
    ) -> Result<Renewal, Failed> {
        let sql = "
            WITH renewed AS (
                INSERT INTO nodes VALUES ($1, $2, $3, now(), now() + make_interval(secs => $4), $5, $6)
                ON CONFLICT (id) DO UPDATE SET
                    since = CASE WHEN nodes.expires > now() THEN nodes.since ELSE now() END,
                    expires = excluded.expires,
                    listings = excluded.listings,
                    race_listings = excluded.race_listings
                RETURNING since = now() AS had_lapsed)
            SELECT had_lapsed, pg_postmaster_start_time(),
                ARRAY(SELECT unnest(ARRAY[listings, race_listings]) FROM nodes
                    WHERE id <> $1 AND expires > now())
            FROM renewed";
        let Session { pool, id, lease_seconds } = &*self.session;
        let rows = pool
            .query(sql, &[id, &node.address, &node.key, lease_seconds, &battles, &races])
            .await?;
        pool.health.succeed();
        let row = rows.first().ok_or(Failed)?;
        Ok(Renewal { had_lapsed: row.get(0), database_started: row.get(1), listings: row.get(2) })
    }

    /// Gives up the lease, so that this node's rooms can be claimed at once.
    pub(crate) async fn resign(&self) -> Result<(), Failed> {
        let Session { pool, id, .. } = &*self.session;
        pool.query("DELETE FROM nodes WHERE id = $1", &[id]).await.map(drop)
    }
}

impl Store for Postgres {
    fn create(&self, code: RoomCode, now: i64) -> Reply<Option<Lease>> {
        self.creates.submit(Create { code, now })
    }

    fn claim(&self, code: RoomCode) -> Reply<Claim> {
        self.claims.submit(code)
    }

    fn append(&self, lease: Lease, batch: Arc<Batch>) -> Reply<bool> {
        self.appends.submit(Append { lease, batch })
    }

    fn gather(&self, request: QuickRequest) -> Reply<RoomCode> {
        self.quick_requests.submit(request)
    }

    fn history(&self, player: IdentityHash) -> Reply<Vec<PastMatch>> {
        self.histories.submit(player)
    }

    fn ranks(&self, request: RanksRequest) -> Reply<Leaderboard> {
        self.ranks.submit(request)
    }

    fn forget(&self, player: IdentityHash) -> Reply<()> {
        self.forgettings.submit(Forget(player))
    }

    fn sweep(&self, now: i64) -> Reply<bool> {
        let session = Arc::clone(&self.session);
        Box::pin(async move { queries::sweep(&session, now).await })
    }

    fn is_healthy(&self) -> bool {
        self.session.pool.health.is_good()
    }
}
