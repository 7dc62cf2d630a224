//! The controls that screens are made of.

mod badges;
mod button;
mod button_row;
mod device;
mod dialog;
pub(crate) mod form;
mod lane;
mod page;
mod reward;
mod scroll;
mod stars;
mod stats;
mod taps;
pub(crate) mod text;
mod toasts;

pub(crate) use button::{Button, Tone};
pub(crate) use button_row::button_row;
pub(crate) use device::{shows_keys, track_input_device, track_touch};
pub(crate) use dialog::{ask, ask_with, tell};
use egui::{
    Align2, Color32, Frame, Id, Painter, Rect, Response, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
};
pub(crate) use lane::Lane;
pub(crate) use page::{Exit, Page, back_button, gutter};
pub(crate) use reward::reward_row;
pub(crate) use scroll::scrolling;
pub(crate) use stars::{paint_star, paint_stars};
pub(crate) use stats::{paint_stat, stat_row};
pub(crate) use taps::Taps;
pub(crate) use toasts::Toasts;

use crate::look::{Palette, Picture};

/// The least height and width of anything that a finger must hit.
pub(crate) const TOUCH: f32 = 44.0;

/// The frame of a raised card.
pub(crate) fn card(palette: &Palette) -> Frame {
    Frame::new().fill(palette.card).corner_radius(20).shadow(palette.shadow).inner_margin(18)
}

/// Paints a raised card at a known place.
pub(crate) fn paint_card(painter: &Painter, rect: Rect) {
    painter.add(card(Palette::of(painter.ctx())).inner_margin(0).paint(rect));
}

/// Paints the arrow between a picture of before and one of after, and gives their places.
pub(crate) fn before_and_after(painter: &Painter, room: Rect) -> [Rect; 2] {
    let middle = room.center();
    painter.arrow(middle - Vec2::X * 9.0, Vec2::X * 18.0, (2.0, Palette::of(painter.ctx()).quiet));
    [room.with_max_x(middle.x - 14.0), room.with_min_x(middle.x + 14.0)]
}

/// Paints what words stand on over a landscape.
pub(crate) fn paint_plate(painter: &Painter, rect: Rect) {
    let palette = Palette::of(painter.ctx());
    let radius = (rect.height() / 2.0).min(14.0);
    painter.add(palette.shadow.as_shape(rect, radius));
    painter.rect_filled(rect, radius, palette.card.gamma_multiply(0.96));
}

/// Paints a bar that is filled to `share`, from 0 to 1.
pub(crate) fn paint_bar(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let palette = Palette::of(painter.ctx());
    let radius = rect.height() / 2.0;
    painter.rect_filled(rect, radius, palette.soft.lerp_to_gamma(palette.text, 0.08));
    if share > 0.0 {
        let filled = rect.with_max_x(rect.left() + (rect.width() * share.min(1.0)).max(radius));
        painter.rect_filled(filled, radius, colour);
    }
}

/// Paints the picture of an emoji or of an avatar.
pub(crate) fn paint_emoji(painter: &Painter, rect: Rect, emoji: char) {
    Picture::of(emoji).inspect(|picture| picture.paint(painter, rect, Color32::WHITE));
}

/// Rings a control that has the focus and scrolls to it, but only for a player who is using keys.
pub(crate) fn show_focus(ui: &Ui, response: &Response, radius: f32) {
    if !response.has_focus() || !device::uses_keys(ui.ctx()) {
        return;
    }
    let ring = Stroke::new(2.5, Palette::of(ui.ctx()).text);
    ui.painter().rect_stroke(response.rect.expand(1.5), radius + 1.5, ring, StrokeKind::Outside);
    // Arrow keys move the focus at the end of a frame, where `gained_focus` misses it.
    let seen = Id::unique("focus scrolled to");
    if ui.data(|data| data.get_temp(seen)) != Some(response.id) {
        ui.data_mut(|data| data.insert_temp(seen, response.id));
        ui.scroll_to_rect(response.rect.expand(16.0), None);
    }
}

/// A card as tall as its contents, placed in `room` by `anchor`. It scrolls if it must.
pub(crate) fn floating_card(
    ui: &mut Ui,
    name: &str,
    room: Rect,
    anchor: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    // The height is known only once the contents are laid out, so a change costs a second pass.
    let id = Id::unique(("card height", name));
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let rect = anchor.align_size_within_rect(Vec2::new(width, height).min(room.size()), room);
    paint_card(ui.painter(), rect);
    let mut inside =
        ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect));
    let shown = scrolling(&mut inside, |ui| {
        Frame::new()
            .inner_margin(if room.height() < 400.0 { 12 } else { 18 })
            .show(ui, contents)
            .response
            .rect
            .height()
    });
    if (shown.inner - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, shown.inner));
        ui.ctx().request_discard("a card changed its height");
        ui.ctx().request_repaint();
    }
    rect
}
