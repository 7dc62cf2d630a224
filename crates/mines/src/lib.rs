//! Minesweeper: rules, exact odds, no-guess deals and guessing.
//!
//! ```
//! use sanpan_grid::{Cell, Millis, Rng};
//! use sanpan_mines::{Game, Look, Move, Preset, Start, deal};
//!
//! let setup = Preset::Beginner.setup(Start::Opening);
//! let first = Cell::new(4, 4);
//! let field = deal(setup, first, &mut Rng::new(1))?;
//! let mut game = Game::new(setup);
//! game.apply(&Move::Begin { field, first }, Millis::ZERO)?;
//! assert_eq!(game.look(first), Look::Number(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bbbv;
mod budget;
mod chance;
mod count;
mod deal;
mod drill;
mod field;
mod game;
mod grade;
mod guess;
mod hint;
mod layouts;
mod level;
mod logic;
mod mouse;
mod odds;
mod position;
mod self_play;
mod setup;
mod zini;

pub use bbbv::Stats;
pub use chance::{Chance, OddsError};
pub use deal::{DealError, deal, deal_custom};
pub use drill::Pattern;
pub use field::Field;
pub use game::{Clicks, Event, Game, Look, Mark, Move, Refusal};
pub use grade::Grade;
pub use guess::{Basis, Guess};
pub use hint::{Hint, Lesson, Reason, hint};
pub use layouts::{Contradiction, LocalLayouts, any_layout, contradiction, layouts_near};
pub use level::Level;
pub use mouse::{Button, Click, Mouse};
pub use odds::{Odds, odds};
pub use position::Position;
pub use self_play::{Played, self_play};
pub use setup::{MAX_SIDE, Preset, Setup, SetupError, Start};
