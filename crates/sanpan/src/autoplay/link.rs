//! Self-play of Lianliankan: each deal is played by its hints alone, without the dealer's solution.

use clap::Args;
use sanpan_grid::{Millis, Outcome, Rng};
use sanpan_link::{Budget, Difficulty, Hint, Move, Preset, Setup, Shift, hint};

use super::report::Report;
use super::run::Run;
use crate::choice::one_of;
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) run: Run,
    /// The board
    #[arg(long, default_value = "pets", value_parser = one_of(Preset::ALL))]
    preset: Preset,
    /// How the board is dealt
    #[arg(long, default_value = "normal", value_parser = one_of(Difficulty::ALL))]
    difficulty: Difficulty,
    /// How tiles move after each removal
    #[arg(long, value_name = "RULE", default_value = "none", value_parser = one_of(Shift::ALL))]
    shift: Shift,
}

impl Options {
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = self.preset.setup(self.difficulty);
        setup.rules.shift = self.shift;
        setup
    }
}

struct Ending {
    cleared: bool,
    pairs: u32,
    /// The hints that the solver could not prove.
    unsure: u32,
}

pub(super) fn play(options: &Options) -> Result<Report, Failure> {
    let setup = options.setup();
    let played = options.run.play(|rng| play_one(&setup, rng))?;
    let games = || played.results.iter();

    let mut report = options.run.report("link");
    report.fact("preset", options.preset.id()).fact("difficulty", options.difficulty.id());
    report.fact("shift", options.shift.id());
    report.rate("cleared", games().map(|game| game.cleared));
    report.mean("moves", games().map(|game| game.pairs.into()));
    report.mean("unsure_moves", games().map(|game| game.unsure.into()));
    report.time_each(
        "cpu_ms_per_move",
        played.cpu,
        games().map(|game| u64::from(game.pairs)).sum(),
    );
    Ok(report)
}

fn play_one(setup: &Setup, mut rng: Rng) -> Result<Ending, Failure> {
    let mut game = setup.start(&mut rng).map_err(|error| Failure::Other(error.to_string()))?;
    let mut unsure = 0;
    loop {
        let advice = hint(game.board(), setup.rules.shift, Budget::HINT);
        let Some(path) = advice.path() else { break };
        unsure += u32::from(matches!(advice, Hint::Unsure(_)));
        game.apply(&Move::Link(path.ends()), Millis::ZERO)
            .map_err(|refusal| Failure::Other(format!("the hint was refused: {refusal}")))?;
    }
    let cleared = game.outcome() == Some(Outcome::Won);
    Ok(Ending { cleared, pairs: game.pairs_removed() as u32, unsure })
}
