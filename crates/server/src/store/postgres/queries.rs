//! The SQL. A batch's requests go in as arrays, one for each column, so that they share a commit.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use sanpan_battle::{IdentityHash, Leaderboard, PastMatch, RoomCode};
use tokio_postgres::Row;

use super::batcher::Request;
use super::pool::Session;

use crate::store::ranks::{RANKS, RanksRequest, first_points};
use crate::store::{
    Batch, COMMIT_INTERVAL, Claim, FORMAT, Failed, GATHER, HISTORY_LENGTH, HISTORY_LIFE, Lease,
    Node, QuickRequest, RESULTS_PER_SWEEP, ROOM_LIFE, ROOMS_PER_SWEEP, Stored, past_match,
};

fn column<'a, R, T>(rows: &'a [R], cell: impl FnMut(&'a R) -> T) -> Vec<T> {
    rows.iter().map(cell).collect()
}

/// Rows by the code in their first column.
fn by_code(rows: Vec<Row>) -> HashMap<String, Row> {
    rows.into_iter().map(|row| (row.get(0), row)).collect()
}

pub(super) struct Create {
    pub(super) code: RoomCode,
    pub(super) now: i64,
}

impl Request for Create {
    type Answer = Option<Lease>;

    async fn run(db: &Session, requests: &[Self]) -> Result<Vec<Option<Lease>>, Failed> {
        // Rows are locked in one order everywhere, so that two nodes cannot deadlock.
        let sql = "INSERT INTO rooms (code, node, epoch, version, touched)
                   SELECT code, $1, 1, 1, now FROM unnest($2::text[], $3::bigint[]) AS new(code, now)
                   ORDER BY code ON CONFLICT DO NOTHING RETURNING code, id";
        let codes = column(requests, |request| request.code.to_string());
        let times = column(requests, |request| request.now);
        let mut made = by_code(db.pool.query(sql, &[&db.id, &codes, &times]).await?);
        Ok(column(&codes, |code| made.remove(code).map(|row| Lease { room: row.get(1), epoch: 1 })))
    }
}

