//! What Sanpan's front ends need of their platform: storage, background jobs and sockets, and the
//! solo games joined to them.
//!
//! ```
//! use sanpan_client::{Jobs, MergeTable, Profile, Table};
//! use sanpan_grid::{Direction, Millis};
//! use sanpan_merge::{Game, Rules};
//! use sanpan_play::Session;
//!
//! let (mut profile, now, rules) = (Profile::in_memory(), Millis(0), Rules::default());
//! let mut session = Session::new(1, rules, 7, Game::new(rules, 7), now);
//! profile.begin(&mut session, now);
//!
//! let mut table = MergeTable::new(session, Jobs::inline());
//! Direction::ALL.into_iter().for_each(|way| table.slide(way, now));
//! profile.save(table.session_mut(), now);
//! assert_eq!(profile.resume::<Game>().unwrap().game(), table.session().game());
//! ```

pub mod battle;
pub mod commands;
mod compat;
pub mod contest;
mod help;
mod jobs;
mod notice;
mod opened;
pub mod options;
mod platform;
mod profile;
mod replays;
mod shelf;
mod socket;
pub mod solo;
pub mod storage;
mod system_error;
mod table;

pub use help::help_steps;
pub use jobs::{Jobs, Parcel, Pending};
pub use notice::Notice;
pub use opened::{OpenError, Opened, decode_text, player_name, read_board};
pub use platform::{Waker, fresh_seed, local_time, system_language, today, unix_seconds};
pub use profile::{Backfill, Export, ImportError, Imported, Profile};
pub use replays::{BattleReplay, BattleReview, ReplayFetch, Unwatchable};
pub use socket::{AddressError, Invitation, ServerAddress, Socket, fresh_identity};
pub use system_error::system_error_text;
pub use table::{
    Command, Figure, Figures, LinkAction, LinkNews, LinkTable, MergeAction, MergeNews, MergeTable,
    MinesAction, MinesNews, MinesTable, ParMark, Question, Report, Role, Table, TimeBar,
};
