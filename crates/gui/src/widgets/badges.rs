//! The small signs on a button: how many uses are left, and the key that presses it.

use egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::text;
use crate::look::{Palette, bold, hex};

const RED: Color32 = hex(0xD23A24);
const KEY_SIZE: f32 = 11.0;

/// Paints a count on the top right corner of `button`.
pub(super) fn count(painter: &Painter, button: Rect, count: u32, is_usable: bool) {
    let galley = text::fit(painter, &count.to_string(), bold(13.0), f32::INFINITY);
    let size = vec2((galley.size().x + 11.0).max(21.0), 21.0);
    let place = Align2::RIGHT_TOP.anchor_size(button.right_top() + vec2(4.0, -6.0), size);
    let fill = if is_usable { RED } else { hex(0x7A848D) };
    painter.rect(place, 11, fill, (1.5, Color32::WHITE), StrokeKind::Inside);
    text::paint(painter, place.center(), Align2::CENTER_CENTER, galley, Color32::WHITE);
}

pub(super) fn key_width(painter: &Painter, key: &str) -> f32 {
    (text::width(painter, key, bold(KEY_SIZE)) + 10.0).max(19.0)
}

/// Paints a key as it looks on a keyboard, on a button whose words are in `ink`.
pub(super) fn key_cap(painter: &Painter, centre: Pos2, key: &str, ink: Color32) {
    let cap = Rect::from_center_size(centre, vec2(key_width(painter, key), 20.0));
    let top = Rect::from_min_max(cap.min + Vec2::splat(1.0), cap.max - vec2(1.0, 3.0));
    painter.rect_filled(cap, 5, ink.gamma_multiply(0.45));
    painter.rect_filled(top, 4, Palette::of(painter.ctx()).tile);
    painter.text(top.center(), Align2::CENTER_CENTER, key, bold(KEY_SIZE), Palette::INK);
}
