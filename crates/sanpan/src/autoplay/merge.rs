//! Self-play of 2048.

use clap::Args;
use sanpan_grid::{Millis, Rng};
use sanpan_merge::{Coach, Effort, Game, Rules, SideError, Tile};

use super::report::Report;
use super::run::Run;
use crate::choice::one_of;
use crate::failure::Failure;

/// The report gives the rates of this many of the largest tiles.
const TILES_REPORTED: u8 = 5;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) run: Run,
    /// The side of the board, from 3 to 10
    #[arg(long, value_name = "N", default_value_t = 4)]
    side: u16,
    /// Make every new tile a 2
    #[arg(long)]
    only_twos: bool,
    /// How hard the coach thinks
    #[arg(long, default_value = "quick", value_parser = one_of([Effort::Quick, Effort::Strong]))]
    pub(crate) effort: Effort,
    /// Stop a game after this many moves, since on large boards it would go on for years
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub(crate) max_moves: u64,
}

impl Options {
    pub(crate) fn rules(&self) -> Result<Rules, SideError> {
        Rules::new(self.side, self.only_twos)
    }
}

pub(super) fn play(options: &Options) -> Result<Report, Failure> {
    let rules = options.rules().map_err(|error| Failure::Input(format!("--side: {error}")))?;
    let coach = Coach::new();
    let played = options.run.play(|rng| play_one(options, rules, &coach, rng))?;
    let games = || played.results.iter();

    let mut report = options.run.report("2048");
    report.fact("side", options.side).fact("only_twos", options.only_twos);
    report.fact("effort", sanpan_play::stored_name(&options.effort));
    report.mean("score", games().map(|game| game.score() as f64));
    report.mean("moves", games().map(|game| game.slides() as f64));
    let top = games().map(|game| game.largest().exponent()).max().unwrap_or(0);
    for tile in (top.saturating_sub(TILES_REPORTED - 1)..=top).filter_map(Tile::from_exponent) {
        report.rate(&format!("reached_{tile}"), games().map(|game| game.largest() >= tile));
    }
    report.fact("stopped_early", games().filter(|game| game.outcome().is_none()).count());
    report.time_each("cpu_ms_per_move", played.cpu, games().map(Game::slides).sum());
    Ok(report)
}

fn play_one(options: &Options, rules: Rules, coach: &Coach, mut rng: Rng) -> Result<Game, Failure> {
    let mut game = Game::new(rules, rng.next_u64());
    while game.slides() < options.max_moves
        && let Some(direction) = coach.advise(game.board(), options.effort).best()
    {
        game.plan(direction).and_then(|slide| game.apply(&slide, Millis::ZERO)).map_err(
            |refusal| Failure::Other(format!("the coach's move was refused: {refusal}")),
        )?;
    }
    Ok(game)
}
