//! `sanpan autoplay`: the built-in players play many games, and the results are summed up.

mod link;
mod merge;
mod mines;
mod report;
mod run;

use std::io::{ErrorKind, Write};

use clap::Subcommand;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::failure::Failure;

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
    match writeln!(output, "{report}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Reads an option by the name that it has in JSON. The error lists the names.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}
