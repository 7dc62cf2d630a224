//! The `sanpan` command.

mod autoplay;
mod engine;
mod failure;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Failure;

/// Lianliankan, Minesweeper and 2048.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Let the built-in players play many games, and report how they did
    #[command(subcommand)]
    Autoplay(autoplay::Game),
    /// Answer JSON requests about the games, one a line, from standard input
    Engine,
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Autoplay(game) => autoplay::play(&game, std::io::stdout()),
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
