//! A removed pair on its way out: its tiles, its path, sparks and points.

use std::f32::consts::TAU;

use egui::{Align2, Painter, Vec2};
use sanpan_grid::Millis;
use sanpan_link::Removal;

use super::Faces;
use super::paint::{self, Sprite};
use crate::board::Layout;
use crate::look::motion::{Motion, bump, ease_out};
use crate::look::{Palette, bold};

/// How long the tiles take to go. The sparks take twice as long.
pub(super) const POP: u64 = 300;

/// A pair that has been removed and can still be seen.
pub(super) struct Pop {
    pub(super) removal: Removal,
    pub(super) points: u32,
    pub(super) at: Millis,
}

impl Pop {
    /// The two tiles, which others may slide over.
    pub(super) fn paint_under(
        &self,
        painter: &Painter,
        layout: &Layout,
        faces: &Faces,
        motion: &Motion,
    ) {
        if !motion.before(self.at + Millis(POP)) {
            return;
        }
        let progress = if motion.reduced { 0.0 } else { motion.progress(self.at, POP) };
        let scale = 1.0 + 0.14 * bump(progress) - progress.powi(3);
        let opacity = 1.0 - progress.powi(3);
        let ring = Some(Palette::of(painter.ctx()).danger);
        let ghost = |cell| Sprite {
            scale,
            opacity,
            ring,
            ..Sprite::at(layout.centre(cell), self.removal.kind)
        };
        paint::tiles(painter, layout.pitch, faces, self.removal.path.ends().map(ghost));
    }

    /// The path, sparks and points.
    pub(super) fn paint_over(&self, painter: &Painter, layout: &Layout, motion: &Motion) {
        let palette = Palette::of(painter.ctx());
        if motion.before(self.at + Millis(POP)) {
            paint::path(painter, layout, &self.removal.path, palette.danger);
        }
        let progress = motion.progress(self.at, 2 * POP);
        let flown = ease_out(progress);
        let opacity = 1.0 - progress * progress;
        for end in self.removal.path.ends() {
            for spark in 0..8 {
                let centre = layout.centre(end)
                    + Vec2::angled(TAU * (spark as f32 + 0.5) / 8.0)
                        * layout.pitch
                        * (0.35 + 0.45 * flown);
                painter.circle_filled(
                    centre,
                    layout.pitch * 0.07 * (1.0 - progress),
                    Palette::GOLD.gamma_multiply(opacity),
                );
            }
        }
        if self.points > 0 {
            let centre =
                layout.centre(self.removal.path.ends()[1]) - Vec2::Y * layout.pitch * 0.25 * flown;
            let opacity = opacity * (4.0 * progress - 1.0).clamp(0.0, 1.0);
            let font = bold((layout.pitch * 0.36).round().max(13.0));
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                format!("+{}", self.points),
                font,
                palette.danger.gamma_multiply(opacity),
            );
        }
    }
}
