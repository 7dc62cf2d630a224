//! Self-play of Minesweeper.

use clap::Args;
use sanpan_grid::{Outcome, Size};
use sanpan_mines::{Preset, Setup, SetupError, Start, self_play};

use super::report::Report;
use super::run::Run;
use crate::choice::one_of;
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) run: Run,
    /// The board
    #[arg(long, default_value = "expert", value_parser = one_of(Preset::ALL))]
    preset: Preset,
    /// Rows in place of the preset's
    #[arg(long, value_name = "N")]
    rows: Option<u16>,
    /// Columns in place of the preset's
    #[arg(long, value_name = "N")]
    cols: Option<u16>,
    /// Mines in place of the preset's
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
    /// What the deal promises
    #[arg(long, default_value = "safe", value_parser = one_of(Start::ALL))]
    start: Start,
}

impl Options {
    pub(crate) fn setup(&self) -> Result<Setup, SetupError> {
        let preset = self.preset.setup(self.start);
        let rows = self.rows.unwrap_or(preset.size().rows);
        let cols = self.cols.unwrap_or(preset.size().cols);
        let mines = self.mines.unwrap_or(preset.mines());
        Setup::new(Size::new(rows, cols), mines, self.start)
    }
}

pub(super) fn play(options: &Options) -> Result<Report, Failure> {
    let setup = options.setup().map_err(|error| Failure::Input(error.to_string()))?;
    let played = options.run.play(|mut rng| {
        self_play(setup, &mut rng).map_err(|error| Failure::Input(error.to_string()))
    })?;
    let games = || played.results.iter();

    let mut report = options.run.report("mines");
    report.fact("rows", setup.size().rows).fact("cols", setup.size().cols);
    report.fact("mines", setup.mines());
    report.fact("start", options.start.id());
    report.rate("won", games().map(|game| game.outcome == Outcome::Won));
    report.mean("guesses", games().map(|game| game.guesses.into()));
    report.time_each("cpu_ms_per_game", played.cpu, games().len() as u64);
    Ok(report)
}
