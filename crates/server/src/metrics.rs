//! Counts for `/metrics`, in Prometheus's text format.

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The upper bounds of the commit histogram, in microseconds.
const BOUNDS: [u64; 8] = [1000, 2500, 5000, 10_000, 25_000, 50_000, 250_000, 1_000_000];

#[derive(Default)]
pub(crate) struct Count(AtomicU64);

impl Count {
    /// Adds `amount`, and gives the new count.
    pub(crate) fn add(&self, amount: u64) -> u64 {
        self.0.fetch_add(amount, Relaxed) + amount
    }

    /// Adds one until the result is dropped.
    pub(crate) fn hold(&self) -> Counted<'_> {
        self.add(1);
        Counted(self)
    }

    pub(crate) fn decrease(&self) {
        self.0.fetch_sub(1, Relaxed);
    }

    pub(crate) fn set(&self, count: u64) {
        self.0.store(count, Relaxed);
    }

    pub(crate) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

pub(crate) struct Counted<'a>(&'a Count);

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.decrease();
    }
}

#[derive(Default)]
pub(crate) struct Metrics {
    pub(crate) connections: Count,
    pub(crate) rooms: Count,
    pub(crate) relayed: Count,
    pub(crate) room_ceiling: Count,
    pub(crate) moves: Count,
    pub(crate) matches: Count,
    pub(crate) refusals: Count,
    pub(crate) resumes: Count,
    pub(crate) bad_messages: Count,
    pub(crate) turned_away: Count,
    pub(crate) slow_readers: Count,
    pub(crate) storage_failures: Count,
    /// One count for each bound, and one for all above.
    commits: [Count; BOUNDS.len() + 1],
    commit_micros: Count,
}

impl Metrics {
    pub(crate) fn time_commit(&self, took: Duration) {
        let micros = took.as_micros() as u64;
        self.commits[BOUNDS.partition_point(|&bound| bound < micros)].add(1);
        self.commit_micros.add(micros);
    }

    /// How many commits rooms have waited for, and for how long in all.
    pub(crate) fn commit_totals(&self) -> (u64, Duration) {
        (self.commits.iter().map(Count::get).sum(), Duration::from_micros(self.commit_micros.get()))
    }
}

impl Display for Metrics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, count, help) in [
            ("connections", &self.connections, "Open sockets"),
            ("rooms", &self.rooms, "Rooms in memory"),
            ("relayed", &self.relayed, "Sockets whose room is on another node"),
            ("room_ceiling", &self.room_ceiling, "How many rooms the load and the limit allow"),
            ("moves_total", &self.moves, "Moves stored and acknowledged"),
            ("matches_total", &self.matches, "Matches finished"),
            ("refusals_total", &self.refusals, "Actions that a room refused"),
            ("resumes_total", &self.resumes, "Returns to a room after a lost connection"),
            (
                "bad_messages_total",
                &self.bad_messages,
                "Messages unreadable, too large or too many",
            ),
            ("turned_away_total", &self.turned_away, "Sockets and entries refused by a limit"),
            ("slow_readers_total", &self.slow_readers, "Sockets dropped for not reading"),
            ("storage_failures_total", &self.storage_failures, "Appends that failed"),
        ] {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(out, "# HELP sanpan_{name} {help}.\n# TYPE sanpan_{name} {kind}")?;
            writeln!(out, "sanpan_{name} {}", count.get())?;
        }
        let name = "sanpan_commit_seconds";
        writeln!(out, "# HELP {name} A room's wait for a commit.\n# TYPE {name} histogram")?;
        let bounds = BOUNDS.iter().map(|&micros| (micros as f64 / 1e6).to_string());
        let mut total = 0;
        for (bound, count) in bounds.chain(["+Inf".into()]).zip(&self.commits) {
            total += count.get();
            writeln!(out, "{name}_bucket{{le=\"{bound}\"}} {total}")?;
        }
        writeln!(out, "{name}_sum {}\n{name}_count {total}", self.commit_micros.get() as f64 / 1e6)
    }
}
