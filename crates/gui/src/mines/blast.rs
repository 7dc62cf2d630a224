//! The light of a wide opening, and the blast of a mine.

use egui::{Color32, Painter, Vec2};
use sanpan_grid::{Cell, Millis};
use sanpan_play::t;

use crate::board::Layout;
use crate::look::flourish::{self, Shout, Tier};
use crate::look::hex;
use crate::look::motion::{Motion, shake};

/// An opening of at least this many cells gets a blast.
pub(super) const WIDE: u32 = 12;
const EMBERS: [Color32; 4] = [hex(0xFF5A36), hex(0xFFC23D), hex(0x3A3030), hex(0xFF8A3D)];

#[derive(Clone, Copy)]
pub(super) enum Blast {
    /// This many cells opened at once.
    Opening(u32),
    Mine,
}

impl Blast {
    /// Paints it as it looks now, if it began in `cell` at `start`.
    pub(super) fn paint(
        self,
        painter: &Painter,
        layout: &Layout,
        (cell, start): (Cell, Millis),
        motion: &Motion,
    ) {
        let (centre, pitch) = (layout.centre(cell), layout.pitch.max(20.0));
        let progress = motion.progress(start, 600);
        match self {
            Self::Opening(count) => {
                let tier = Tier::of(count, [25, 50, 90, 150, 250]);
                let reach = pitch * (count as f32).sqrt().min(14.0) * 0.7;
                flourish::wave(painter, centre, reach, tier.colour(), progress);
                flourish::sparks(painter, centre, pitch * 1.5, tier, progress);
                // An opening begins at a cell with no mine around it, so the words hide no number.
                let words = &t!(motion.language, "opening-count", count = count);
                let shout = Shout { words, size: (pitch * 0.5).max(14.0), colour: tier.colour() };
                let half = Vec2::new(shout.size * 2.3, shout.size);
                let inside = centre.max(layout.panel.min + half).min(layout.panel.max - half);
                shout.pop(painter, inside, progress);
            }
            Self::Mine if progress < 1.0 => {
                let flash = EMBERS[0].gamma_multiply(0.4 * (1.0 - progress).powi(3));
                painter.rect_filled(layout.panel, 12.0, flash);
                let fire = EMBERS[1].gamma_multiply((1.0 - progress).powi(2));
                let jolt = Vec2::X * pitch * 0.2 * shake(progress);
                painter.circle_filled(centre + jolt, pitch * (0.7 + 1.3 * progress), fire);
                for (reach, colour) in [(7.0, EMBERS[0]), (4.0, EMBERS[1])] {
                    flourish::wave(painter, centre, pitch * reach, colour, progress);
                }
                flourish::scatter(painter, centre, pitch * 4.0, (28, &EMBERS), progress);
            }
            Self::Mine => {}
        }
    }
}
