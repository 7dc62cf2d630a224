//! The pictures and colours of items, emotes, teams and players.

use egui::{Color32, Painter, Rect};
use sanpan_battle::{Emote, Item, Strength};

use crate::look::icons::emoji;
use crate::look::{Palette, Picture, hex};

/// For teams, and for the players of a shared board. White text can be read on each.
const COLOURS: [Color32; 6] =
    [hex(0xD6384B), hex(0x2B7BD6), hex(0xB57500), hex(0x9450C4), hex(0x0E8A94), hex(0xC9479A)];

pub(super) fn colour(index: usize) -> Color32 {
    COLOURS[index % COLOURS.len()]
}

pub(crate) fn item_icon(item: Item) -> Picture {
    match item {
        Item::Shuffle => emoji!("🔀"),
        Item::Bomb => emoji!("💣"),
        Item::Freeze => emoji!("🧊"),
        Item::Obstacle => emoji!("🧱"),
        Item::Sunglasses => emoji!("🕶"),
        Item::Mirror => emoji!("🪞"),
    }
}

pub(super) fn emote_icon(emote: Emote) -> Picture {
    match emote {
        Emote::Hello => emoji!("👋"),
        Emote::Nice => emoji!("👍"),
        Emote::Laugh => emoji!("😄"),
        Emote::OhNo => emoji!("😱"),
        Emote::Hurry => emoji!("⏰"),
        Emote::GoodGame => emoji!("🤝"),
    }
}

/// Teams differ in shape as well as in colour.
pub(super) fn team_icon(team: u8) -> Picture {
    match team {
        0 => emoji!("🔴"),
        1 => emoji!("🟦"),
        _ => emoji!("🔶"),
    }
}

pub(super) fn strength_icon(strength: Strength) -> Picture {
    match strength {
        Strength::Easy => emoji!("🐢"),
        Strength::Normal => emoji!("🐰"),
        Strength::Hard => emoji!("🚀"),
    }
}

/// Paints a picture on a light disc, so that dark ones show on anything.
pub(super) fn paint_badge(painter: &Painter, rect: Rect, picture: &Picture) {
    let palette = Palette::of(painter.ctx());
    painter.circle(rect.center(), rect.width() / 2.0, palette.tile, (1.0, palette.lip));
    picture.paint(painter, rect.shrink(rect.width() * 0.17), Color32::WHITE);
}
