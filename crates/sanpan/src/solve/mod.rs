//! `sanpan solve`: the solution, the odds or the best move for a board in a file.

mod report;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use sanpan_link::Shift;
use sanpan_play::{BoardFile, GameId, Language, t};

use crate::choice::one_of;
use crate::failure::{Failure, printed};
use crate::{engine, input};

#[derive(Args)]
pub(crate) struct Options {
    /// The game that the board is for
    #[arg(value_parser = one_of(GameId::ALL))]
    game: GameId,
    /// A board as text, CSV or MBF; `-` is standard input
    file: PathBuf,
    /// Lianliankan: how tiles move after each removal [default: none]
    #[arg(long, value_name = "RULE", value_parser = one_of(Shift::ALL))]
    shift: Option<Shift>,
    /// Minesweeper: how many mines the whole board holds; needed if it has covered cells
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
    /// Print one JSON object, as `sanpan engine` would answer
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let given = [
        (options.shift.is_some(), "--shift", GameId::Link),
        (options.mines.is_some(), "--mines", GameId::Mines),
    ];
    for (is_given, option, game) in given {
        if is_given && game != options.game {
            let game = game.title(language);
            let cause = t!(language, "solve-wrong-option", option = option, game = game);
            return Err(Failure::Input(cause));
        }
    }
    let bytes = input::read(&options.file, BoardFile::MAX_BYTES, language)?;
    let board = sanpan_client::read_board(&options.file.to_string_lossy(), &bytes, options.game)
        .map_err(|error| input::fault(&options.file, &error.text(language), language))?;
    let answer = solve(&board, options, language)
        .map_err(|cause| input::fault(&options.file, &cause, language))?;
    printed(writeln!(std::io::stdout(), "{answer}"))
}

fn solve(board: &BoardFile, options: &Options, language: Language) -> Result<String, String> {
    let shift = options.shift.unwrap_or_default();
    match (board, options.mines) {
        (BoardFile::Map(_), _) => Err(t!(language, "solve-link-map")),
        (BoardFile::Position(_), None) => Err(t!(language, "solve-mines-count")),
        (BoardFile::Field(field), Some(mines)) if mines != field.mines() => {
            Err(t!(language, "solve-mines-other-count", found = field.mines(), mines = mines))
        }
        (BoardFile::Position(position), Some(mines)) => {
            let odds = sanpan_mines::odds(position, mines)
                .map_err(|error| report::no_odds(error, mines, language))?;
            Ok(if options.json {
                engine::mines::odds_answer(position, &odds).to_string()
            } else {
                report::position(position, mines, &odds, language)
            })
        }
        (BoardFile::Link(board), _) if options.json => {
            Ok(engine::link::solution(board, shift).to_string())
        }
        (BoardFile::Field(field), _) if options.json => {
            Ok(engine::mines::stats_answer(field).to_string())
        }
        (BoardFile::Merge(board), _) if options.json => {
            Ok(engine::merge::hint(board, report::EFFORT).to_string())
        }
        (BoardFile::Link(board), _) => Ok(report::tiles(board, shift, language)),
        (BoardFile::Field(field), _) => Ok(report::field(field, language)),
        (BoardFile::Merge(board), _) => Ok(report::numbers(board, language)),
    }
}
