//! What the three games have in common: cells, grids, game time, seeded randomness and board text.
//!
//! ```
//! use sanpan_grid::{Cell, Grid, Size};
//!
//! let mut grid = Grid::filled(Size::new(2, 3), 0);
//! grid[Cell::new(1, 2)] = 7;
//! assert_eq!(grid.to_text(" ", |value| *value), "0 0 0\n0 0 7");
//! ```

mod cell;
mod grid;
mod millis;
mod outcome;
mod rng;
mod sheet;
mod stored;
mod text;

pub use cell::{Cell, Direction, Size};
pub use grid::Grid;
pub use millis::Millis;
pub use outcome::Outcome;
pub use rng::Rng;
pub use sheet::{Notation, Sheet, half_width};
pub use text::{Spacing, TextError};
