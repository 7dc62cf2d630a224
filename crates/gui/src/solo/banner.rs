//! A message beside the board.

use egui::accesskit::{Live, Role};
use egui::{Align2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};
use sanpan_client::commands::Control;
use sanpan_client::solo::{Banner, Command};
use sanpan_play::Language;

use crate::board::Layout;
use crate::controls;
use crate::look::{Palette, bold, regular};
use crate::widgets::{TOUCH, Tone, text};

/// A banner as it was shown in this frame.
pub(super) struct Shown<A> {
    /// Clicks here are not for the board.
    pub(super) place: Rect,
    pub(super) pressed: Option<Command<A>>,
    /// Whether it has no buttons and was tapped, which puts it away.
    pub(super) is_dismissed: bool,
}

/// Shows a banner beside or under the board if there is room, and else over the edge far from its subject.
pub(super) fn show<A: Copy>(
    ui: &mut Ui,
    banner: &Banner<A>,
    room: Rect,
    layout: &Layout,
    language: Language,
) -> Shown<A> {
    let palette = Palette::of(ui.ctx());
    let painter = ui.painter().clone();
    let shows_keys = room.width() > 600.0;
    let dress = |control: &Control<Command<A>>| {
        let key = controls::key_name(control, language).filter(|_| shows_keys);
        (control.command, controls::button(control, Tone::Soft).key(key))
    };
    let buttons: Vec<_> = banner.controls.iter().map(dress).collect();
    let buttons_width: f32 = buttons.iter().map(|(_, button)| button.width(&painter) + 8.0).sum();
    let beside = room.with_min_x(layout.panel.right() + 14.0);
    let is_beside = beside.width() >= if buttons.is_empty() { 180.0 } else { 230.0 };
    let most = if is_beside { beside.width().min(340.0) } else { room.width().min(720.0) } - 32.0;
    let is_stacked = buttons_width > most / 2.0;
    let font = if buttons.is_empty() { regular(15.0) } else { bold(15.0) };
    let galley = painter.layout(
        banner.text.clone(),
        font,
        palette.text,
        most - if is_stacked { 0.0 } else { buttons_width },
    );
    let inside = match (buttons.is_empty(), is_stacked) {
        (true, _) => galley.size(),
        (_, true) => vec2(galley.size().x.max(buttons_width), galley.size().y + TOUCH + 8.0),
        (_, false) => vec2(galley.size().x + buttons_width + 4.0, galley.size().y.max(TOUCH)),
    };
    let size = inside + vec2(28.0, 16.0);

    let below = room.with_min_y(layout.panel.bottom() + 6.0);
    let is_subject_low = banner.about.is_some_and(|cell| layout.centre(cell).y > room.center().y);
    let rect = match (below.height() >= size.y, is_subject_low) {
        _ if is_beside => Align2::LEFT_CENTER.align_size_within_rect(size, beside),
        (true, _) => Align2::CENTER_TOP.align_size_within_rect(size, below),
        (_, true) => Align2::CENTER_TOP.align_size_within_rect(size, room.expand(6.0)),
        (_, false) => Align2::CENTER_BOTTOM.align_size_within_rect(size, room.expand(6.0)),
    };
    painter.add(palette.shadow.as_shape(rect, 14));
    painter.rect(rect, 14, palette.card, (1.5, palette.action), egui::StrokeKind::Inside);
    let inner = rect.shrink2(vec2(14.0, 8.0));
    let anchor = if is_stacked { Align2::CENTER_TOP } else { Align2::LEFT_CENTER };
    text::paint(&painter, anchor.pos_in_rect(&inner), anchor, galley, palette.text);
    let response = ui.interact(rect, ui.scope_id().with("banner"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &banner.text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));

    let end = if is_stacked { Align2::CENTER_BOTTOM } else { Align2::RIGHT_CENTER };
    let mut corner = end
        .align_size_within_rect(vec2(buttons_width - 8.0, TOUCH), inner.expand2(Vec2::X * 6.0))
        .min;
    let is_dismissed = buttons.is_empty() && response.clicked();
    let mut pressed = None;
    for (command, button) in buttons {
        let place = Rect::from_min_size(corner, vec2(button.width(&painter), TOUCH));
        corner.x = place.right() + 8.0;
        if button.at(ui, place) {
            pressed = Some(command);
        }
    }
    Shown { place: rect, pressed, is_dismissed }
}
