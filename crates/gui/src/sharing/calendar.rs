//! A month of daily puzzles.

use chrono::{Datelike, Months};
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use sanpan_play::daily::{self, Day};
use sanpan_play::{GameId, t};

use crate::look::{Palette, bold, icons, regular};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, text};

const GAP: f32 = 4.0;

/// Shows the month of `chosen`, and lets the player choose any day up to `today`.
pub(super) fn show(
    ui: &mut Ui,
    game: GameId,
    chosen: &mut Day,
    today: Day,
    unfinished: &[Day],
    shell: &Shell,
) {
    let palette = Palette::of(ui.ctx());
    let width = ui.available_width();
    let first = chosen.with_day(1).unwrap_or(*chosen);
    let (_, top) = ui.allocate_space(vec2(width, TOUCH));
    let name = daily::month_name(first, shell.language);
    text::line(
        ui,
        top.shrink2(Vec2::X * TOUCH),
        Align2::CENTER_CENTER,
        &name,
        bold(18.0),
        palette.text,
    );
    let earlier = (icons::BACK, t!(shell, "daily-earlier"), first.pred_opt(), Align2::LEFT_CENTER);
    let next_month = first.checked_add_months(Months::new(1)).filter(|&day| day <= today);
    let later = (icons::FORWARD, t!(shell, "daily-later"), next_month, Align2::RIGHT_CENTER);
    for (glyph, label, day, side) in [earlier, later] {
        let button = Button::glyph(glyph, label, Tone::Soft).enabled(day.is_some());
        if button.at(ui, side.align_size_within_rect(Vec2::splat(TOUCH), top)) {
            *chosen = day.unwrap_or(today);
        }
    }

    let pitch = vec2((width + GAP) / 7.0, TOUCH + GAP);
    let (_, names) = ui.allocate_space(vec2(width, 16.0));
    for (column, name) in t!(shell, "weekdays").split(' ').enumerate() {
        let at = names.left_center() + Vec2::X * (pitch.x * (column as f32 + 0.5) - GAP / 2.0);
        ui.painter().text(at, Align2::CENTER_CENTER, name, regular(13.0), palette.quiet);
    }
    let lead = first.weekday().num_days_from_monday();
    let weeks = (lead + u32::from(first.num_days_in_month())).div_ceil(7);
    let (_, all) = ui.allocate_space(vec2(width, pitch.y * weeks as f32 - GAP));
    for (slot, day) in (lead..).zip(first.iter_days().take(first.num_days_in_month().into())) {
        let corner = all.min + pitch * vec2((slot % 7) as f32, (slot / 7) as f32);
        let place = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        if show_day(ui, place, game, day, today, unfinished.contains(&day), shell) {
            *chosen = day;
        }
        if day == *chosen {
            ui.painter().rect_stroke(
                place,
                12,
                Stroke::new(2.5, Palette::GOLD),
                StrokeKind::Inside,
            );
        }
    }
}

fn show_day(
    ui: &mut Ui,
    place: Rect,
    game: GameId,
    day: Day,
    today: Day,
    is_open: bool,
    shell: &Shell,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let verdict = shell.profile.records().attempt(game, day).map(daily::Attempt::is_solved);
    let (state, tone, ink, sign) = match verdict {
        Some(Some(true)) => {
            let solved = Some(t!(shell, "daily-solved"));
            (solved, Tone::Primary, palette.on_action, Some((icons::STAR, palette.on_action)))
        }
        Some(None) if is_open => {
            let in_progress = Some(t!(shell, "daily-in-progress"));
            (in_progress, Tone::Soft, palette.text, Some((icons::PAUSE, palette.action)))
        }
        Some(_) => {
            let unsolved = Some(t!(shell, "daily-unsolved"));
            (unsolved, Tone::Soft, palette.text, Some((icons::CROSS, palette.danger)))
        }
        None if day > today => (None, Tone::Soft, palette.quiet.gamma_multiply(0.6), None),
        None => (None, Tone::Soft, palette.text, None),
    };
    let label: Vec<_> = [daily::day_name(day, shell.language)].into_iter().chain(state).collect();
    let pressed = Button::new(label.join(" · "), tone).blank().enabled(day <= today).at(ui, place);
    let lift = Vec2::Y * if sign.is_some() { 7.0 } else { 0.0 };
    let font = if day == today { bold(17.0) } else { regular(15.0) };
    ui.painter().text(place.center() - lift, Align2::CENTER_CENTER, day.day(), font, ink);
    if let Some((glyph, colour)) = sign {
        let under = Rect::from_center_size(place.center() + Vec2::Y * 10.0, Vec2::splat(13.0));
        glyph.paint(ui.painter(), under, colour);
    }
    pressed
}
