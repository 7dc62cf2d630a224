//! The SQL. Each function runs inside the writer's transaction.

use rusqlite::{Connection, OptionalExtension, Result};
use sanpan_battle::{IdentityHash, Leaderboard, PastMatch, RoomCode};

use crate::store::ranks::{RANKS, RanksRequest, Rated, first_points};
use crate::store::{
    Batch, Claim, FORMAT, Finished, GATHER, HISTORY_LENGTH, HISTORY_LIFE, Lease, QuickRequest,
    RESULTS_PER_SWEEP, ROOM_LIFE, ROOMS_PER_SWEEP, Stored, past_match,
};

/// How many seconds a row stays in the journal. Most rooms make a checkpoint in this time.
const JOURNAL_LIFE: i64 = 120;
const JOURNAL_ROWS_PER_SWEEP: i64 = 500;

pub(super) fn create(db: &Connection, code: RoomCode, now: i64) -> Result<Option<Lease>> {
    let sql = "INSERT OR IGNORE INTO rooms (code, epoch, version, touched) VALUES (?, 1, 1, ?)";
    let added = db.prepare_cached(sql)?.execute((code.to_string(), now))?;
    Ok((added == 1).then(|| Lease { room: db.last_insert_rowid(), epoch: 1 }))
}

/// A file has one server, so a claim always wins.
pub(super) fn claim(db: &Connection, code: RoomCode) -> Result<Claim> {
    let sql = "UPDATE rooms SET epoch = epoch + 1
               WHERE code = ? AND version <= ? AND id IN (SELECT room FROM checkpoints)
               RETURNING id, epoch, (SELECT body FROM checkpoints WHERE room = id)";
    let row = db.prepare_cached(sql)?.query_row((code.to_string(), FORMAT), |row| row.try_into());
    let Some((room, epoch, checkpoint)) = row.optional()? else { return Ok(Claim::NoSuchRoom) };
    move_journal_to_log(db, i64::MAX)?;
    let mut log = db.prepare_cached("SELECT events FROM log WHERE room = ? ORDER BY last_event")?;
    let events = log.query_map([room], |row| row.get::<_, String>(0))?.collect::<Result<_>>()?;
    Ok(Claim::Won(Stored { lease: Lease { room, epoch }, checkpoint, events }))
}

pub(super) fn append(db: &Connection, Lease { room, epoch }: Lease, batch: &Batch) -> Result<bool> {
    let sql = "SELECT 1 FROM rooms WHERE id = ? AND epoch = ?";
    if !db.prepare_cached(sql)?.exists((room, epoch))? {
        return Ok(false);
    }
    if let Some(events) = batch.logged() {
        let sql = "INSERT INTO journal VALUES (NULL, ?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute((batch.now, room, batch.last_event, events))?;
    }
    if batch.closes {
        remove(db, room)?;
    } else if let Some(checkpoint) = &batch.checkpoint {
        let sql = "UPDATE rooms SET checkpoint_event = ?, touched = ?, version = ? WHERE id = ?";
        db.prepare_cached(sql)?.execute((batch.last_event, batch.touched, batch.format, room))?;
        db.prepare_cached("REPLACE INTO checkpoints VALUES (?, ?)")?.execute((room, checkpoint))?;
        clear_log(db, room)?;
    }
    batch.results.iter().try_for_each(|result| add_result(db, room, batch.now, result))?;
    Ok(true)
}

fn add_result(db: &Connection, room: i64, ended: i64, result: &Finished) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO history VALUES (?,?,?,?,?,?)")?;
    let mut trim = db.prepare_cached(
        "DELETE FROM history WHERE player = ?1 AND ended < (
             SELECT ended FROM history WHERE player = ?1 ORDER BY ended DESC LIMIT 1 OFFSET ?2 - 1)",
    )?;
    let mut appear = db.prepare_cached("INSERT OR IGNORE INTO appearances VALUES (?,?,?,?,?)")?;
    for (player, member, rated) in &result.people {
        let player = player.to_bytes();
        if appear.execute((player, room, result.first_event, member.0, ended))? == 1 {
            insert.execute((player, ended, room, result.first_event, member.0, &result.summary))?;
            trim.execute((player, HISTORY_LENGTH))?;
            rated.iter().try_for_each(|rated| rate(db, player, rated))?;
        }
    }
    Ok(())
}

fn rate(db: &Connection, player: [u8; 16], rated: &Rated) -> Result<()> {
    let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4 + ?5, ?6, 1, ?7)
        ON CONFLICT DO UPDATE SET
        name = ?3, points = points + ?5, deviation = ?6, matches = matches + 1, wins = wins + ?7";
    let Rated { game, name, gain, deviation, wins } = rated;
    let values = (player, game.code(), name, first_points(), gain, deviation, wins);
    db.prepare_cached(sql)?.execute(values).map(drop)
}

pub(super) fn ranks(db: &Connection, request: RanksRequest) -> Result<Leaderboard> {
    let mut query = db.prepare_cached(RANKS)?;
    let rows = query.query_map(request.parameters(), |row| row.try_into())?;
    Ok(request.read_answer(rows.collect::<Result<_>>()?))
}

