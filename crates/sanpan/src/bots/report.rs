//! The figures of a load run.

use std::fmt::{self, Display};

use sanpan_battle::Stats;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub(super) players_seated: u64,
    pub(super) players_turned_away: u64,
    pub(super) players_waiting: u64,
    pub(super) matches_finished: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) contests_finished: Option<u64>,
    /// In a contest, the most bytes a second that any one player received, averaged over the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bytes_a_second: Option<u64>,
    moves_acknowledged: u64,
    moves_lost: u64,
    moves_repeated: u64,
    desyncs: u64,
    resumes: u64,
    pub(super) places_lost: u64,
    pub(super) timeouts: u64,
    pub(super) longest_pause_ms: u64,
    p50_ms: f64,
    p99_ms: f64,
}

impl Report {
    pub(super) fn add(&mut self, stats: Stats) {
        self.moves_acknowledged += stats.moves_acknowledged;
        self.moves_lost += stats.moves_lost;
        self.moves_repeated += stats.moves_repeated;
        self.desyncs += stats.desyncs;
        self.resumes += stats.resumes;
    }

    pub(super) fn set_latencies(&mut self, mut micros: Vec<u32>) {
        micros.sort_unstable();
        [self.p50_ms, self.p99_ms] = [50, 99].map(|percent| {
            micros.get(micros.len() * percent / 100).map_or(0.0, |&it| f64::from(it) / 1e3)
        });
    }

    pub(super) fn shows_broken_promise(&self) -> bool {
        self.moves_lost + self.moves_repeated + self.desyncs > 0
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, count) in [
            ("Players seated", self.players_seated),
            ("Players turned away", self.players_turned_away),
            ("Players left waiting", self.players_waiting),
            ("Matches finished", self.matches_finished),
            ("Moves acknowledged", self.moves_acknowledged),
            ("Moves lost", self.moves_lost),
            ("Moves repeated", self.moves_repeated),
            ("Desyncs", self.desyncs),
            ("Resumes", self.resumes),
            ("Places lost", self.places_lost),
            ("Timeouts", self.timeouts),
        ] {
            writeln!(out, "{name:<22}{count}")?;
        }
        for (name, count) in [
            ("Contests finished", self.contests_finished),
            ("Most bytes a second", self.bytes_a_second),
        ] {
            count.map(|count| writeln!(out, "{name:<22}{count}")).transpose()?;
        }
        writeln!(out, "Longest pause         {} ms", self.longest_pause_ms)?;
        write!(
            out,
            "Acknowledged after    {:.1} ms (median), {:.1} ms (p99)",
            self.p50_ms, self.p99_ms
        )
    }
}
