//! What every front end needs for battles besides a [`sanpan_battle::Client`]: what to remember
//! between runs, what the lobby's buttons mean, and everything in words.

mod history;
mod lobby;
mod names;
mod news;
mod preferences;

pub use history::{History, KeptMatch};
pub use lobby::{can_start, change_team, fill_with_bots, toggle_rematch};
pub use names::{
    address_error_text, connection_text, emote_text, item_about, item_name, mode_about, mode_name,
    name_in, refusal_text, settings_summary, strength_name, team_name,
};
pub use news::{news_text, standing_name, standing_text, verdict_text};
pub use preferences::{Preferences, Seat};
