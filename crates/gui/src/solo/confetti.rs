//! Confetti for a win.

use egui::{Color32, Mesh, Painter, Rect, Vec2, emath::Rot2, vec2};
use sanpan_grid::{Millis, Rng};

use crate::look::hex;
use crate::look::motion::Motion;

const COLOURS: [Color32; 5] =
    [hex(0x35B98F), hex(0xFFAC33), hex(0xFF6B50), hex(0x55ACEE), hex(0xE5609E)];
const PIECES: usize = 110;

/// Paints two bursts from the lower corners of `room`, as they look now if they began at `start`.
pub(crate) fn paint(painter: &Painter, room: Rect, start: Millis, motion: &Motion) {
    let progress = motion.progress(start, 2200);
    if progress >= 1.0 {
        return;
    }
    // The same seed each frame gives each piece the same flight, so nothing is stored.
    let mut rng = Rng::new(start.0);
    let mut mesh = Mesh::default();
    let mut unit = || rng.below(1000) as f32 / 1000.0;
    let thrown = 1.0 - (-5.0 * progress).exp();
    for piece in 0..PIECES {
        let across = unit() * 0.62;
        let up = 0.35 + unit() * 0.7;
        let fallen = progress * progress * (0.5 + unit() * 0.5);
        let x = if piece % 2 == 0 { across * thrown } else { 1.0 - across * thrown };
        let centre = room.lerp_inside([x, 1.0 - up * thrown + fallen]);
        let spin = unit() * 6.0 + progress * (8.0 + unit() * 14.0);
        let half = vec2(6.0, 3.5 * (spin * 1.3).cos());
        let colour =
            COLOURS[piece % COLOURS.len()].gamma_multiply((4.0 * (1.0 - progress)).min(1.0));
        let first = mesh.vertices.len() as u32;
        for corner in [Vec2::splat(-1.0), vec2(1.0, -1.0), Vec2::splat(1.0), vec2(-1.0, 1.0)] {
            mesh.colored_vertex(centre + Rot2::from_angle(spin) * (corner * half), colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    painter.add(mesh);
}
