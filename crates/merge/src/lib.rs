//! 2048: its rules on boards of side 3 to 10, and a coach that plays it.
//!
//! ```
//! use sanpan_grid::{Direction, Millis};
//! use sanpan_merge::{Coach, Effort, Game};
//!
//! let mut game = Game::from_board("2 2 4\n0 0 0\n0 0 0".parse()?, false, 7)?;
//! let left = game.plan(Direction::Left)?;
//! game.apply(&left, Millis::ZERO)?;
//! assert_eq!(game.score(), 4);
//!
//! let coach = Coach::new();
//! while let Some(best) = coach.advise(game.board(), Effort::Quick).best() {
//!     game.apply(&game.plan(best)?, Millis::ZERO)?;
//! }
//! assert!(game.outcome().is_some() && game.score() > 1000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod coach;
mod game;
mod moves;
mod rules;
mod slide;
mod tile;

pub use board::{Board, BoardError};
#[cfg(any(test, feature = "training"))]
pub use coach::training::{Imitation, SelfPlay, Trainer};
pub use coach::{Advice, Coach, Effort, Outlook, WEIGHT_FILES, WeightFile, WeightsError};
pub use game::{Game, GameError};
pub use moves::{Event, Move, MoveError, NewTile, Refusal};
pub use rules::{Rules, SideError};
pub use slide::{Slide, Travel};
pub use tile::Tile;
