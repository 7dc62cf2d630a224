//! Sanpan in a terminal: full screen by keyboard and mouse, or line by line.
//!
//! It decides no rule, and shares its games, texts, saves and records with the window.
//!
//! ```
//! use sanpan_client::Profile;
//! use sanpan_play::{GameId, Language};
//! use sanpan_tui::{Opening, play_lines};
//!
//! let opening = Opening { game: Some(GameId::Mines), seed: Some(7) };
//! let (typed, mut printed) = ("flag 1 1\n10 1\n".as_bytes(), Vec::new());
//! play_lines(opening, &mut Profile::in_memory(), Language::English, typed, &mut printed)?;
//!
//! let printed = String::from_utf8(printed)?;
//! assert!(printed.contains("Mines left 9") && printed.contains("off the board"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(clippy::unreadable_literal, reason = "colours read best as `0xRRGGBB`")]

mod app;
mod battle;
mod board;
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
pub use plain::play_lines;
