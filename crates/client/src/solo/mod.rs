//! Solo play from the first deal to the result, once for every front end.
//!
//! A [`Launcher`] turns any way into a game into a session. A [`Solo`] then takes commands, returns
//! effects, saves each move, and says what the screen offers. A front end only draws and reads input.
//!
//! ```
//! use sanpan_client::solo::{Command, Launcher, Solo, Launch};
//! use sanpan_client::{Jobs, MergeTable, Profile};
//! use sanpan_grid::{Direction, Millis};
//! use sanpan_play::{AnySession, GameId};
//!
//! let (mut profile, now) = (Profile::in_memory(), Millis(0));
//! let mut launcher = Launcher::new(Jobs::inline(), 7);
//! launcher.start(Launch::Continue(GameId::Merge), &mut profile);
//! let Some(Ok(AnySession::Merge(session))) = launcher.poll(now) else { panic!("no deal") };
//!
//! let mut solo = Solo::<MergeTable>::new(session, Jobs::inline());
//! solo.enter(&mut profile, now);
//! Direction::ALL.into_iter().for_each(|way| solo.table_mut().slide(way, now));
//! solo.update(&mut profile, now);
//! solo.command(Command::Pause, &mut profile, now);
//! assert!(solo.session().is_paused() && profile.saved(GameId::Merge).is_some());
//! ```

mod flow;
mod launcher;
mod link;
mod merge;
mod milestone;
mod mines;
mod offers;
mod playable;
mod unfinished;

pub use flow::{Ending, RESULT_DELAY, Solo, SoloEffect};
pub use launcher::{Launch, Launcher};
pub use milestone::Milestone;
pub use mines::MinesCommand;
pub use offers::{Card, CardKind, Heading};
pub use playable::{Banner, Command, Place, Playable, Viewer};
pub use unfinished::{Overview, deletion_question, describe_game};
