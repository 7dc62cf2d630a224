//! The `sanpan` command.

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
    /// Answer JSON requests about the games, one a line, from standard input
    Engine,
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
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
