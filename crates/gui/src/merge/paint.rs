//! Draws a 2048 board.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2};
use sanpan_grid::Direction;
use sanpan_merge::{Advice, Tile};
use sanpan_play::merge;

use crate::board::{Layout, heading};
use crate::look::{Palette, bold, hex};

/// The room beside the board for arrows.
pub(super) const ARROWS: f32 = 52.0;

/// The places that tiles rest in.
pub(super) fn sockets(painter: &Painter, layout: &Layout) {
    let palette = Palette::of(painter.ctx());
    let mut socket = palette.board.lerp_to_gamma(palette.text, 0.07);
    if Palette::has_classic_tiles(painter.ctx()) {
        socket = hex(0xCDC1B4);
        painter.rect_filled(layout.panel, layout.panel_radius(), hex(0xBBADA0));
    }
    for cell in layout.size.cells() {
        painter.rect_filled(layout.rect(cell).scale_from_center(0.91), layout.pitch * 0.1, socket);
    }
}

pub(super) fn tile(painter: &Painter, layout: &Layout, centre: Pos2, tile: Tile, scale: f32) {
    let is_classic = Palette::has_classic_tiles(painter.ctx());
    let (fill, is_white) =
        if is_classic { merge::classic_colour(tile) } else { merge::tile_colour(tile) };
    painter.rect_filled(
        Rect::from_center_size(centre, Vec2::splat(layout.pitch * 0.91 * scale)),
        layout.pitch * 0.1 * scale,
        hex(fill),
    );
    let label = merge::tile_label(tile, if layout.pitch < 70.0 { 4 } else { 6 });
    let size =
        layout.pitch * (1.3 / label.len() as f32).min(if label.len() > 2 { 0.37 } else { 0.45 });
    let ink = if is_white { Color32::WHITE } else { Palette::INK };
    // Scaling the laid-out number keeps an animation from filling the glyph cache with sizes.
    let galley = painter.layout_no_wrap(label, bold(size.round().max(1.0)), ink);
    let mut number = egui::Shape::galley(
        Align2::CENTER_CENTER.anchor_size(Pos2::ZERO, galley.size()).min,
        galley,
        ink,
    );
    number.transform(egui::emath::TSTransform::new(centre.to_vec2(), scale));
    painter.add(number);
}

/// An arrow beside the board for each possible move, with its rating. The best stands out, and the
/// side that it leads to is lit.
pub(super) fn advice(painter: &Painter, layout: &Layout, advice: Advice) {
    let palette = Palette::of(painter.ctx());
    let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    for (index, direction) in order.into_iter().enumerate() {
        let Some(rating) = merge::rating(advice, direction) else { continue };
        let is_best = advice.best() == Some(direction);
        let ahead = heading(direction);
        let reach = if is_best { 24.0 } else { 19.0 };
        let centre = layout.in_margin(index, order.len()) - ahead * reach * 0.24;
        if is_best {
            let half = layout.panel.width() / 2.0;
            let side = layout.panel.center() + ahead * (half - 1.0);
            let ends = [-0.92, 0.92].map(|share| side + ahead.rot90() * half * share);
            painter.line_segment(ends, (5.0, palette.action));
        }
        let corner =
            |along: f32, across: f32| centre + (ahead * along + ahead.rot90() * across) * reach;
        let arrow = vec![
            corner(1.15, 0.0),
            corner(0.45, 0.72),
            corner(-0.68, 0.72),
            corner(-0.68, -0.72),
            corner(0.45, -0.72),
        ];
        let (fill, ink) = if is_best {
            (palette.action, palette.on_action)
        } else {
            (palette.text, palette.background)
        };
        painter.add(egui::Shape::convex_polygon(arrow, fill, (1.5, palette.card)));
        painter.text(centre, Align2::CENTER_CENTER, rating, bold((reach * 0.64).round()), ink);
    }
}
