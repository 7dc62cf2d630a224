//! Draws the classic look: grey bevelled cells, under a face and two displays.

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::GuiRounding, pos2, vec2,
};
use sanpan_grid::{Cell, Outcome};
use sanpan_mines::Look;

use super::signs::Signs;
use crate::board::Layout;
use crate::look::hex;

/// The frame around the cells, in cells.
pub(super) const RIM: f32 = 0.42;
/// Cells under this size have no room for a bevel.
pub(super) const LEAST_PITCH: f32 = 8.0;
/// The most height of the bar with the face.
pub(super) const BAR: f32 = 58.0;

const GREY: Color32 = hex(0xC0C0C0);
const SHADE: Color32 = hex(0x7B7B7B);
const LIT: Color32 = hex(0xFF1A0D);
const UNLIT: Color32 = hex(0x3D0805);
const NUMBERS: [u32; 8] =
    [0x0000FF, 0x007B00, 0xFF0000, 0x00007B, 0x7B0000, 0x007B7B, 0x000000, 0x6B6B6B];
/// The segments of each digit, from the top one clockwise to the middle one, and then a minus sign.
const SEGMENTS: [u8; 11] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x40];

/// Adds an edge of `width` inside `rect`, lit from the top left if it `is_raised`.
fn bevel(mesh: &mut Mesh, rect: Rect, width: f32, is_raised: bool) {
    let corners =
        |rect: Rect| [rect.left_bottom(), rect.left_top(), rect.right_top(), rect.right_bottom()];
    let (outer, inner) = (corners(rect), corners(rect.shrink(width)));
    for side in 0..4 {
        let (first, next) = (mesh.vertices.len() as u32, (side + 1) % 4);
        for corner in [outer[side], outer[next], inner[next], inner[side]] {
            mesh.colored_vertex(
                corner,
                if (side < 2) == is_raised { Color32::WHITE } else { SHADE },
            );
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
}

fn edge(painter: &Painter, layout: &Layout) -> f32 {
    (layout.pitch * 0.11).round_to_pixels(painter.pixels_per_point()).max(1.0)
}

/// Paints the cells in view.
pub(super) fn cells(
    painter: &Painter,
    layout: &Layout,
    look: impl Fn(Cell) -> Look,
    is_pressed: impl Fn(Cell) -> bool,
) {
    let pixels = painter.pixels_per_point();
    let edge = edge(painter, layout);
    let mut signs = Signs::new(painter, layout.pitch * 0.7, NUMBERS);
    let mut ground = Mesh::default();
    let under_the_numbers = painter.add(Shape::Noop);
    ground.add_colored_rect(layout.panel, GREY);
    bevel(&mut ground, layout.inside().expand(edge), edge, false);
    for cell in layout.visible() {
        let (rect, look) = (layout.rect(cell), look(cell));
        if matches!(look, Look::Covered | Look::Flag | Look::Question) && !is_pressed(cell) {
            bevel(&mut ground, rect, edge, true);
        } else {
            let face = Rect::from_min_max(
                rect.min + Vec2::splat(1.0_f32.round_to_pixels(pixels)),
                rect.max,
            );
            ground.add_colored_rect(rect, SHADE);
            ground.add_colored_rect(face, if look == Look::Exploded { LIT } else { GREY });
        }
        signs.add(rect.center(), look);
    }
    painter.set(under_the_numbers, ground);
    signs.finish();
}

/// What the bar over the cells shows.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub(super) mines_left: i32,
    pub(super) seconds: u64,
    pub(super) outcome: Option<Outcome>,
    /// Whether a cell is being pressed, at which the face opens its mouth.
    pub(super) is_tense: bool,
}

impl Bar {
    /// The whole of the classic look: the bar and the panel under it.
    pub(super) fn frame(layout: &Layout) -> Rect {
        let height = (layout.pitch * 2.1).min(layout.panel.width() / 3.9).min(BAR).round();
        layout.panel.with_min_y(layout.panel.top() - height)
    }

    /// Paints the bar and the frame, and gives the place of the face.
    pub(super) fn paint(self, painter: &Painter, layout: &Layout) -> Rect {
        let (frame, edge) = (Self::frame(layout), edge(painter, layout));
        let bar = frame.with_max_y(layout.panel.top());
        let well = Rect::from_x_y_ranges(
            layout.inside().expand(edge).x_range(),
            bar.top() + 2.6 * edge..=bar.bottom(),
        )
        .intersect(bar.shrink2(Vec2::X * edge));
        let row = well.shrink(edge + well.height() * 0.08);
        let face = Rect::from_center_size(row.center(), Vec2::splat(row.height()));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(bar, GREY);
        bevel(&mut mesh, frame, edge, true);
        bevel(&mut mesh, well, edge * 0.75, false);
        mesh.add_colored_rect(face.expand(1.0), SHADE);
        mesh.add_colored_rect(face, GREY);
        bevel(&mut mesh, face, edge * 0.75, true);
        painter.add(mesh);
        let size = vec2(1.75, 1.0) * row.height();
        display(
            painter,
            Align2::LEFT_CENTER.align_size_within_rect(size, row),
            self.mines_left.into(),
        );
        display(
            painter,
            Align2::RIGHT_CENTER.align_size_within_rect(size, row),
            self.seconds.min(999) as i64,
        );
        self.paint_face(painter, face.center(), face.width() * 0.34);
        face
    }

    fn paint_face(self, painter: &Painter, centre: Pos2, radius: f32) {
        let ink = Stroke::new((radius * 0.11).max(1.0), Color32::BLACK);
        let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
        painter.circle(centre, radius, hex(0xFFE033), ink);
        for x in [-0.36, 0.36] {
            match self.outcome {
                None => _ = painter.circle_filled(at(x, -0.27), radius * 0.13, ink.color),
                Some(Outcome::Won) => {
                    painter.circle_filled(at(x, -0.18), radius * 0.29, ink.color);
                    painter.line_segment([at(0.0, -0.36), at(x * 2.5, -0.36)], ink);
                }
                Some(Outcome::Lost) => {
                    painter.line_segment([at(x - 0.17, -0.44), at(x + 0.17, -0.1)], ink);
                    painter.line_segment([at(x - 0.17, -0.1), at(x + 0.17, -0.44)], ink);
                }
            }
        }
        if self.is_tense && self.outcome.is_none() {
            painter.circle_stroke(at(0.0, 0.38), radius * 0.2, ink);
        } else {
            let (middle, bend) =
                if self.outcome == Some(Outcome::Lost) { (0.28, 1.1) } else { (0.58, -1.2) };
            let mouth = [-0.48, -0.32, -0.16, 0.0, 0.16, 0.32, 0.48]
                .map(|x: f32| at(x, middle + bend * x * x));
            painter.line(mouth.to_vec(), ink);
        }
    }
}

/// Three digits of seven segments, from -99 to 999.
fn display(painter: &Painter, rect: Rect, number: i64) {
    painter.rect_filled(rect, 0, Color32::BLACK);
    let size = number.clamp(-99, 999).unsigned_abs() as usize;
    let digits = [if number < 0 { 10 } else { size / 100 }, size / 10 % 10, size % 10];
    let half = rect.height() * 0.052;
    for (place, digit) in digits.into_iter().enumerate() {
        let middle = rect.left() + rect.width() * (0.19 + 0.31 * place as f32);
        let at = |x: f32, y: f32| {
            pos2(middle + x * rect.width() * 0.095, rect.center().y + y * rect.height() * 0.35)
        };
        let joints = [
            at(-1.0, -1.0),
            at(1.0, -1.0),
            at(1.0, 0.0),
            at(1.0, 1.0),
            at(-1.0, 1.0),
            at(-1.0, 0.0),
        ];
        let around = (0..6).map(|joint| (joints[joint], joints[(joint + 1) % 6]));
        for (segment, (from, to)) in around.chain([(joints[5], joints[2])]).enumerate() {
            let along = (to - from).normalized() * half;
            let (from, to, across) = (from + along * 0.3, to - along * 0.3, along.rot90());
            let outline = vec![
                from,
                from + along + across,
                to - along + across,
                to,
                to - along - across,
                from + along - across,
            ];
            let colour = if SEGMENTS[digit] >> segment & 1 == 1 { LIT } else { UNLIT };
            painter.add(Shape::convex_polygon(outline, colour, Stroke::NONE));
        }
    }
}
