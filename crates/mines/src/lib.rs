//! Minesweeper: rules, exact odds, no-guess deals and guessing.
//!
//! ```
//! use sanpan_grid::{Cell, Millis, Rng};
//! use sanpan_mines::{Game, Look, Move, Preset, Start, deal};
//!
//! let (setup, first) = (Preset::Beginner.setup(Start::Opening), Cell::new(4, 4));
//! let field = deal(setup, first, &mut Rng::new(1))?;
//! let mut game = Game::new(setup);
//! game.apply(&Move::Begin { field, first }, Millis::ZERO)?;
//! assert_eq!(game.look(first), Look::Number(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bbbv;
mod deal;
mod field;
mod game;
mod level;
mod position;
mod setup;

pub use bbbv::Stats;
pub use deal::{DealError, deal, deal_custom};
pub use field::Field;
pub use game::{Clicks, Event, Game, Look, Mark, Move, Refusal};
pub use level::Level;
pub use position::Position;
pub use setup::{MAX_SIDE, Preset, Setup, SetupError, Start};
