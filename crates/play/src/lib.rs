//! What Sanpan's solo games share, without any I/O: the clock, undo, saves, records, settings and texts.
//!
//! ```
//! use sanpan_grid::{Direction, Millis};
//! use sanpan_merge::{Game, Rules};
//! use sanpan_play::Session;
//!
//! let rules = Rules::default();
//! let mut session = Session::new(1, rules, 7, Game::new(rules, 7), Millis(0));
//! let slide = Direction::ALL.into_iter().find_map(|way| session.game().plan(way).ok()).unwrap();
//! session.play(slide, Millis(800))?;
//!
//! let resumed = Session::<Game>::from_save(&session.to_save())?;
//! assert!(resumed.is_paused());
//! assert_eq!((resumed.game(), resumed.elapsed(Millis(5000))), (session.game(), Millis(800)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_session;
mod board_file;
mod clock;
mod coach;
mod code;
mod compat;
mod counters;
pub mod daily;
pub mod drill;
mod expert;
pub mod figures;
mod format;
mod game;
mod game_id;
mod games;
mod history;
mod job;
mod journey;
pub mod lab;
mod mode;
mod picture_set;
pub mod progress;
mod puzzle;
mod records;
pub mod replay;
pub mod review;
pub mod rewards;
mod save;
mod scene;
mod session;
mod settings;
mod step;
pub mod table;
mod tally;
mod texts;
mod theme;
mod track;

pub use any_session::{AnySession, goes_on_from, is_worth_keeping};
pub use board_file::{BoardFault, BoardFile, mbf};
pub use code::CodeError;
pub use format::{FormatError, Version};
pub use game::{Deal, Game, Undealable};
pub use game_id::GameId;
pub use games::{link, merge, mines};
pub use job::Job;
pub use mode::Mode;
pub use picture_set::{Face, PictureSet};
pub use puzzle::{Plan, Puzzle, Shareable};
pub use records::{GameResult, Record, Records, SkippedLines, Standing};
pub use scene::{Backdrop, Scene};
pub use session::{AidLevel, Session, Unsaved};
pub use settings::{Appearance, Settings};
pub use step::Step;
pub use tally::Tally;
pub use texts::{Language, Value, stored_name};
#[expect(deprecated, reason = "release 0.1.0 has it here")]
pub use theme::Theme;
