//! The `sanpan` command.

mod autoplay;
mod bots;
mod engine;
mod failure;
#[cfg(feature = "window")]
mod host;
mod input;
mod serve;
mod site;
mod solve;
mod window;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use sanpan_client::system_language;
use sanpan_play::GameId;
use sanpan_tui::Occasion;

use crate::failure::Failure;

/// Lianliankan, Minesweeper and 2048. With no command it opens the window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a game, resuming a saved one if there is one
    Play {
        #[arg(value_parser = game_name())]
        game: GameId,
    },
    /// Open a share code, a room link, a replay or a board in the window
    Open {
        #[arg(value_name = "CODE|FILE", required = true)]
        words: Vec<std::ffi::OsString>,
    },
    /// Print the solution, the odds or the best move for a board in a file
    Solve(solve::Options),
    /// Play in the terminal
    Tui {
        /// The game to go straight into, resuming a saved one if there is one
        #[arg(value_parser = game_name())]
        game: Option<GameId>,
        /// Read typed lines and print text, for screen readers and pipes
        #[arg(long)]
        plain: bool,
        /// Start a new game that is the same each time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Let the built-in players play many games, and report how they did
    #[command(subcommand)]
    Autoplay(autoplay::Game),
    /// Host battles, and serve the browser game
    Serve(serve::Options),
    /// Play real matches on a server, and report how it held up
    Bots(bots::Options),
    /// Answer JSON requests about the games, one a line, from standard input
    Engine,
}

/// Reads `link`, `mines` or `2048`.
fn game_name() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::ALL.map(GameId::name)).try_map(|name| {
        GameId::ALL.into_iter().find(|game| game.name() == name).ok_or("no such game")
    })
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    let Some(command) = command else { return window::open(None) };
    match command {
        Command::Play { game } => window::open(Some(game)),
        Command::Open { words } => window::follow(input::identify(&words, system_language())?),
        Command::Solve(options) => solve::run(&options, system_language()),
        Command::Tui { game, plain, seed } => {
            let occasion = if plain { Occasion::AskedForLines } else { Occasion::Asked };
            Ok(sanpan_tui::run(sanpan_tui::Opening { game, seed }, &occasion)?)
        }
        Command::Autoplay(game) => autoplay::play(&game, std::io::stdout()),
        Command::Serve(options) => serve::run(options),
        Command::Bots(options) => bots::run(options),
        Command::Engine => engine::serve(std::io::stdin().lock(), std::io::stdout().lock()),
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("sanpan: {failure}");
            failure.exit_code()
        }
    }
}
