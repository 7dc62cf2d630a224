//! Playing many games on all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};
use cpu_time::ThreadTime;
use indicatif::{ProgressBar, ProgressStyle};
use sanpan_grid::Rng;

use super::report::Report;
use crate::failure::Failure;

/// The options that every game shares.
#[derive(Args)]
pub(crate) struct Run {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub(crate) games: u32,
    /// Decides every game, whatever the number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    pub(crate) json: bool,
}

/// Every game's result in the order of their seeds, and the CPU time that they took together.
pub(crate) struct Played<T> {
    pub(crate) results: Vec<T>,
    pub(crate) cpu: Duration,
}

impl Run {
    /// Calls `game` once for each game, with that game's own generator. The first failure stops all.
    pub(super) fn play<T: Send>(
        &self,
        game: impl Fn(Rng) -> Result<T, Failure> + Sync,
    ) -> Result<Played<T>, Failure> {
        self.play_showing(&self.progress_bar(), |_, rng| game(rng))
    }

    /// Like [`Run::play`], but it moves the given bar, and tells `game` which game it is, from 0.
    pub(crate) fn play_showing<T: Send>(
        &self,
        bar: &ProgressBar,
        game: impl Fn(u32, Rng) -> Result<T, Failure> + Sync,
    ) -> Result<Played<T>, Failure> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from).min(self.games as usize);
        let next = AtomicU32::new(0);
        let work = || {
            let start = ThreadTime::try_now()?;
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= self.games {
                    return Ok::<_, Failure>((results, start.try_elapsed()?));
                }
                let result = game(index, Rng::stream(self.seed, index.into()))
                    .inspect_err(|_| next.store(self.games, Ordering::Relaxed))?;
                results.push((index, result));
                bar.inc(1);
            }
        };
        let shares = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let finished = workers.into_iter().map(|worker| {
                worker
                    .map_err(|error| Failure::at("--threads", &error))?
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            finished.collect::<Result<Vec<_>, _>>()
        });
        bar.finish_and_clear();

        let (results, times): (Vec<_>, Vec<_>) = shares?.into_iter().unzip();
        let mut results: Vec<_> = results.into_iter().flatten().collect();
        results.sort_by_key(|(index, _)| *index);
        let results = results.into_iter().map(|(_, result)| result).collect();
        Ok(Played { results, cpu: times.into_iter().sum() })
    }

    /// A report that starts with the game's name, the number of games and the seed.
    pub(super) fn report(&self, game: &str) -> Report {
        let mut report = Report::new(self.json);
        report.fact("game", game).fact("games", self.games).fact("seed", self.seed);
        report
    }

    /// It draws on standard error, and only if that is a terminal.
    pub(crate) fn progress_bar(&self) -> ProgressBar {
        let style =
            ProgressStyle::with_template("{prefix}{wide_bar} {pos}/{len}  {elapsed}  ~{eta}");
        let bar = ProgressBar::new(self.games.into());
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.enable_steady_tick(Duration::from_secs(1));
        bar
    }
}
