//! Lianliankan battles for two to six, without I/O or a clock.
//!
//! A front end drives a [`Client`] over a [`Transport`]: a socket, or a [`LocalServer`] that needs no
//! server. A server runs a [`Room`] for each code and stores its [`Event`]s.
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

mod bot;
mod client;
mod compat;
mod cue;
mod item;
mod keys;
mod local;
mod member;
mod message;
mod mirror;
mod nickname;
mod refusal;
mod room;
mod rules;
mod settings;
mod state;

pub use bot::Strength;
pub use client::{
    Client, Connection, Frame, Incoming, MatchView, Phase, PlayerView, Recording, Rerun, RoomView,
    Stats, Transport,
};
#[expect(deprecated)]
pub use compat::{Door, Standing, Table};
pub use cue::Cue;
pub use item::{Dock, Item};
pub use keys::{Identity, RoomCode};
pub use local::LocalServer;
pub use member::{Departure, Emote, Member, MemberId, Who};
pub use message::{
    ClientMessage, DEFAULT_PORT, Destination, Entry, Intent, Listing, PROTOCOL_VERSION, PastMatch,
    ServerMessage, Signal, Snapshot,
};
pub use mirror::Mirror;
pub use nickname::Nickname;
pub use refusal::Refusal;
pub use room::{Checkpoint, Output, Room};
pub use rules::{EFFECT_TIME, Knockout, Placing, Summary, TileId, Verdict};
pub use settings::{Arena, MAX_SEATS, Mode, Patience, QUICK_SEATS, QUICK_WAIT, Settings};
pub use state::{Event, RoomState};
