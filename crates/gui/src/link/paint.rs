//! Draws tiles, walls and paths.

use std::collections::BTreeMap;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    emath::GuiRounding, vec2,
};
use sanpan_link::{Board, Kind, Map, Mark, Path, Point, Spot, Square};

use super::Faces;
use super::sprite::Sprite;
use crate::board::{BoardShape, Layout};
use crate::look::{Palette, Picture, bold, flourish, hex, icons};

/// The colours of numbered tiles. Seven, so that numbers with one last digit differ.
const NUMBER_COLOURS: [Color32; 7] = [
    hex(0xC93A24),
    hex(0x1F66CC),
    hex(0x12805F),
    hex(0x8A3FB5),
    hex(0xB86400),
    hex(0x25303A),
    hex(0xC42A7D),
];

/// The face and the lip of a tile that holds an item or an hourglass.
const ITEM_TILE: [Color32; 2] = [hex(0xFFE29A), hex(0xD9A032)];

const FACE_DOWN_TILE: [Color32; 2] = [hex(0x1F9673), hex(0x11614A)];
const FIRECRACKER_TILE: [Color32; 2] = [hex(0xFFDDD2), hex(0xD9634B)];

/// The rim leaves room for paths around the outside.
pub(crate) fn shape(size: sanpan_grid::Size) -> BoardShape {
    BoardShape { is_glass: true, ..BoardShape::new(size, 0.55, 92.0) }
}

/// Paints tiles that do not overlap: all their backs, and then one batch for each picture.
pub(crate) fn tiles(
    painter: &Painter,
    pitch: f32,
    faces: &Faces,
    sprites: impl IntoIterator<Item = Sprite>,
) {
    let palette = Palette::of(painter.ctx());
    let pixels = painter.pixels_per_point();
    let picture_side = (pitch * if pitch < 44.0 { 0.78 } else { 0.7 }).round_to_pixels(pixels);
    let mut batches: BTreeMap<Option<(Kind, u8)>, Option<Mesh>> = BTreeMap::new();
    let mut marked = Vec::new();
    for sprite in sprites {
        let size = pitch * sprite.scale;
        let dimmed = |colour: Color32| colour.gamma_multiply(sprite.opacity);
        let body = Rect::from_center_size(sprite.centre, Vec2::splat(size * 0.93));
        let face = body.with_max_y(body.bottom() - size * 0.06);
        let [tile, lip] = match sprite.mark {
            Some(Mark::FaceDown) => FACE_DOWN_TILE,
            Some(Mark::Firecracker(_)) => FIRECRACKER_TILE,
            Some(Mark::Hourglass) => ITEM_TILE,
            _ => faces.item(sprite.kind).map_or([palette.tile, palette.lip], |_| ITEM_TILE),
        };
        marked.extend(sprite.mark.map(|mark| (mark, sprite)));
        painter.rect_filled(body.with_min_y(body.center().y), size * 0.19, dimmed(lip));
        painter.rect_filled(face, size * 0.19, dimmed(tile));
        if let Some(ring) = sprite.ring {
            painter.rect_stroke(
                body,
                size * 0.19,
                Stroke::new((size * 0.06).max(2.0), dimmed(ring)),
                StrokeKind::Middle,
            );
        }
        let variant = faces.variant(sprite.kind, sprite.copy);
        let shown = (sprite.mark != Some(Mark::FaceDown))
            .then_some((sprite.kind, variant.as_ref().map_or(0, |_| sprite.copy)));
        let batch = batches.entry(shown).or_insert_with(|| {
            let picture = shown.map_or(Some(icons::TILE_BACK), |(kind, _)| {
                variant.or_else(|| faces.picture(kind))
            });
            picture.map(|picture| Mesh::with_texture(picture.texture(painter.ctx(), picture_side)))
        });
        if let Some(batch) = batch {
            let extent = Vec2::splat(picture_side * sprite.scale);
            let corner = (face.center() - extent / 2.0).round_to_pixels(pixels);
            batch.add_rect_with_uv(
                Rect::from_min_size(corner, extent),
                Picture::WHOLE,
                dimmed(Color32::WHITE),
            );
        } else {
            let font =
                bold((pitch * if sprite.kind.get() < 100 { 0.52 } else { 0.4 }).round().max(1.0));
            let colour = NUMBER_COLOURS[sprite.kind.index() % NUMBER_COLOURS.len()];
            painter.text(face.center(), Align2::CENTER_CENTER, sprite.kind, font, dimmed(colour));
        }
    }
    painter.extend(batches.into_values().flatten().map(Shape::mesh));
    for (mark, sprite) in marked {
        super::marks::paint(painter, pitch, mark, &sprite);
    }
}

pub(crate) fn walls(painter: &Painter, layout: &Layout, board: &Board) {
    for cell in layout.visible().filter(|&cell| board[cell] == Square::Wall) {
        icons::WALL.paint(painter, layout.rect(cell).shrink(layout.pitch * 0.025), Color32::WHITE);
    }
}

/// Where a point of a path is drawn. The ring outside the board is squeezed into the rim.
pub(crate) fn point(layout: &Layout, point: Point) -> Pos2 {
    let squeeze = |at: i16, count: u16| f32::from(at).clamp(-0.77, f32::from(count) - 0.23);
    layout.point(squeeze(point.row, layout.size.rows), squeeze(point.col, layout.size.cols))
}

pub(crate) fn path(painter: &Painter, layout: &Layout, path: &Path, colour: Color32) {
    let points: Vec<_> = path.points().iter().map(|&corner| point(layout, corner)).collect();
    let width = (layout.pitch * 0.1).max(2.5);
    let glow = colour.gamma_multiply(0.3);
    for (share, colour) in
        [(3.0, glow), (1.7, flourish::EDGE), (1.15, colour), (0.35, Color32::WHITE)]
    {
        painter.line(points.clone(), Stroke::new(width * share, colour));
        for end in [points[0], points[points.len() - 1]] {
            painter.circle_filled(end, width * (share / 2.0 + 0.25), colour);
        }
    }
}

/// A map's outline, a dot for each tile.
pub(crate) fn map(painter: &Painter, room: Rect, map: &Map, tile: Color32, wall: Color32) {
    let shape = BoardShape { rim: 0.0, max_pitch: 9.0, has_cursor: false, ..shape(map.size()) };
    let layout = Layout::fit(room, shape, painter.pixels_per_point());
    let mut dots = Mesh::default();
    for (cell, spot) in map.spots().entries().filter(|(_, spot)| **spot != Spot::Hole) {
        let dot = layout.rect(cell).round_to_pixels(painter.pixels_per_point());
        dots.add_colored_rect(
            Rect::from_min_size(dot.min, dot.size() - vec2(1.0, 1.0)),
            if *spot == Spot::Wall { wall } else { tile },
        );
    }
    painter.add(dots);
}
