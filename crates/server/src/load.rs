//! Noticing that the server is near its ceiling, so that it opens no more rooms until it is not.

use std::convert::Infallible;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::time::{Instant, sleep};

use crate::metrics::Metrics;

const INTERVAL: Duration = Duration::from_millis(500);
/// The share of the time that the threads may be at work. Waits grow steeply above it.
const MOST_BUSY: f64 = 0.75;
/// The mean wait for a commit that shows the database to be the limit.
const LONGEST_WAIT: Duration = Duration::from_millis(200);
/// With fewer commits in an interval, whatever is slow is not so because of players.
const FEWEST_COMMITS: u64 = 100;
/// How many intervals in a row must be above the limits, or below them, to change the verdict. A
/// new room makes no load until its countdown is over, so opening again waits longer.
const TO_CLOSE: u32 = 2;
const TO_OPEN: u32 = 10;

/// What happened in one interval.
struct Sample {
    busy: f64,
    commits: u64,
    waited: Duration,
}

impl Sample {
    fn is_high(&self) -> bool {
        self.commits >= FEWEST_COMMITS
            && (self.busy > MOST_BUSY || self.waited > LONGEST_WAIT * self.commits as u32)
    }
}

#[derive(Default)]
struct Verdict {
    is_overloaded: bool,
    samples_against: u32,
}

impl Verdict {
    /// Says whether `sample` changed the verdict.
    fn weigh(&mut self, sample: &Sample) -> bool {
        let agrees = sample.is_high() == self.is_overloaded;
        self.samples_against = if agrees { 0 } else { self.samples_against + 1 };
        let changes = self.samples_against >= if self.is_overloaded { TO_OPEN } else { TO_CLOSE };
        if changes {
            *self = Self { is_overloaded: !self.is_overloaded, samples_against: 0 };
        }
        changes
    }
}

/// Keeps `metrics.overloaded` up to date.
pub(crate) async fn watch(metrics: &Metrics) -> Infallible {
    let threads = Handle::current().metrics();
    let totals = || {
        let each = (0..threads.num_workers()).map(|one| threads.worker_total_busy_duration(one));
        (
            Instant::now(),
            each.sum::<Duration>() / threads.num_workers() as u32,
            metrics.commit_totals(),
        )
    };
    let mut verdict = Verdict::default();
    loop {
        let (began, busy_before, (commits_before, waited_before)) = totals();
        sleep(INTERVAL).await;
        let (ended, busy, (commits, waited)) = totals();
        let sample = Sample {
            busy: busy.saturating_sub(busy_before).div_duration_f64(ended - began),
            commits: commits - commits_before,
            waited: waited.saturating_sub(waited_before),
        };
        if verdict.weigh(&sample) {
            metrics.overloaded.set(verdict.is_overloaded.into());
            if verdict.is_overloaded {
                tracing::warn!(busy = sample.busy, "overloaded: no new rooms are opened");
            } else {
                tracing::info!("new rooms are opened again");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(busy: f64, commits: u64, mean_wait: u64) -> Sample {
        Sample { busy, commits, waited: Duration::from_millis(commits * mean_wait) }
    }

    #[test]
    fn busy_threads_or_a_slow_database_are_high_load_only_with_many_players() {
        let samples = [(0.5, 900, 20), (0.9, 900, 20), (0.1, 900, 300), (0.9, 5, 3000)];
        let verdicts = samples.map(|(busy, commits, wait)| sample(busy, commits, wait).is_high());
        assert_eq!(verdicts, [false, true, true, false]);
    }

    #[test]
    fn a_spike_closes_nothing_and_a_lull_opens_nothing() {
        let mut verdict = Verdict::default();
        let verdicts = "#.##.........#..........".chars().map(|load| {
            verdict.weigh(&sample(if load == '#' { 1.0 } else { 0.0 }, 900, 20));
            if verdict.is_overloaded { '#' } else { '.' }
        });
        assert_eq!(verdicts.collect::<String>(), "...####################.");
    }
}
