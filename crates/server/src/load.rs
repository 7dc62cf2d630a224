//! Finding how many rooms the server can carry. As with TCP's window, the ceiling drops when the load
//! is too high and creeps up while it is not. A plain switch would let in a flood at each lull,
//! since a new room makes no load until its countdown is over.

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
/// With fewer commits than this in an interval, players are not the cause of any slowness.
const FEWEST_COMMITS: u64 = 100;
/// How many intervals in a row must be too high, so that a crowd arriving at once is let in.
const HIGH_SAMPLES: u32 = 4;

/// What happened in one interval.
struct Sample {
    rooms: u64,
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

struct Ceiling {
    rooms: u64,
    /// The configured limit.
    most: u64,
    high_samples: u32,
}

impl Ceiling {
    fn adjust(&mut self, sample: &Sample) {
        self.high_samples = if sample.is_high() { self.high_samples.saturating_add(1) } else { 0 };
        if self.high_samples >= HIGH_SAMPLES {
            self.rooms = self.rooms.min(sample.rooms - sample.rooms / 10);
        } else if self.high_samples == 0 {
            self.rooms = self.rooms.saturating_add(1 + self.rooms / 1000).min(self.most);
        }
    }
}

/// Keeps `metrics.room_ceiling` up to date. It never rises above its first value.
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
    let most = metrics.room_ceiling.get();
    let mut ceiling = Ceiling { rooms: most, most, high_samples: 0 };
    loop {
        let (began, busy_before, (commits_before, waited_before)) = totals();
        sleep(INTERVAL).await;
        let (ended, busy, (commits, waited)) = totals();
        let sample = Sample {
            rooms: metrics.rooms.get(),
            busy: busy.saturating_sub(busy_before).div_duration_f64(ended - began),
            commits: commits - commits_before,
            waited: waited.saturating_sub(waited_before),
        };
        ceiling.adjust(&sample);
        metrics.room_ceiling.set(ceiling.rooms);
        if ceiling.high_samples == HIGH_SAMPLES {
            tracing::warn!(sample.busy, ceiling = ceiling.rooms, "overloaded: new rooms must wait");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(busy: f64, commits: u64, mean_wait: u64) -> Sample {
        Sample { rooms: 1000, busy, commits, waited: Duration::from_millis(commits * mean_wait) }
    }

    #[test]
    fn busy_threads_or_a_slow_database_are_high_load_only_with_many_players() {
        let samples = [(0.5, 900, 20), (0.9, 900, 20), (0.1, 900, 300), (0.9, 5, 3000)];
        let verdicts = samples.map(|(busy, commits, wait)| sample(busy, commits, wait).is_high());
        assert_eq!(verdicts, [false, true, true, false]);
    }

    #[test]
    fn a_spike_lowers_nothing_and_a_lull_lets_few_in() {
        let mut ceiling = Ceiling { rooms: 5000, most: 5000, high_samples: 0 };
        let steps = [(1.0, 3), (0.1, 1), (1.0, 20), (0.1, 10), (0.1, 10_000)];
        let ceilings = steps.map(|(busy, samples)| {
            (0..samples).for_each(|_| ceiling.adjust(&sample(busy, 900, 20)));
            ceiling.rooms
        });
        assert_eq!(ceilings, [5000, 5000, 900, 910, 5000]);
    }
}
