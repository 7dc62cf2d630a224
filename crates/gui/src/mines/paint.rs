//! Draws a minefield.

use egui::{Color32, Mesh, Painter, Rect, Vec2, emath::GuiRounding};
use sanpan_grid::Cell;
use sanpan_mines::Look;

use super::signs::Signs;
use crate::board::Layout;
use crate::look::{Palette, Picture, hex, icons};

/// Cells under this size are plain squares of colour, as all 65,536 may be in view.
const PLAIN_PITCH: f32 = 11.0;

struct Colours {
    cover: Color32,
    lip: Color32,
    numbers: [u32; 8],
}

const LIGHT: Colours = Colours {
    cover: hex(0x8FBCA9),
    lip: hex(0x6E9E8A),
    numbers: [0x1F66CC, 0x1A8545, 0xD9432B, 0x6A3FB5, 0x9C3D1A, 0x0F7F8A, 0x25303A, 0x66707A],
};
const DARK: Colours = Colours {
    cover: hex(0x6FA590),
    lip: hex(0x4C7C69),
    numbers: [0x6FB1FF, 0x5FD08B, 0xFF7D66, 0xBE9BFF, 0xF0A860, 0x52CFD9, 0xECE7DC, 0x9AA5AF],
};

/// A cell without the gap around it.
pub(super) fn face(layout: &Layout, cell: Cell) -> Rect {
    layout.rect(cell).shrink((layout.pitch * 0.03).max(0.5))
}

/// Paints the cells in view. `cover` gives the size of a cell's cover, from 0 to 1, when that is
/// not what its look implies: while it is pressed, or on its way out.
pub(super) fn cells(
    painter: &Painter,
    layout: &Layout,
    look: impl Fn(Cell) -> Look,
    cover: impl Fn(Cell) -> Option<f32>,
) {
    let palette = Palette::of(painter.ctx());
    let colours = if palette.is_dark { &DARK } else { &LIGHT };
    if layout.pitch < PLAIN_PITCH {
        return plain_cells(painter, layout, look, colours);
    }
    let pixels = painter.pixels_per_point();
    let mut signs = Signs::new(painter, layout.pitch * 0.6, colours.numbers);
    // Thousands of cells may be in view, so each is a tinted quad rather than a rounded shape.
    let extent = face(layout, Cell::new(0, 0)).size().round_to_pixels(pixels);
    let mut squares = Mesh::with_texture(icons::SQUARE.texture(painter.ctx(), extent.x));
    let under_the_numbers = painter.add(egui::Shape::Noop);
    let inset = ((Vec2::splat(layout.pitch) - extent) / 2.0).round_to_pixels(pixels);
    for cell in layout.visible() {
        let rect = Rect::from_min_size(layout.rect(cell).min + inset, extent);
        let look = look(cell);
        let (ground, usual_cover) = match look {
            Look::Number(_) => (palette.card, 0.0),
            Look::Exploded => (palette.danger, 0.0),
            Look::Mine | Look::WrongFlag => (palette.lip, 0.0),
            Look::Covered | Look::Flag | Look::Question => (palette.card, 1.0),
        };
        let cover = cover(cell).unwrap_or(usual_cover);
        let mut square = |rect, colour| squares.add_rect_with_uv(rect, Picture::WHOLE, colour);
        if cover < 1.0 {
            square(rect, ground);
        }
        if cover > 0.0 {
            let top = rect.scale_from_center(cover);
            square(top, colours.lip);
            square(top.with_max_y(top.bottom() - top.height() * 0.08), colours.cover);
        }
        if cover < 0.5 || !matches!(look, Look::Mine | Look::Exploded) {
            signs.add(rect.center(), look);
        }
    }
    painter.set(under_the_numbers, squares);
    signs.finish();
}

fn plain_cells(painter: &Painter, layout: &Layout, look: impl Fn(Cell) -> Look, colours: &Colours) {
    let palette = Palette::of(painter.ctx());
    let mut mesh = Mesh::default();
    let all = layout.visible().map(|cell| layout.rect(cell));
    mesh.add_colored_rect(
        all.clone().next().zip(all.last()).map_or(Rect::ZERO, |(first, last)| first.union(last)),
        colours.cover,
    );
    for cell in layout.visible() {
        let colour = match look(cell) {
            Look::Covered | Look::Question => continue,
            Look::Number(number @ 1..=8) => {
                palette.card.lerp_to_gamma(hex(colours.numbers[usize::from(number - 1)]), 0.45)
            }
            Look::Number(_) => palette.card,
            Look::Flag | Look::Exploded | Look::WrongFlag => palette.danger,
            Look::Mine => Palette::INK,
        };
        mesh.add_colored_rect(layout.rect(cell), colour);
    }
    painter.add(mesh);
}
