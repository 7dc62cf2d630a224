//! Text that fits its room and that screen readers can read.

use std::sync::Arc;

use egui::accesskit::{Live, Role};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Galley, Label, Painter, Pos2, Rect, RichText, Sense, Ui, Vec2,
    WidgetInfo,
};

use crate::look::{Palette, bold, regular};

/// A long text shrinks by up to this much before its end is cut off.
const LEAST_SCALE: f32 = 0.72;
const SMALLEST_TYPE: f32 = 10.5;

/// One line of text no wider than `width`. Its colour is given when it is painted.
pub(crate) fn fit(painter: &Painter, text: &str, mut font: FontId, width: f32) -> Arc<Galley> {
    let galley = painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER);
    if galley.size().x <= width {
        return galley;
    }
    font.size = (font.size * (0.98 * width / galley.size().x).max(LEAST_SCALE)).floor().max(1.0);
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    painter.layout_job(job)
}

pub(crate) fn width(painter: &Painter, text: &str, font: FontId) -> f32 {
    fit(painter, text, font, f32::INFINITY).size().x
}

/// Paints a laid-out text by one of its corners, edges or its centre.
pub(crate) fn paint(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    galley: Arc<Galley>,
    colour: Color32,
) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

/// Paints one line inside `room`, and tells screen readers.
pub(crate) fn line(
    ui: &mut Ui,
    room: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let galley = fit(ui.painter(), text, font, room.width());
    let rect = paint(ui.painter(), anchor.pos_in_rect(&room), anchor, galley, colour);
    announce(ui, rect, text);
}

/// Text wrapped to `room`, in the largest type up to `font` that fits, or else in the smallest.
pub(crate) fn fit_block(
    painter: &Painter,
    text: &str,
    mut font: FontId,
    room: Vec2,
) -> Arc<Galley> {
    loop {
        let galley = painter.layout(text.to_owned(), font.clone(), Color32::PLACEHOLDER, room.x);
        if galley.size().y <= room.y || font.size <= SMALLEST_TYPE {
            return galley;
        }
        font.size = (font.size - 1.0).max(SMALLEST_TYPE);
    }
}

/// Tells screen readers what is painted in `rect`.
pub(crate) fn announce(ui: &mut Ui, rect: Rect, text: &str) {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Tells screen readers what is painted in `rect`, and has them say it whenever it changes.
pub(crate) fn status(ui: &Ui, rect: Rect, id_salt: &str, text: &str) {
    let response = ui.interact(rect, ui.scope_id().with(id_salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// A heading in a flow of widgets.
pub(crate) fn heading(ui: &mut Ui, text: &str, size: f32) {
    ui.add(Label::new(RichText::new(text).font(bold(size))).wrap());
}

/// A paragraph in a flow of widgets.
pub(crate) fn paragraph(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(regular(16.0))).wrap());
}

/// A quiet paragraph in a flow of widgets.
pub(crate) fn aside(ui: &mut Ui, text: &str) {
    let quiet = Palette::of(ui.ctx()).quiet;
    ui.add(Label::new(RichText::new(text).font(regular(14.0)).color(quiet)).wrap());
}

/// A paragraph that says what is wrong.
pub(crate) fn problem(ui: &mut Ui, text: &str) {
    let danger = Palette::of(ui.ctx()).danger;
    ui.add(Label::new(RichText::new(text).font(bold(15.0)).color(danger)).wrap());
}

/// A bold line over a quiet one, filling `room`.
pub(crate) fn two_lines(ui: &mut Ui, room: Rect, title: &str, detail: &str) {
    let palette = Palette::of(ui.ctx());
    let (upper, lower) = room.split_top_bottom_at_fraction(0.54);
    line(ui, upper, Align2::LEFT_BOTTOM, title, bold(16.0), palette.text);
    line(ui, lower, Align2::LEFT_TOP, detail, regular(14.0), palette.quiet);
}