/// Takes over rooms. A node may take a room whose owner's lease has run out only if its own lease
/// has been unbroken for a whole lease period. After an outage of the database every lease has run
/// out, and the owners must first get the chance to renew theirs.
const CLAIM: &str = "
    UPDATE rooms SET node = $1, epoch = epoch + 1
    WHERE id = ANY(ARRAY(
        SELECT id FROM rooms
        WHERE code = ANY($2) AND version <= $3 AND checkpoint IS NOT NULL
            AND (node = $1 OR NOT EXISTS (
                SELECT FROM nodes AS owner WHERE owner.id = rooms.node
                    AND (owner.expires > now() OR NOT EXISTS (
                        SELECT FROM nodes AS me WHERE me.id = $1 AND me.expires > now()
                            AND me.since <= now() - make_interval(secs => $4)))))
        FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING code, id, epoch, checkpoint";

/// This must be a statement of its own, to see every append that was committed before `CLAIM` was.
const LOCATE: &str = "
    SELECT code, owner.address, owner.key, CASE WHEN node = $1 THEN (
        SELECT string_agg(events, '' ORDER BY last_event) FROM log
        WHERE room = rooms.id AND last_event > checkpoint_event) END
    FROM rooms LEFT JOIN nodes AS owner ON owner.id = node AND node <> $1 AND expires > now()
    WHERE code = ANY($2) AND version <= $3 AND (checkpoint IS NOT NULL OR owner.id IS NOT NULL)";

/// A claim.
impl Request for RoomCode {
    type Answer = Claim;

    async fn run(db: &Session, codes: &[Self]) -> Result<Vec<Claim>, Failed> {
        let codes = column(codes, Self::to_string);
        let pool = &db.pool;
        let mut won =
            by_code(pool.query(CLAIM, &[&db.id, &codes, &FORMAT, &db.lease_seconds]).await?);
        let found = by_code(pool.query(LOCATE, &[&db.id, &codes, &FORMAT]).await?);
        Ok(column(&codes, |code| {
            let Some(room) = found.get(code) else { return Claim::NoSuchRoom };
            match (room.get(1), won.remove(code)) {
                (Some(address), _) => Claim::Elsewhere(Node { address, key: room.get(2) }),
                (None, Some(taken)) => Claim::Won(Stored {
                    lease: Lease { room: taken.get(1), epoch: taken.get(2) },
                    checkpoint: taken.get(3),
                    events: room.get::<_, Option<_>>(3).unwrap_or_default(),
                }),
                (None, None) => Claim::Wait,
            }
        }))
    }
}

pub(super) struct Append {
    pub(super) lease: Lease,
    pub(super) batch: Arc<Batch>,
}

/// The row lock orders an append and a claim: the append is either seen by the new owner or
/// refused. A checkpoint never replaces a later one, since a statement that timed out may still
/// reach the database afterwards.
const APPEND: &str = "
    WITH held AS MATERIALIZED (
        SELECT batch.*
        FROM unnest($2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::text[], $7::text[],
                $8::boolean[], $15::bigint[], $22::bigint[])
            WITH ORDINALITY
            AS batch(room, epoch, now, last_event, events, checkpoint, closes, format, kept, place)
        JOIN rooms ON id = batch.room AND rooms.epoch = batch.epoch AND node = $1
        ORDER BY id FOR NO KEY UPDATE OF rooms
    ), logged AS (
        INSERT INTO log SELECT room, last_event, events FROM held WHERE events IS NOT NULL
        ON CONFLICT DO NOTHING
    ), kept AS (
        UPDATE rooms SET checkpoint = held.checkpoint, checkpoint_event = last_event, touched = held.kept,
            version = format
        FROM held
        WHERE id = room AND held.checkpoint IS NOT NULL AND NOT closes AND checkpoint_event <= last_event
    ), cleared AS (
        DELETE FROM log USING held
        WHERE log.room = held.room AND log.last_event <= held.last_event
            AND (checkpoint IS NOT NULL OR closes)
    ), closed AS (
        DELETE FROM rooms USING held WHERE id = room AND closes
    ), results AS MATERIALIZED (
        SELECT result.*, room, now
        FROM unnest($9::bigint[], $10::bytea[], $11::bigint[], $12::bigint[], $13::text[],
                $16::text[], $17::text[], $18::bigint[], $19::bigint[], $20::bigint[])
            AS result(place, player, first_event, member, summary, game, name, gain, deviation, wins)
        JOIN held USING (place)
    ), appeared AS (
        INSERT INTO appearances SELECT player, room, first_event, member, now FROM results
        ON CONFLICT DO NOTHING RETURNING player, room, first_event
    ), fresh AS (
        SELECT DISTINCT ON (player, room, first_event) results.*
        FROM results JOIN appeared USING (player, room, first_event)
    ), remembered AS (
        INSERT INTO history SELECT player, now, room, first_event, member, summary FROM fresh
        ON CONFLICT DO NOTHING
    ), rated AS (
        INSERT INTO ratings
        SELECT player, game, max(name), $21::bigint + sum(gain), min(deviation), count(*), sum(wins)
        FROM fresh WHERE game IS NOT NULL GROUP BY player, game ORDER BY player, game
        ON CONFLICT (player, game) DO UPDATE SET
            name = excluded.name,
            points = ratings.points + excluded.points - $21,
            deviation = excluded.deviation,
            matches = ratings.matches + excluded.matches,
            wins = ratings.wins + excluded.wins
    ), trimmed AS (
        DELETE FROM history WHERE ctid = ANY(ARRAY(
            SELECT surplus.ctid FROM unnest($10::bytea[]) AS finisher, LATERAL (
                SELECT ctid FROM history WHERE player = finisher AND ended < (
                    SELECT ended FROM history WHERE player = finisher
                    ORDER BY ended DESC LIMIT 1 OFFSET $14::bigint - 1)
                FOR UPDATE SKIP LOCKED) AS surplus))
    )
    SELECT ARRAY(SELECT place FROM held)";

impl Request for Append {
    type Answer = bool;
    const INTERVAL: Duration = COMMIT_INTERVAL;

    async fn run(db: &Session, appends: &[Self]) -> Result<Vec<bool>, Failed> {
        let mut results = Vec::new();
        for (append, place) in appends.iter().zip(1_i64..) {
            for result in &append.batch.results {
                results.extend(result.people.iter().map(|person| (place, result, person)));
            }
        }
        let rated = column(&results, |(.., (.., rated))| rated.as_ref());
        let rows = (db.pool.query(
            APPEND,
            &[
                &db.id,
                &column(appends, |it| it.lease.room),
                &column(appends, |it| it.lease.epoch),
                &column(appends, |it| it.batch.now),
                &column(appends, |it| it.batch.last_event),
                &column(appends, |it| it.batch.logged()),
                &column(appends, |it| it.batch.checkpoint.as_deref()),
                &column(appends, |it| it.batch.closes),
                &column(&results, |(place, ..)| place),
                &column(&results, |(.., (player, ..))| player.to_bytes().to_vec()),
                &column(&results, |(_, result, _)| result.first_event),
                &column(&results, |(.., (_, member, _))| i64::from(member.0)),
                &column(&results, |(_, result, _)| &result.summary),
                &HISTORY_LENGTH,
                &column(appends, |it| it.batch.format),
                &column(&rated, |rated| rated.map(|it| it.game.code())),
                &column(&rated, |rated| rated.map(|it| &it.name)),
                &column(&rated, |rated| rated.map(|it| it.gain)),
                &column(&rated, |rated| rated.map(|it| it.deviation)),
                &column(&rated, |rated| rated.map(|it| it.wins)),
                &first_points(),
                &column(appends, |it| it.batch.touched),
            ],
        ))
        .await?;
        let held: HashSet<i64> = rows.iter().flat_map(|row| row.get::<_, Vec<i64>>(0)).collect();
        Ok((1..=appends.len() as i64).map(|place| held.contains(&place)).collect())
    }
}

impl Request for QuickRequest {
    type Answer = RoomCode;

    async fn run(db: &Session, quick_requests: &[Self]) -> Result<Vec<RoomCode>, Failed> {
        let mut codes = Vec::new();
        for request in quick_requests {
            let it = request.parameters();
            let rows = db.pool.query(GATHER, &[&it.0, &it.1, &it.2, &it.3, &it.4, &it.5]).await?;
            codes.push(request.read_answer(rows.first().ok_or(Failed)?.get(0)));
        }
        Ok(codes)
    }
}

/// A request for a history.
impl Request for IdentityHash {
    type Answer = Vec<PastMatch>;

    async fn run(db: &Session, players: &[Self]) -> Result<Vec<Vec<PastMatch>>, Failed> {
        let sql = "SELECT ended, member, summary FROM history WHERE player = $1
                   ORDER BY ended DESC, room DESC, first_event DESC LIMIT $2";
        let mut histories = Vec::new();
        for player in players {
            let rows =
                db.pool.query(sql, &[&player.to_bytes().as_slice(), &HISTORY_LENGTH]).await?;
            let matches =
                rows.iter().filter_map(|row| past_match(row.get(0), row.get(1), row.get(2)));
            histories.push(matches.collect());
        }
        Ok(histories)
    }
}

impl Request for RanksRequest {
    type Answer = Leaderboard;

    async fn run(db: &Session, requests: &[Self]) -> Result<Vec<Leaderboard>, Failed> {
        let mut leaderboards = Vec::new();
        for request in requests {
            let it = request.parameters();
            let rows = db.pool.query(RANKS, &[&it.0, &it.1, &it.2, &it.3]).await?;
            leaderboards.push(request.read_answer(column(&rows, |it| {
                (it.get(0), it.get(1), it.get(2), it.get(3), it.get(4), it.get(5), it.get(6))
            })));
        }
        Ok(leaderboards)
    }
}

pub(super) struct Forget(pub(super) IdentityHash);

/// A node of release 0.1.0 notes no appearances, so the player's own history is looked through too.
const FORGET: &str = "
    WITH own_history AS (
        DELETE FROM history WHERE player = $1 RETURNING ended, room, first_event, member
    ), own_appearances AS (
        DELETE FROM appearances WHERE player = $1 RETURNING ended, room, first_event, member
    ), own_ratings AS (
        DELETE FROM ratings WHERE player = $1
    )
    UPDATE history SET summary = coalesce((
        SELECT jsonb_set(summary::jsonb, ARRAY['standings', (place - 1)::text, 'who', 'person'],
            to_jsonb('?'::text))::text
        FROM jsonb_array_elements(summary::jsonb -> 'standings') WITH ORDINALITY AS it(line, place)
        WHERE (line ->> 'member')::bigint = own.member), summary)
    FROM (TABLE own_history UNION TABLE own_appearances) AS own
    WHERE player <> $1
        AND (history.ended, history.room, history.first_event) = (own.ended, own.room, own.first_event)";

impl Request for Forget {
    type Answer = ();

    async fn run(db: &Session, requests: &[Self]) -> Result<Vec<()>, Failed> {
        for Self(player) in requests {
            db.pool.query(FORGET, &[&player.to_bytes().as_slice()]).await?;
        }
        Ok(vec![(); requests.len()])
    }
}

pub(super) async fn sweep(db: &Session, now: i64) -> Result<bool, Failed> {
    let sql = "
        WITH old_rooms AS (
            DELETE FROM rooms WHERE id = ANY(ARRAY(
                SELECT id FROM rooms WHERE touched < $1 ORDER BY touched LIMIT $2
                FOR UPDATE SKIP LOCKED))
            RETURNING id
        ), old_logs AS (
            DELETE FROM log WHERE room = ANY(ARRAY(SELECT id FROM old_rooms))
        ), old_results AS (
            DELETE FROM history WHERE ctid = ANY(ARRAY(
                SELECT ctid FROM history WHERE ended < $3 ORDER BY ended LIMIT $4
                FOR UPDATE SKIP LOCKED))
            RETURNING ended
        ), old_appearances AS (
            DELETE FROM appearances WHERE ctid = ANY(ARRAY(
                SELECT ctid FROM appearances WHERE ended < $3 ORDER BY ended LIMIT $4
                FOR UPDATE SKIP LOCKED))
            RETURNING ended
        ), old_nodes AS (
            DELETE FROM nodes WHERE expires < now() - interval '1 hour'
        )
        SELECT (SELECT count(*) FROM old_rooms) = $2 OR (SELECT count(*) FROM old_results) = $4
            OR (SELECT count(*) FROM old_appearances) = $4";
    let rooms = now - ROOM_LIFE;
    let results = now - HISTORY_LIFE;
    let rows =
        db.pool.query(sql, &[&rooms, &ROOMS_PER_SWEEP, &results, &RESULTS_PER_SWEEP]).await?;
    Ok(rows.iter().any(|row| row.get(0)))
}
