//! Time for animations. They follow the game and never hold it up.

use std::f32::consts::PI;
use std::time::Duration;

use egui::Context;
use sanpan_grid::Millis;
use sanpan_play::Language;

/// This frame's moment. Asking it about something unfinished is what schedules the next frame,
/// so a still screen draws none.
#[derive(Clone)]
pub(crate) struct Motion {
    pub(crate) ctx: Context,
    pub(crate) now: Millis,
    pub(crate) reduced: bool,
    /// For the words that animations show.
    pub(crate) language: Language,
}

impl Motion {
    /// For a picture, in which nothing moves.
    pub(crate) fn still(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), now: Millis::ZERO, reduced: true, language: Language::English }
    }

    /// From 0 to 1 over `length` milliseconds from `start`. With reduced motion it is always 1.
    pub(crate) fn progress(&self, start: Millis, length: u64) -> f32 {
        if self.reduced || self.now >= start + Millis(length) {
            return 1.0;
        }
        self.ctx.request_repaint();
        (self.now - start).0 as f32 / length as f32
    }

    /// Whether `end` is still to come. A frame is drawn when it arrives.
    pub(crate) fn before(&self, end: Millis) -> bool {
        if self.now < end {
            self.wake_in(end - self.now);
        }
        self.now < end
    }

    pub(crate) fn wake_in(&self, delay: Millis) {
        // egui wakes one frame early, which would then draw frames until the moment comes.
        let early = self.ctx.input(|input| Duration::from_secs_f32(input.predicted_dt));
        self.ctx.request_repaint_after(Duration::from_millis(delay.0).saturating_add(early));
    }

    /// Swings between 0 and 1 once a second, for as long as it is asked.
    pub(crate) fn pulse(&self) -> f32 {
        if self.reduced {
            return 0.0;
        }
        self.ctx.request_repaint();
        bump((self.now.0 % 1000) as f32 / 1000.0)
    }
}

/// Starts fast and settles.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Rises from 0 to 1 and falls back.
pub(crate) fn bump(progress: f32) -> f32 {
    if progress < 1.0 { (progress * PI).sin() } else { 0.0 }
}

/// Swings from side to side and dies away.
pub(crate) fn shake(progress: f32) -> f32 {
    (progress * 5.0 * PI).sin() * (1.0 - progress)
}
