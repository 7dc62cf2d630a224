//! The show that a win puts on: its stars land one by one, and then comes what they have earned.

use egui::{Color32, Painter, Rect, Vec2, vec2};
use sanpan_client::solo::{Card, RESULT_DELAY};
use sanpan_grid::Millis;
use sanpan_sound::Effect;

use super::confetti;
use crate::look::Palette;
use crate::look::flourish::{self, Tier};
use crate::look::motion::Motion;
use crate::shell::Shell;
use crate::widgets::paint_star;

/// From one star to the next, and how long each falls.
const BEAT: u64 = 330;
const FALL: u64 = 220;

/// The show for a game that ended `at` some moment.
#[derive(Clone, Copy)]
pub(super) struct Triumph {
    pub(super) at: Millis,
    /// Whether the game has completed a chapter or a campaign.
    pub(super) is_milestone: bool,
}

impl Triumph {
    /// When a star lands, counting from 0.
    fn landing(self, star: u8) -> Millis {
        self.at + RESULT_DELAY + Millis(FALL + BEAT * u64::from(star))
    }

    /// Plays the sounds that have come due since `heard`, and moves that on.
    pub(super) fn sound<A>(self, card: &Card<A>, heard: &mut Millis, shell: &mut Shell) {
        let stars = card.stars.unwrap_or(0);
        let reward = (!card.earned.is_empty()).then_some(Effect::Reward);
        let last = self.is_milestone.then_some(Effect::Fanfare).or(reward);
        for (beat, effect) in (0..).zip((1..=stars).map(Effect::Star).chain(last)) {
            if !shell.motion.before(self.landing(beat)) && self.landing(beat) > *heard {
                shell.sound(effect);
            }
        }
        *heard = shell.now();
    }

    /// Paints confetti, which for a milestone comes three times and among rays of light.
    pub(super) fn paint_behind(self, painter: &Painter, room: Rect, motion: &Motion) {
        if self.is_milestone {
            let progress = motion.progress(self.at + RESULT_DELAY, 5000);
            flourish::rays(painter, room.center(), room.size().max_elem() * 0.8, progress);
        }
        for burst in 0..if self.is_milestone { 3 } else { 1 } {
            let start = self.at + Millis(1300 * burst);
            if motion.reduced || !motion.before(start) {
                confetti::paint(painter, room, start, motion);
            }
        }
    }

    /// Paints three stars in an arch across `place`, of which so many are `earned`.
    pub(super) fn paint_stars(self, painter: &Painter, place: Rect, earned: u8, motion: &Motion) {
        let empty = Palette::of(painter.ctx()).soft;
        for star in 0..3 {
            let across = f32::from(star) - 1.0;
            let side = place.height() * (1.0 - 0.22 * across.abs());
            let centre = place.center() + vec2(0.8 * across, 0.17 * across.abs()) * place.height();
            // Empty stars are smaller as well as paler, so that colour is not the only sign.
            paint_star(painter, centre, side, empty, (0.7, 0.3 * across));
            if star < earned {
                let landing = self.landing(star);
                let fallen = motion.progress(landing - Millis(FALL), FALL).powi(2);
                let pose = (2.4 - 1.4 * fallen, 0.3 * across + fallen - 1.0);
                let above = centre - Vec2::Y * side * (1.0 - fallen) * 0.5;
                paint_star(painter, above, side, Palette::GOLD.gamma_multiply(fallen), pose);
                if fallen >= 1.0 {
                    let progress = motion.progress(landing, 600);
                    flourish::wave(painter, centre, side, Color32::WHITE, progress);
                    flourish::sparks(painter, centre, side, Tier(star.into()), progress);
                }
            }
        }
    }
}
