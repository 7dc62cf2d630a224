//! Sanpan in a terminal: full screen by keyboard and mouse, or line by line.
//!
//! It decides no rule, and shares its games, texts, saves and records with the window.
//!
//! ```no_run
//! use sanpan_play::GameId;
//! use sanpan_tui::{Occasion, Opening};
//!
//! sanpan_tui::run(Opening { game: Some(GameId::Mines), seed: Some(7) }, &Occasion::Asked)?;
//! # Ok::<(), std::io::Error>(())
//! ```

#![allow(clippy::unreadable_literal, reason = "colours read best as `0xRRGGBB`")]

mod app;
mod battle;
mod board;
mod dealing;
mod games;
mod launch;
mod menus;
mod opening;
mod plain;
mod shell;
mod solo;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

pub use launch::{Occasion, run};
pub use opening::Opening;
