//! The SQL. Each function runs inside the writer's transaction.

use rusqlite::{Connection, OptionalExtension, Result, params};
use sanpan_battle::{Identity, MemberId, PROTOCOL_VERSION, PastMatch, RoomCode};

use super::{Batch, Lease, Stored};

const DAY: i64 = 24 * 60 * 60;
/// How long a room and its log are kept after its last checkpoint.
const ROOM_LIFE: i64 = DAY;
const HISTORY_LIFE: i64 = 90 * DAY;
const HISTORY_LENGTH: i64 = 50;
/// How many events before its checkpoint a room keeps: dozens of matches.
const LOG_LENGTH: i64 = 20_000;
/// Sweeps are small, since moves wait for the same transaction.
const ROOMS_PER_SWEEP: usize = 8;
const RESULTS_PER_SWEEP: usize = 200;

pub(super) fn create(db: &Connection, code: RoomCode, now: u64) -> Result<Option<Lease>> {
    let sql = "INSERT OR IGNORE INTO rooms (code, epoch, version, touched) VALUES (?, 1, ?, ?)";
    let added =
        db.prepare_cached(sql)?.execute((code.to_string(), PROTOCOL_VERSION, now as i64))?;
    Ok((added == 1).then(|| Lease { room: db.last_insert_rowid(), epoch: 1 }))
}

pub(super) fn claim(db: &Connection, code: RoomCode) -> Result<Option<Stored>> {
    let sql = "UPDATE rooms SET epoch = epoch + 1
               WHERE code = ? AND version = ? AND checkpoint IS NOT NULL
               RETURNING id, epoch, checkpoint, checkpoint_event";
    let row = db.prepare_cached(sql)?.query_row((code.to_string(), PROTOCOL_VERSION), |row| {
        <(i64, i64, String, i64)>::try_from(row)
    });
    let Some((room, epoch, checkpoint, after)) = row.optional()? else { return Ok(None) };
    let mut log =
        db.prepare_cached("SELECT body FROM events WHERE room = ? AND n > ? ORDER BY n")?;
    let events = log.query_map((room, after), |row| row.get(0))?.collect::<Result<_>>()?;
    Ok(Some(Stored { lease: Lease { room, epoch }, checkpoint, events }))
}

pub(super) fn append(db: &Connection, Lease { room, epoch }: Lease, batch: &Batch) -> Result<bool> {
    if !db
        .prepare_cached("SELECT 1 FROM rooms WHERE id = ? AND epoch = ?")?
        .exists((room, epoch))?
    {
        return Ok(false);
    }
    let now = batch.now as i64;
    let mut insert = db.prepare_cached("INSERT OR REPLACE INTO events VALUES (?, ?, ?)")?;
    for (n, body) in &batch.events {
        insert.execute((room, *n as i64, body))?;
    }
    if let Some((n, checkpoint)) = &batch.checkpoint {
        let sql = "UPDATE rooms SET checkpoint = ?, checkpoint_event = ?, touched = ? WHERE id = ?";
        db.prepare_cached(sql)?.execute((checkpoint, *n as i64, now, room))?;
        let sql = "DELETE FROM events WHERE room = ? AND n < ?";
        db.prepare_cached(sql)?.execute((room, *n as i64 - LOG_LENGTH))?;
    }
    for result in &batch.results {
        let mut insert =
            db.prepare_cached("INSERT OR REPLACE INTO history VALUES (?,?,?,?,?,?)")?;
        for (player, member) in &result.people {
            let first = result.first_event as i64;
            insert.execute(params![
                player.to_bytes(),
                now,
                room,
                first,
                member.0,
                result.summary
            ])?;
        }
    }
    if batch.closes {
        db.prepare_cached("UPDATE rooms SET code = NULL WHERE id = ?")?.execute([room])?;
    }
    Ok(true)
}

pub(super) fn history(db: &Connection, player: Identity) -> Result<Vec<PastMatch>> {
    let sql = "SELECT ended, member, summary FROM history WHERE player = ?
               ORDER BY ended DESC, room DESC, first_event DESC LIMIT ?";
    let mut query = db.prepare_cached(sql)?;
    let rows = query.query_map((player.to_bytes(), HISTORY_LENGTH), |row| {
        let (ended, member, summary) = <(i64, u32, String)>::try_from(row)?;
        // A match that this version cannot read is left out.
        let summary = serde_json::from_str(&summary).ok();
        Ok(summary.map(|summary| PastMatch {
            ended: Some(ended as u64),
            you: MemberId(member),
            summary,
        }))
    })?;
    rows.filter_map(Result::transpose).collect()
}

pub(super) fn sweep(db: &Connection, now: u64) -> Result<bool> {
    let sql = "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE touched < ? LIMIT ?)
               RETURNING id";
    let mut old = db.prepare_cached(sql)?;
    let rooms =
        old.query_map((now as i64 - ROOM_LIFE, ROOMS_PER_SWEEP as i64), |row| row.get(0))?;
    let rooms: Vec<i64> = rooms.collect::<Result<_>>()?;
    for room in &rooms {
        db.prepare_cached("DELETE FROM events WHERE room = ?")?.execute([room])?;
    }
    let sql = "DELETE FROM history WHERE (player, ended, room, first_event) IN
               (SELECT player, ended, room, first_event FROM history WHERE ended < ? LIMIT ?)";
    let limits = (now as i64 - HISTORY_LIFE, RESULTS_PER_SWEEP as i64);
    let results = db.prepare_cached(sql)?.execute(limits)?;
    Ok(rooms.len() == ROOMS_PER_SWEEP || results == RESULTS_PER_SWEEP)
}
