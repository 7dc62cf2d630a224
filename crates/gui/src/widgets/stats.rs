//! Figures under their labels.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_play::figures::Stat;

use super::{form, text};
use crate::look::{Palette, bold, regular};

/// Figures with their labels, across a flow of widgets.
pub(crate) fn stat_row(ui: &mut Ui, stats: &[Stat], size: f32) {
    let least = vec2(if stats.len() == 4 { 120.0 } else { 80.0 }, 48.0);
    for (stat, place) in stats.iter().zip(form::cells(ui, stats.len(), least)) {
        paint_stat(ui, place, stat, Align2::CENTER_TOP, size);
    }
}

/// A label over its figure, at the top of `room`.
pub(crate) fn paint_stat(ui: &mut Ui, room: Rect, stat: &Stat, anchor: Align2, size: f32) {
    let palette = Palette::of(ui.ctx());
    let painter = ui.painter();
    let top = anchor.pos_in_rect(&room);
    text::paint(
        painter,
        top,
        anchor,
        text::fit(painter, &stat.label, regular(14.0), room.width()),
        palette.quiet,
    );
    let colour = if stat.is_hot { palette.danger } else { palette.text };
    let middle = Align2([anchor.x(), egui::Align::Center]);
    text::paint(
        painter,
        top + Vec2::Y * 34.0,
        middle,
        text::fit(painter, &stat.value, bold(size), room.width()),
        colour,
    );
    text::announce(ui, room, &format!("{} {}", stat.label, stat.value));
}
