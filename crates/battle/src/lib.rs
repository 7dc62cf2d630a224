//! Rooms in which two to six play battles and races, and contests for a class, without I/O or a clock.
//!
//! A front end drives a [`Client`] over a [`Transport`]: a socket, or a [`LocalServer`] that needs no
//! server. A server runs a [`Room`] for each code and stores its [`Event`]s. Neither
//! knows the game: each is a kind of round, in the modules `link` and `race`.
//!
//! ```
//! use sanpan_battle::{Client, Cue, Identity, Intent, Phase, Settings, Strength, LocalServer, Verdict};
//! use sanpan_grid::Millis;
//!
//! let mut client = Client::new(LocalServer::new(7), Identity::from_bytes([1; 16]), "Ada".parse()?);
//! client.create(Settings::default(), false);
//! client.update(Millis::ZERO);
//! client.act(Intent::AddBot(Strength::Easy));
//! client.act(Intent::Start);
//!
//! for second in 1..200 {
//!     client.update(Millis::from_secs(second));
//!     let view = client.view().ok_or("in a room")?;
//!     let pair = view.own_player().and_then(|me| me.board.pairs().next());
//!     if let (Phase::Playing, Some([first, second])) = (view.phase, pair) {
//!         client.select(first);
//!         client.select(second);
//!     }
//! }
//! let Some(Cue::Finished(summary)) = client.take_cues().pop() else { panic!("unfinished") };
//! assert_eq!(summary.standings[0].verdict, Verdict::Won);
//! assert_eq!(summary.standings[0].member, client.view().ok_or("in a room")?.you);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod compat;
mod contest;
mod cue;
mod intent;
mod json;
mod keys;
mod link;
mod local;
mod member;
mod message;
mod mode;
mod nickname;
mod race;
mod rating;
mod rating_update;
mod refusal;
mod room;
mod round;
mod settings;
mod state;
mod summary;

pub use client::{
    Client, Connection, Frame, Incoming, Phase, Recording, Rerun, RoomView, SavedRoom, Stats,
    Transport,
};
#[expect(deprecated)]
pub use compat::{Door, Output, Standing, Table};
pub use contest::{
    AttemptRecord, Contest, ContestPhase, GivenBoard, Order, ResultRow, Results, RoundPlan, Score,
    ScoreLine, Scoreboard,
};
pub use cue::Cue;
pub use intent::{Intent, Signal};
pub use keys::{Identity, IdentityHash, RoomCode};
pub use link::{
    Arena, Dock, DrawnMap, DrawnMapError, EFFECT_TIME, Item, MatchView, Mirror, Patience,
    PlayerView, TileId,
};
pub use local::LocalServer;
pub use member::{Departure, Emote, Member, MemberId, Strength, Who};
pub use message::{
    ClientMessage, DEFAULT_PORT, Destination, Entry, Listing, PROTOCOL_VERSION,
    PROTOCOL_WITH_RACES, PastMatch, ServerMessage, Snapshot,
};
pub use mode::Mode;
pub use nickname::{Nickname, Title};
pub use race::{
    MergeGoal, MergeRace, MinesPreset, MinesRace, RaceBoard, RaceResult, RaceRules, RaceView,
    RacerView, Tally,
};
pub use rating::{Leader, Leaderboard, Rating, RatingChange};
pub use refusal::Refusal;
pub use room::{Checkpoint, MatchRecord, Outgoing, Room, Visitor};
pub use settings::{MAX_SEATS, QUICK_SEATS, QUICK_WAIT, RoomGame, Settings};
pub use state::{Event, RoomState};
pub use summary::{Knockout, Placing, Summary, Verdict};
