//! The controls that screens are made of.

mod button;
mod button_row;
mod dialog;
pub(crate) mod form;
mod page;
mod scroll;
mod stats;
mod taps;
pub(crate) mod text;
mod toasts;

pub(crate) use button::{Button, Tone};
pub(crate) use button_row::button_row;
pub(crate) use dialog::{ask, ask_with};
use egui::{
    Align2, Context, Frame, Id, Painter, Rect, Response, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
};
pub(crate) use page::{Exit, Page, gutter};
pub(crate) use scroll::scrolling;
pub(crate) use stats::{paint_stat, stat_row};
pub(crate) use taps::Taps;
pub(crate) use toasts::Toasts;

use crate::look::{Palette, icons};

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

/// Paints three stars across `rect`. `shown` gives the size of each earned one, from 0 to 1.
pub(crate) fn paint_stars(
    painter: &Painter,
    rect: Rect,
    empty: egui::Color32,
    shown: impl Fn(u8) -> f32,
) {
    let side = rect.height();
    for star in 0..3 {
        let centre =
            rect.center() + Vec2::X * (f32::from(star) - 1.0) * (rect.width() - side) / 2.0;
        let texture = icons::STAR.texture(painter.ctx(), side);
        // Empty stars are smaller as well as paler, so that colour is not the only sign.
        for (scale, colour) in [(0.72, empty), (shown(star), Palette::GOLD)] {
            let place = Rect::from_center_size(centre, Vec2::splat(side * scale));
            painter.image(texture, place, crate::look::Picture::WHOLE, colour);
        }
    }
}

/// Notes whether the player last used keys or a pointer. Call it once a frame.
pub(crate) fn track_input_device(ctx: &Context) {
    let latest = ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            egui::Event::Key { pressed: true, .. } => Some(true),
            egui::Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    if let Some(keys) = latest {
        ctx.data_mut(|data| data.insert_temp(Id::unique("uses keys"), keys));
    }
}

/// Rings a control that has the focus and scrolls to it, but only for a player who is using keys.
pub(crate) fn show_focus(ui: &Ui, response: &Response, radius: f32) {
    if !response.has_focus() || ui.data(|data| data.get_temp(Id::unique("uses keys"))) != Some(true)
    {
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
