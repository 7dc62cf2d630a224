//! The pool of connections to PostgreSQL: migrating the schema, and running statements.

use std::error::Error;
use std::time::Duration;

use deadpool_postgres::Object;
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, Row};

use super::connect::manager;
use crate::store::{Failed, Health, NEWER_SCHEMA};
use crate::text::root_cause;

/// `sanpan.version` counts how many of these a database has had.
const MIGRATIONS: [&str; 2] = [
    include_str!("../../../migrations/postgres/1-rooms.sql"),
    include_str!("../../../migrations/postgres/2-ranks.sql"),
];
/// One for each batcher, and one each for the lease and for sweeping.
const CONNECTIONS: usize = 9;
/// After this a connection counts as dead, as it is when its server has failed over.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

type Fault = Box<dyn Error + Send + Sync>;

/// A node's way to the database.
pub(super) struct Session {
    pub(super) pool: Pool,
    /// This node's row.
    pub(super) id: i64,
    pub(super) lease_seconds: f64,
}

pub(super) struct Pool {
    connections: deadpool_postgres::Pool,
    pub(super) health: Health,
}

impl Pool {
    /// Connects, and brings the schema up to date.
    pub(super) async fn open(config: Config) -> Result<Self, String> {
        let opening = async {
            let builder = deadpool_postgres::Pool::builder(manager(config)?);
            let connections = builder.max_size(CONNECTIONS).build()?;
            let first =
                timeout(ANSWER_TIMEOUT, connections.get()).await.or(Err("it does not answer"))?;
            migrate(&mut first?).await?;
            Ok(Self { connections, health: Health::default() })
        };
        opening.await.map_err(|fault: Fault| root_cause(&*fault))
    }

    /// Runs one statement as a transaction of its own. The database then holds no lock between
    /// round trips, so a node that is paused blocks nobody.
    pub(super) async fn query(
        &self,
        sql: &str,
        parameters: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, Failed> {
        let mut used = None;
        let running = async {
            let connection = used.insert(self.connections.get().await?);
            Ok(connection.query(&connection.prepare_cached(sql).await?, parameters).await?)
        };
        let result: Result<_, Fault> = timeout(ANSWER_TIMEOUT, running)
            .await
            .unwrap_or_else(|_| Err("it does not answer".into()));
        result.map_err(|fault| {
            // All pooled connections are dropped. They lead to the same server, and each would take
            // as long to fail.
            drop((used.map(Object::take), self.connections.retain(|_, _| false)));
            self.health.fail(&root_cause(&*fault))
        })
    }
}

async fn migrate(connection: &mut Object) -> Result<(), Fault> {
    let migration = connection.transaction().await?;
    // Nodes that start together take turns. The number spells "SANP".
    let sql = "SELECT current_setting('server_encoding'), current_setting('synchronous_commit')
               FROM pg_advisory_xact_lock(1396788816)";
    let settings = migration.query_one(sql, &[]).await?;
    if !["UTF8", "SQL_ASCII"].contains(&settings.try_get(0)?) {
        return Err("its encoding is not UTF8, which nicknames need".into());
    }
    if settings.try_get::<_, &str>(1)? == "off" {
        tracing::warn!("synchronous_commit is off, so a crash of the database can lose moves");
    }
    let sql = "SELECT to_regnamespace('sanpan') IS NULL, to_regclass('sanpan.version') IS NULL";
    let lacks = migration.query_one(sql, &[]).await?;
    if lacks.try_get(0)? {
        migration.batch_execute("CREATE SCHEMA sanpan").await?;
    }
    if lacks.try_get(1)? {
        migration.batch_execute("CREATE TABLE version AS SELECT 0 AS migrations").await?;
    }
    let done: i32 = migration.query_one("SELECT migrations FROM version", &[]).await?.try_get(0)?;
    for sql in MIGRATIONS.get(done as usize..).ok_or(NEWER_SCHEMA)? {
        migration.batch_execute(sql).await?;
        migration.batch_execute("UPDATE version SET migrations = migrations + 1").await?;
    }
    Ok(migration.commit().await?)
}
