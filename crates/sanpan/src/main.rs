//! The `sanpan` command.

mod arena;
mod autoplay;
mod bots;
mod choice;
mod engine;
mod failure;
mod help;
#[cfg(feature = "window")]
mod host;
mod input;
mod inspect;
mod manual;
mod serve;
mod site;
mod solve;
mod window;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use sanpan_client::system_language;
use sanpan_play::{GameId, Language};
use sanpan_tui::Occasion;

use crate::choice::one_of;
use crate::failure::{Failure, printed};

const NOTES: &str = "\
SANPAN_DATA_DIR names the folder for saves, settings and records, in place of the system's.

The exit status is 2 for wrong arguments or input, and 1 for any other failure.";

/// Lianliankan, Minesweeper and 2048. With no command it opens the window.
#[derive(Parser)]
// Help is not wrapped, since the translation looks for each phrase on one line.
#[command(version, after_help = NOTES, term_width = 0)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a game, resuming a saved one if there is one
    Play {
        /// The game: link is Lianliankan, and mines is Minesweeper
        #[arg(value_parser = one_of(GameId::ALL))]
        game: GameId,
    },
    /// Open a share code, a room link, a replay or a board in the window
    Open {
        /// What to open; a code may have spaces in it, and `-` is standard input
        #[arg(value_name = "CODE|FILE", required = true, value_hint = ValueHint::FilePath)]
        words: Vec<std::ffi::OsString>,
    },
    /// Print the solution, the odds or the best move for a board in a file
    Solve(solve::Options),
    /// Print the facts of a replay, or of a Minesweeper video from another program
    Inspect(inspect::Options),
    /// Play in the terminal
    Tui {
        /// The game to go straight into, resuming a saved one if there is one
        #[arg(value_parser = one_of(GameId::ALL))]
        game: Option<GameId>,
        /// Read typed lines and print text, for screen readers and pipes
        #[arg(long)]
        plain: bool,
        /// Start a new game, the same each time for this number; it counts as assisted
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Let the built-in players play many games, and report how they did
    #[command(subcommand)]
    Autoplay(autoplay::Game),
    /// Let your programs play the same games, and rank them
    #[command(subcommand)]
    Arena(arena::Game),
    /// Host battles, races and contests, and serve the browser game
    Serve(serve::Options),
    /// Play real matches on a server, and report how it held up
    Bots(bots::Options),
    /// Answer JSON requests about the games, one a line, from standard input
    Engine,
    /// Print the script that makes a shell complete these commands
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command into a folder
    Man {
        /// Where to write them, such as ~/.local/share/man/man1; it is made if it is missing
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    let Some(command) = command else { return window::open(None) };
    match command {
        Command::Play { game } => window::open(Some(game)),
        Command::Open { words } => window::follow(input::identify(&words, system_language())?),
        Command::Solve(options) => solve::run(&options, system_language()),
        Command::Inspect(options) => inspect::run(&options, system_language()),
        Command::Tui { game, plain, seed } => {
            let occasion = if plain { Occasion::AskedForLines } else { Occasion::Asked };
            window::terminal(sanpan_tui::Opening { game, seed }, &occasion)
        }
        Command::Autoplay(game) => autoplay::play(&game, std::io::stdout()),
        Command::Arena(game) => arena::run(&game, system_language()),
        Command::Serve(options) => serve::run(options),
        Command::Bots(options) => bots::run(options),
        Command::Engine => engine::serve(std::io::stdin().lock(), std::io::stdout().lock()),
        Command::Completions { shell } => manual::print_completions(Arguments::command(), shell),
        Command::Man { folder } => manual::write_pages(Arguments::command(), &folder),
    }
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => run(arguments.command),
        Err(asked)
            if asked.kind() == ErrorKind::DisplayHelp && system_language() == Language::Chinese =>
        {
            printed(write!(std::io::stdout(), "{}", help::in_chinese(&asked.to_string())))
        }
        Err(error) => error.exit(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(std::io::stderr(), "sanpan: {failure}").ok();
            failure.exit_code()
        }
    }
}
