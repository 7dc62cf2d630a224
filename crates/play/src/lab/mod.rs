//! The lab: any position of the three games, and the engines at work on it, step by step.
//!
//! Each walk is a record of what an engine's own code did, with a sentence for each step.
//!
//! ```
//! use sanpan_play::lab::{Sketch, SlideWalk};
//! use sanpan_play::{GameId, Language};
//!
//! let sketch = Sketch::from_pasted("2 2 0\n0 0 0\n0 0 0", GameId::Merge).unwrap();
//! assert_eq!(sketch.to_string().parse(), Ok(sketch.clone()));
//!
//! let walk = SlideWalk::new(sketch.merge_board().unwrap(), sanpan_grid::Direction::Left).unwrap();
//! assert!(walk.sentence(2, Language::English).contains("merge into 4"));
//! ```

mod dealer;
mod editor;
mod problem;
mod searches;
mod sketch;
mod slide;
mod solver;
mod tree;

pub use dealer::DealerWalk;
pub use editor::Editor;
pub use problem::{Check, Problem};
pub use searches::{search_sentence, waiting_name};
pub use sketch::{Piece, Sketch, Sketchable};
pub use slide::SlideWalk;
pub use solver::{SolverStep, SolverWalk};
pub use tree::{Branch, Explore, Reply, Tree, chance_text};
