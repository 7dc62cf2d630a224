//! Lianliankan: two tiles of one kind are removed if at most three straight lines join them.
//!
//! Every deal comes with a solution under its own shift rule:
//!
//! ```
//! use sanpan_grid::{Millis, Outcome, Rng};
//! use sanpan_link::{Difficulty, Game, Move, Preset, Shift, deal};
//!
//! let mut setup = Preset::Fruit.setup(Difficulty::Normal);
//! setup.rules.shift = Shift::Down;
//! let dealt = deal(&setup.map, setup.kinds, Shift::Down, Difficulty::Normal, &mut Rng::new(7))?;
//!
//! let mut game = Game::new(dealt.board, setup.rules)?;
//! for (second, pair) in (1..).zip(dealt.solution) {
//!     game.apply(&Move::Link(pair), Millis::from_secs(second))?;
//! }
//! assert_eq!((game.outcome(), game.best_combo()), (Some(Outcome::Won), 50));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod campaign;
mod deal;
mod game;
mod goal;
mod links;
mod map;
mod marks;
mod obstacles;
mod path;
mod removal;
mod search;
mod shift;
mod solve;
mod special;
mod square;

pub use board::{Board, MAX_SIDE};
pub use campaign::{Chapter, Lesson, Level, NamedMap};
pub use deal::{Deal, DealError, Difficulty, deal, deal_deck, shuffle};
pub use game::{
    Aid, Aids, Cause, Event, Game, GameError, Loss, Move, Preset, Refusal, Rescue, Rules, Run,
    Setup,
};
pub use goal::Goal;
pub use links::NoLink;
pub use map::{Map, Spot};
pub use path::{Pair, Path, Point};
pub use removal::{Removal, Slide};
pub use search::{Act, Search, SearchStep, Trace, Waiting, Watched};
pub use shift::Shift;
pub use solve::{Budget, Hint, Verdict, bomb, hint, solve};
pub use special::{Mark, Special, Specials};
pub use square::{Kind, Square};
