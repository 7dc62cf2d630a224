//! The stars of a level.

use egui::emath::Rot2;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2};

use crate::look::{Palette, Picture, icons};

/// Paints a star that is `side` wide at rest, with a white edge. It is scaled and turned by `pose`.
pub(crate) fn paint_star(
    painter: &Painter,
    centre: Pos2,
    side: f32,
    colour: Color32,
    (scale, angle): (f32, f32),
) {
    let mut mesh = Mesh::with_texture(icons::STAR.texture(painter.ctx(), side));
    let edge = Color32::from_white_alpha(colour.a());
    for (share, colour) in [(1.0, edge), (0.8, colour)] {
        let place = Rect::from_center_size(centre, Vec2::splat(side * scale * share));
        mesh.add_rect_with_uv(place, Picture::WHOLE, colour);
    }
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

/// Paints three small stars across `rect`, of which so many are `earned`.
pub(crate) fn paint_stars(painter: &Painter, rect: Rect, empty: Color32, earned: u8) {
    let side = rect.height();
    for star in 0..3 {
        let centre =
            rect.center() + Vec2::X * (f32::from(star) - 1.0) * (rect.width() - side) / 2.0;
        // Empty stars are smaller as well as paler, so that colour is not the only sign.
        let (colour, scale) = if star < earned { (Palette::GOLD, 1.0) } else { (empty, 0.7) };
        paint_star(painter, centre, side, colour, (scale, 0.0));
    }
}
