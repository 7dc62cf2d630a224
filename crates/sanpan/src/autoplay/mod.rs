//! `sanpan autoplay`: the built-in players play many games, and the results are summed up.

pub(crate) mod link;
pub(crate) mod merge;
pub(crate) mod mines;
pub(crate) mod report;
pub(crate) mod run;

use std::io::Write;

use clap::Subcommand;

use crate::failure::{Failure, printed};

/// The game to play, with its options.
#[derive(Subcommand)]
pub(crate) enum Game {
    /// Lianliankan, by following the hint
    Link(link::Options),
    /// Minesweeper, by following the hint
    Mines(mines::Options),
    /// 2048, by following the coach
    #[command(name = "2048")]
    Merge(merge::Options),
}

/// Plays the games and writes the report.
pub(crate) fn play(game: &Game, mut output: impl Write) -> Result<(), Failure> {
    let report = match game {
        Game::Link(options) => link::play(options)?,
        Game::Mines(options) => mines::play(options)?,
        Game::Merge(options) => merge::play(options)?,
    };
    printed(writeln!(output, "{report}"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use sanpan_play::GameId;
    use serde_json::Value;

    use super::*;

    #[derive(Parser)]
    struct Arguments {
        #[command(subcommand)]
        game: Game,
    }

    /// The report without its time, or the error.
    fn autoplay(arguments: &str) -> Result<Value, String> {
        let line = format!("autoplay {arguments} --json");
        let parsed =
            Arguments::try_parse_from(line.split(' ')).map_err(|error| error.to_string())?;
        let mut output = Vec::new();
        play(&parsed.game, &mut output).map_err(|failure| failure.to_string())?;
        let mut report: Value = serde_json::from_slice(&output).unwrap();
        report["cpu_ms_per_move"].take();
        Ok(report)
    }

    #[test]
    fn the_seed_decides_the_report_and_the_threads_do_not() {
        let score =
            |more| autoplay(&format!("2048 --side 3 --games 9 {more}")).unwrap()["score"].take();
        assert_eq!(score("--threads 1"), score("--threads 4"));
        assert_ne!(score("--seed 1"), score("--seed 2"));
    }

    #[test]
    fn a_game_that_would_go_on_is_stopped_and_counted() {
        let report = autoplay("2048 --side 10 --games 2 --max-moves 5").unwrap();
        assert_eq!((&report["moves"]["mean"], &report["stopped_early"]), (&5.0.into(), &2.into()));
    }

    #[test]
    fn every_game_has_a_command() {
        for game in GameId::ALL {
            let options = match game {
                GameId::Link => "--preset fruit",
                GameId::Mines => "--preset beginner",
                GameId::Merge => "--max-moves 1",
            };
            let report = autoplay(&format!("{} --games 1 {options}", game.name())).unwrap();
            assert_eq!(report["game"], game.name());
        }
    }

    #[test]
    fn hints_clear_a_lianliankan_deal() {
        let report = autoplay("link --preset fruit --shift down --games 3").unwrap();
        assert_eq!(report["cleared"]["count"], 3);
    }

    #[test]
    fn bad_options_are_refused_with_the_cause() {
        for (arguments, cause) in [
            ("2048 --games 0", "0 is not in 1..="),
            ("2048 --games 1 --side 2", "must be from 3 to 10"),
            ("2048 --games 1 --effort lazy", "possible values: quick, strong"),
        ] {
            assert!(autoplay(arguments).unwrap_err().contains(cause), "{arguments}");
        }
    }
}
