//! What stands on the cells of a minefield in either look: numbers, flags and mines.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Mesh, Painter, Pos2, Rect, Shape, Vec2, emath::GuiRounding};
use sanpan_mines::Look;

use crate::look::{Palette, Picture, bold, hex, icons};
use crate::widgets::text;

/// Thousands of cells may be in view, so each glyph is laid out once and each picture is one mesh.
pub(super) struct Signs<'a> {
    painter: &'a Painter,
    glyphs: [Arc<Galley>; 9],
    colours: [u32; 8],
    side: f32,
    pictures: [Mesh; 3],
}

impl<'a> Signs<'a> {
    /// Signs of this `height`, with these `colours` for the numbers from 1.
    pub(super) fn new(painter: &'a Painter, height: f32, colours: [u32; 8]) -> Self {
        let font = bold(height.round());
        let glyphs = ["1", "2", "3", "4", "5", "6", "7", "8", "?"]
            .map(|glyph| text::fit(painter, glyph, font.clone(), f32::INFINITY));
        let side = (height * 31.0 / 30.0).round_to_pixels(painter.pixels_per_point());
        let pictures = [icons::FLAG, icons::MINE, icons::CROSS]
            .map(|picture| Mesh::with_texture(picture.texture(painter.ctx(), side)));
        Self { painter, glyphs, colours, side, pictures }
    }

    pub(super) fn add(&mut self, centre: Pos2, look: Look) {
        let mut stamp = |picture: usize, tint| {
            let corner = (centre - Vec2::splat(self.side / 2.0))
                .round_to_pixels(self.painter.pixels_per_point());
            self.pictures[picture].add_rect_with_uv(
                Rect::from_min_size(corner, Vec2::splat(self.side)),
                Picture::WHOLE,
                tint,
            );
        };
        let write = |glyph: usize, colour| {
            text::paint(
                self.painter,
                centre,
                Align2::CENTER_CENTER,
                self.glyphs[glyph].clone(),
                colour,
            );
        };
        match look {
            Look::Number(number @ 1..=8) => {
                write(usize::from(number - 1), hex(self.colours[usize::from(number - 1)]));
            }
            Look::Question => write(8, Palette::INK),
            Look::Flag => stamp(0, Color32::WHITE),
            Look::Mine | Look::Exploded => stamp(1, Color32::WHITE),
            Look::WrongFlag => {
                stamp(0, Color32::from_white_alpha(130));
                stamp(2, Palette::INK);
            }
            Look::Covered | Look::Number(_) => {}
        }
    }

    /// Paints the pictures, over all that has been painted.
    pub(super) fn finish(self) {
        self.painter.extend(self.pictures.map(Shape::mesh));
    }
}
