//! A removed pair on its way out: its tiles, its path, sparks and points.

use egui::{Color32, Painter};
use sanpan_grid::Millis;
use sanpan_link::Removal;

use super::Faces;
use super::paint;
use super::sprite::Sprite;
use crate::board::Layout;
use crate::look::flourish::{self, Shout, Tier};
use crate::look::motion::{Motion, bump};

/// How long the tiles take to go. The sparks take twice as long.
pub(super) const POP: u64 = 300;

/// A pair that has been removed and can still be seen.
pub(super) struct Pop {
    pub(super) removal: Removal,
    pub(super) points: u32,
    pub(super) tier: Tier,
    /// Which of their kind the two tiles were.
    pub(super) copies: [u8; 2],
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
        let ends = self.removal.path.ends();
        let ghost = |end: usize| Sprite {
            scale,
            opacity,
            ring: Some(self.tier.colour()),
            copy: self.copies[end],
            ..Sprite::at(layout.centre(ends[end]), self.removal.kind)
        };
        paint::tiles(painter, layout.pitch, faces, [0, 1].map(ghost));
    }

    /// The path, sparks and points.
    pub(super) fn paint_over(&self, painter: &Painter, layout: &Layout, motion: &Motion) {
        let colour = self.tier.colour();
        if motion.before(self.at + Millis(POP)) {
            paint::path(painter, layout, &self.removal.path, colour);
        }
        let progress = motion.progress(self.at, 2 * POP);
        let ends = self.removal.path.ends().map(|cell| layout.centre(cell));
        for end in ends {
            let reach = layout.pitch * (0.8 + 0.16 * self.tier.0 as f32);
            flourish::wave(painter, end, reach, colour, progress);
            flourish::sparks(painter, end, layout.pitch, self.tier, progress);
        }
        if self.points > 0 {
            let size = (layout.pitch * 0.36).clamp(15.0, 26.0);
            let points =
                Shout { words: &format!("+{}", self.points), size, colour: Color32::WHITE };
            points.fly(painter.ctx(), ends[1], progress);
        }
    }
}
