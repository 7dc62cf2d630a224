//! Battles and races, as every front end needs them.
//!
//! A [`Visit`] is one stay in a room. It takes [`RoomCommand`]s, gives back [`RoomEffect`]s, and
//! describes each page as data. The rest is what is remembered between runs, and the words for it all.

mod asking;
mod avatar;
mod command;
mod compat;
mod failure;
mod history;
mod leaderboards;
mod link;
mod lobby;
mod names;
mod news;
mod options;
mod preferences;
mod race;
mod ranks;
mod request;
mod viewpoint;
mod visit;

pub use avatar::Avatar;
pub use command::{RoomCommand, RoomEffect};
#[expect(deprecated)]
pub use compat::{can_start, change_team, fill_with_bots, settings_summary, toggle_rematch};
pub use failure::failure_text;
pub use history::{History, KeptMatch};
pub use leaderboards::{Leaderboards, key_text};
pub use link::{drawn_map_text, item_controls};
pub use lobby::{Lobby, MemberRow, awaited_text, emote_controls, ranking_controls};
pub use names::{
    address_error_text, avatar_in, connection_text, emote_text, item_about, item_name, mode_about,
    mode_name, name_in, refusal_text, short_name_in, strength_name, team_name,
};
pub use news::{
    news_text, standing_avatar, standing_name, standing_parts, standing_text, verdict_text,
};
pub use options::{RoomOptions, game_field, match_name, settings_about, settings_parts, solo_game};
pub use preferences::{KeptContest, Preferences, Seat};
pub(crate) use race::clock as tenths;
pub use race::{Lane, lanes, race_figures, race_parts, racer_state};
pub use ranks::{Rank, Ratings, totals_text};
pub use request::{Entrance, MAX_PASTE, RoomRequest, Venue};
pub use viewpoint::{Viewpoint, is_playing, is_shared};
pub use visit::{EntryStatus, Visit};
