//! Where the parts of the lab's screens go.

use egui::{Align2, Frame, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::look::{Palette, bold};
use crate::shell::Shell;
use crate::widgets::{TOUCH, back_button, gutter, paint_card, scrolling, text};

pub(super) const GAP: f32 = 10.0;

/// Shows the back button and the title, and gives the room under them.
pub(super) fn heading(ui: &mut Ui, title: &str, shell: &mut Shell) -> Rect {
    let screen = ui.max_rect();
    let inside =
        screen.shrink2(vec2(gutter(screen), if screen.height() < 700.0 { 8.0 } else { 16.0 }));
    let (top, rest) = inside.split_top_bottom_at_y(inside.top() + TOUCH);
    if back_button(ui, Rect::from_min_size(top.min, Vec2::splat(TOUCH)), shell) {
        shell.go_back();
    }
    let ink = Palette::of(ui.ctx()).text;
    text::line(
        ui,
        top.with_min_x(top.left() + TOUCH + 16.0),
        Align2::LEFT_CENTER,
        title,
        bold(24.0),
        ink,
    );
    rest.with_min_y(rest.top() + GAP)
}

/// The room for a board, and for a panel beside it or under it.
pub(super) fn board_and_panel(room: Rect) -> (Rect, Rect) {
    if room.width() > room.height() {
        let edge = room.right() - (room.width() / 2.0).min(380.0);
        (room.with_max_x(edge - GAP), room.with_min_x(edge))
    } else {
        let edge = room.top() + room.height() * 0.42;
        (room.with_max_y(edge - GAP), room.with_min_y(edge))
    }
}

/// A card that fills `room`, with a flow of widgets that scrolls.
pub(super) fn panel(ui: &mut Ui, room: Rect, contents: impl FnOnce(&mut Ui)) {
    paint_card(ui.painter(), room);
    let inside = room.shrink2(Vec2::Y * 6.0_f32.min(room.height() / 2.0));
    let mut inside =
        ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with("panel")).max_rect(inside));
    scrolling(&mut inside, |ui| Frame::new().inner_margin(vec2(12.0, 6.0)).show(ui, contents));
}

/// `room` cut into `count` equal parts, side by side if `is_across`.
pub(super) fn parts(room: Rect, count: usize, is_across: bool) -> impl Iterator<Item = Rect> {
    let along = if is_across { Vec2::X } else { Vec2::Y };
    let pitch = (room.size().dot(along) + GAP) / count.max(1) as f32;
    let size = room.size() * along.yx() + along * (pitch - GAP).max(1.0);
    (0..count).map(move |index| Rect::from_min_size(room.min + along * pitch * index as f32, size))
}

/// Words that fill `room`, in type of up to `size`.
pub(super) fn words(ui: &mut Ui, room: Rect, words: &str, size: f32) {
    let galley = text::fit_block(ui.painter(), words, crate::look::regular(size), room.size());
    text::paint(
        ui.painter(),
        room.left_center(),
        Align2::LEFT_CENTER,
        galley,
        Palette::of(ui.ctx()).text,
    );
}
