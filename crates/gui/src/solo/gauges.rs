//! How each kind of figure looks: a clock, a combo, a score, a count and the time bar.

use egui::{Align2, Color32, Id, Rect, Ui, Vec2, vec2};
use sanpan_client::{Figure, Role, TimeBar};
use sanpan_grid::Millis;
use sanpan_play::{Language, figures, t};

use crate::look::flourish::{self, Tier};
use crate::look::icons::emoji;
use crate::look::motion::{Motion, bump};
use crate::look::{Palette, bold, regular};
use crate::widgets::{paint_bar, paint_star, text};

const LABEL: f32 = 12.0;

pub(super) struct Gauges<'a> {
    pub(super) ui: &'a mut Ui,
    /// It is reduced while the clock stands, so that nothing moves then.
    pub(super) motion: Motion,
    pub(super) language: Language,
}

impl Gauges<'_> {
    /// The width of a figure under its label. Those that change often keep room to grow.
    pub(super) fn stacked_width(&self, Figure { role, stat, .. }: &Figure, size: f32) -> f32 {
        let painter = self.ui.painter();
        let least = match role {
            Role::Combo { pays: Some(_), .. } => size * 4.6,
            Role::Combo { .. } | Role::Score(_) => size * 2.6,
            _ => 0.0,
        };
        let label = text::width(painter, &stat.label, regular(LABEL));
        text::width(painter, &stat.value, bold(size)).max(label).max(least)
    }

    /// A figure under its label, in the middle of `room`.
    pub(super) fn stacked(&mut self, room: Rect, figure: &Figure, size: f32) {
        let painter = self.ui.painter().clone();
        let label = text::fit(&painter, &figure.stat.label, regular(LABEL), room.width());
        let quiet = Palette::of(painter.ctx()).quiet;
        let above = room.center() - Vec2::Y * (size / 2.0 + 2.5);
        text::paint(&painter, above, Align2::CENTER_CENTER, label, quiet);
        self.value(room.translate(Vec2::Y * 7.5), Align2::CENTER_CENTER, figure, size);
    }

    /// A figure after its label, or after a picture if it is a clock.
    pub(super) fn inline(&mut self, room: Rect, anchor: Align2, figure: &Figure, size: f32) {
        let painter = self.ui.painter().clone();
        let value = text::width(&painter, &figure.stat.value, bold(size)).min(room.width());
        let label =
            text::fit(&painter, &figure.stat.label, regular(LABEL), room.width() - value - 4.0);
        let lead = match figure.role {
            Role::Clock => size + 4.0,
            Role::Combo { count: 2.., pays: Some(_), .. } => 0.0,
            Role::Combo { count: 2.., .. } => label.size().x + 12.0,
            _ => label.size().x + 4.0,
        };
        let all = anchor.align_size_within_rect(vec2(lead + value, room.height()), room);
        if figure.role == Role::Clock {
            let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(size), all);
            emoji!("⏳").paint(&painter, place, Color32::WHITE);
        } else if lead > 0.0 {
            let quiet = Palette::of(painter.ctx()).quiet;
            text::paint(&painter, all.left_center(), Align2::LEFT_CENTER, label, quiet);
        }
        self.value(all.with_min_x(all.left() + lead - 0.5), Align2::CENTER_CENTER, figure, size);
    }

    fn value(&mut self, room: Rect, anchor: Align2, Figure { role, stat, .. }: &Figure, size: f32) {
        let (painter, palette) = (self.ui.painter().clone(), Palette::of(self.ui.ctx()));
        let galley = text::fit(&painter, &stat.value, bold(size), room.width());
        let place = anchor.align_size_within_rect(galley.size(), room);
        let pill = Rect::from_center_size(place.center(), vec2(place.width() + 14.0, size + 1.0));
        let mut ink = if stat.is_hot { palette.danger } else { palette.text };
        match *role {
            Role::Combo { count: count @ 2.., left, .. } => {
                let colour = Tier::of_combo(count).colour();
                painter.rect_filled(pill, size, colour.lerp_to_gamma(Color32::WHITE, 0.6));
                // The colour drains as the time for the next pair runs out.
                let left = left
                    .filter(|_| !self.motion.reduced)
                    .inspect(|_| self.motion.wake_in(Millis(50)));
                let full = pill.with_max_x(pill.left() + pill.width() * left.unwrap_or(1.0));
                painter.with_clip_rect(full).rect_filled(pill, size, colour);
                ink = Palette::INK;
            }
            Role::Score(score) => {
                flourish::set_score_place(painter.ctx(), Some(place.center()));
                painter.rect_filled(
                    pill,
                    size,
                    Palette::GOLD.gamma_multiply(0.5 * self.glow(score)),
                );
            }
            _ => {}
        }
        painter.galley(place.min, galley, ink);
        text::announce(self.ui, place, &format!("{} {}", stat.label, stat.value));
    }

    /// How bright the score is, which it is for a moment as points land on it.
    fn glow(&self, score: u128) -> f32 {
        let (id, now) = (Id::unique("latest score"), self.motion.now);
        let rose_at = self.ui.data_mut(|data| {
            let (known, rose_at) = data.get_temp_mut_or(id, (score, None));
            *rose_at = if score > *known { Some(now) } else { *rose_at };
            *known = score;
            *rose_at
        });
        rose_at.map_or(0.0, |at| bump(self.motion.progress(at + Millis(450), 300)))
    }

    /// The clock as a bar, with a star at par.
    pub(super) fn time_bar(&mut self, rect: Rect, bar: TimeBar) {
        let (painter, palette) = (self.ui.painter().clone(), Palette::of(self.ui.ctx()));
        let colour = if bar.is_urgent { palette.danger } else { palette.action };
        let swell = if bar.is_urgent { 2.0 * self.motion.pulse() } else { 0.0 };
        paint_bar(&painter, rect.expand2(Vec2::Y * swell), bar.share, colour);
        if let Some(par) = bar.par {
            let (centre, side) = (rect.lerp_inside([par.share, 0.5]), rect.height() + 15.0);
            let (colour, scale) =
                if par.is_missed { (palette.quiet, 0.65) } else { (Palette::GOLD, 1.0) };
            paint_star(&painter, centre, side, colour, (scale, 0.0));
            let words = t!(self.language, "par", time = figures::minutes(par.time));
            let place = Rect::from_center_size(centre, Vec2::splat(side));
            text::announce(self.ui, place, &words);
            self.ui.interact(place, Id::unique("par"), egui::Sense::hover()).on_hover_text(words);
        }
    }
}
