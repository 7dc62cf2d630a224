//! Sanpan's window and browser page.
//!
//! It decides no rule. A screen turns input into moves, the game changes at once, and animation
//! follows, so input never waits.
//!
//! ```
//! use sanpan_gui::{App, Opening, Platform};
//!
//! let ctx = egui::Context::default();
//! let mut app = App::new(&ctx, Platform::detached(7), Opening::Home);
//! let mut frame = ctx.run_ui(egui::RawInput::default(), |ui| app.show(ui));
//! frame.textures_delta.clear();
//! assert!(!frame.shapes.is_empty());
//! ```

#![allow(clippy::unreadable_literal, reason = "colours read best as `0xRRGGBB`")]

mod app;
mod battle;
mod board;
mod clipboard;
#[cfg(windows)]
mod console;
mod controls;
mod files;
mod lab;
mod link;
mod look;
mod menus;
mod merge;
mod mines;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod network;
mod options;
mod platform;
mod replay;
mod servers;
mod sharing;
mod shell;
mod solo;
mod surroundings;
mod widgets;

pub use app::{App, Opening};
pub use files::{File, FileDialogs};
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
pub use network::{Hosting, Network};
pub use platform::Platform;
