//! Sanpan in a browser: what stands between `sanpan-gui` and a page. It is empty on other targets.
//!
//! The scripts in `site/` load this module twice: in the page, which calls `start`, and in each Web
//! Worker, which calls `work`.

#![cfg(target_arch = "wasm32")]

mod clipboard;
mod dom;
mod glyphs;
mod history;
mod input;
mod page;
mod screen_reader;
mod storage;
mod workers;

pub use page::start;
pub use workers::{prepare_worker, work};