pub(super) fn forget(db: &Connection, player: IdentityHash) -> Result<()> {
    let rename = "UPDATE history SET summary = coalesce((
            SELECT json_replace(summary, fullkey || '.who.person', '?')
            FROM json_each(summary, '$.standings') WHERE value ->> 'member' = own.member), summary)
        FROM appearances AS own
        WHERE own.player = ?1
            AND (history.ended, history.room, history.first_event) = (own.ended, own.room, own.first_event)";
    let removals = ["history", "appearances", "ratings"]
        .map(|it| format!("DELETE FROM {it} WHERE player = ?"));
    let mut statements = [rename].into_iter().chain(removals.iter().map(String::as_str));
    statements.try_for_each(|sql| db.execute(sql, [player.to_bytes()]).map(drop))
}

/// Empties the journal up to its row `last`, keeping in the log what is still needed.
fn move_journal_to_log(db: &Connection, last: i64) -> Result<usize> {
    let sql = "INSERT OR IGNORE INTO log SELECT room, last_event, events
               FROM journal CROSS JOIN rooms ON rooms.id = room
               WHERE journal.id <= ? AND last_event > checkpoint_event";
    db.prepare_cached(sql)?.execute([last])?;
    db.prepare_cached("DELETE FROM journal WHERE id <= ?")?.execute([last])
}

fn clear_log(db: &Connection, room: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM log WHERE room = ?")?.execute([room]).map(drop)
}

fn remove(db: &Connection, room: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([room])?;
    db.prepare_cached("DELETE FROM checkpoints WHERE room = ?")?.execute([room])?;
    clear_log(db, room)
}

pub(super) fn gather(db: &Connection, request: QuickRequest) -> Result<RoomCode> {
    let mut query = db.prepare_cached(GATHER)?;
    query.query_row(request.parameters(), |row| Ok(request.read_answer(&row.get::<_, String>(0)?)))
}

pub(super) fn history(db: &Connection, player: IdentityHash) -> Result<Vec<PastMatch>> {
    let sql = "SELECT ended, member, summary FROM history WHERE player = ?
               ORDER BY ended DESC, room DESC, first_event DESC LIMIT ?";
    let mut query = db.prepare_cached(sql)?;
    let rows = query.query_map((player.to_bytes(), HISTORY_LENGTH), |row| {
        Ok(past_match(row.get(0)?, row.get(1)?, &row.get::<_, String>(2)?))
    })?;
    rows.filter_map(Result::transpose).collect()
}

/// Naming the rows by their whole key instead makes SQLite visit every row of the history.
const SWEEP_RESULTS: &str = "DELETE FROM history WHERE ended <= (
    SELECT max(ended) FROM (SELECT ended FROM history WHERE ended < ? ORDER BY ended LIMIT ?))";

pub(super) fn sweep(db: &Connection, now: i64) -> Result<bool> {
    let mut old = db.prepare_cached("SELECT id FROM rooms WHERE touched < ? LIMIT ?")?;
    let rooms = old.query_map((now - ROOM_LIFE, ROOMS_PER_SWEEP), |row| row.get(0))?;
    let rooms: Vec<i64> = rooms.collect::<Result<_>>()?;
    rooms.iter().try_for_each(|&room| remove(db, room))?;
    let results =
        db.prepare_cached(SWEEP_RESULTS)?.execute((now - HISTORY_LIFE, RESULTS_PER_SWEEP))?;
    let sql = SWEEP_RESULTS.replace("history", "appearances");
    let appearances = db.prepare_cached(&sql)?.execute((now - HISTORY_LIFE, RESULTS_PER_SWEEP))?;
    let sql =
        "SELECT coalesce(max(id), 0) FROM (SELECT id, written FROM journal ORDER BY id LIMIT ?)
               WHERE written < ?";
    let limits = (JOURNAL_ROWS_PER_SWEEP, now - JOURNAL_LIFE);
    let filed =
        move_journal_to_log(db, db.prepare_cached(sql)?.query_row(limits, |row| row.get(0))?)?;
    Ok(filed as i64 == JOURNAL_ROWS_PER_SWEEP
        || rooms.len() as i64 == ROOMS_PER_SWEEP
        || results.max(appearances) as i64 >= RESULTS_PER_SWEEP)
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;

    #[test]
    fn a_room_of_a_later_format_is_not_taken_up() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&crate::store::sqlite::MIGRATIONS.concat()).unwrap();
        let code = RoomCode::from_bits(1);
        let batch = Batch { checkpoint: Some("room".into()), ..Batch::default() };
        append(&db, create(&db, code, 0).unwrap().unwrap(), &batch).unwrap();
        assert!(matches!(claim(&db, code), Ok(Claim::Won(_))));
        db.execute("UPDATE rooms SET version = ?", [FORMAT + 1]).unwrap();
        assert_eq!(claim(&db, code), Ok(Claim::NoSuchRoom));
    }

    #[test]
    fn a_sweep_does_not_read_the_whole_history() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&crate::store::sqlite::MIGRATIONS.concat()).unwrap();
        let sql = "WITH RECURSIVE count(n) AS (SELECT 1 UNION SELECT n + 1 FROM count LIMIT 5000)
                   INSERT INTO history SELECT randomblob(16), n, n, 1, 1, '' FROM count";
        db.execute_batch(sql).unwrap();
        let mut sweep = db.prepare(SWEEP_RESULTS).unwrap();
        assert_eq!(sweep.execute((4, RESULTS_PER_SWEEP)), Ok(3));
        assert!(sweep.get_status(StatementStatus::VmStep) < 500);
    }
}
