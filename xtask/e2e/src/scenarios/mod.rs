//! What is played.

mod battle;
mod contest;
mod deals;
mod journey;
mod keeping;
mod races;
mod replays;
mod shortcomings;
mod solo;
mod study;

use anyhow::Result;

use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE, SIDEWAYS};

type Scenario = fn(&Browser<'_>) -> Result<()>;

pub(crate) const SCENARIOS: &[(&str, Scenario)] = &[
    ("link-mouse", |browser| solo::lianliankan(browser, DESKTOP)),
    ("link-touch", |browser| solo::lianliankan(browser, PHONE)),
    ("journey", journey::to_a_side_trail),
    ("mines-mouse", |browser| solo::minesweeper(browser, DESKTOP)),
    ("mines-touch", |browser| solo::minesweeper(browser, PHONE)),
    ("2048-keys", |browser| solo::slides(browser, DESKTOP)),
    ("2048-swipes", |browser| solo::slides(browser, SIDEWAYS)),
    ("same-deals", deals::by_share_links),
    ("coach", solo::coach),
    ("replays", replays::dropped_kept_and_reviewed),
    ("replays-full", replays::no_room_for_a_replay),
    ("experts", study::expert_to_video_and_back),
    ("lab", study::each_walk_of_the_lab),
    ("battle", battle::two_pages),
    ("battle-bots", battle::against_bots),
    ("races", races::each_kind),
    ("contest", contest::hosted_in_a_page),
    ("offline", keeping::offline_and_update),
    ("two-tabs", keeping::two_tabs),
    ("transfer", keeping::export_and_import),
    ("lacks", shortcomings::what_a_browser_lacks),
    ("clipboard", shortcomings::copying_and_pasting),
    ("chat-app", shortcomings::out_of_a_chat_app),
    ("number-keys", shortcomings::number_keyboard),
];

/// What a mouse cannot stand in for.
pub(crate) const TOUCH_SCENARIOS: &[(&str, Scenario)] = &[("mines-pinch", solo::pinch_and_pan)];
