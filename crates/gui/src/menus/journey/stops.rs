//! The places on a chapter's map: levels, side trails, the player's avatar and the chapter's end.

use egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, vec2};
use sanpan_link::{Chapter, Goal, Level, Special};

use sanpan_play::{GameId, Mode, figures, link, t};

use super::plan::Plan;
use crate::look::icons::{self, emoji};
use crate::look::{Palette, Picture, bold};
use crate::menus::rewards::RewardsPage;
use crate::shell::Shell;
use crate::widgets::{Button, Tone, paint_emoji, paint_plate, paint_star, paint_stars, text};

pub(super) fn mode_of(level: &Level) -> Mode {
    link::Mode::Level(level.number).into()
}

/// Shows every stop, and gives the open one that was pressed.
pub(super) fn show(ui: &mut Ui, plan: &Plan, chapter: Chapter, shell: &mut Shell) -> Option<Mode> {
    let [road @ .., end] = plan.road();
    let mut chosen = None;
    for (level, centre) in
        chapter.levels.iter().zip(road).chain(chapter.trails().zip(plan.trails()))
    {
        let place = Rect::from_center_size(centre, vec2(plan.stop, plan.stop + 3.0));
        if show_stop(ui, place, level, shell) {
            chosen = enter(level, shell);
        }
    }
    let records = shell.profile.records();
    let is_complete = chapter.levels.iter().all(|level| records.level_stars(level) > 0);
    let place = Rect::from_center_size(end, vec2(plan.stop, plan.stop + 3.0) * 1.1);
    let opens_rewards =
        Button::new(t!(shell, "rewards-for-stars"), Tone::Raised).blank().round().at(ui, place);
    let picture = if is_complete { emoji!("🏆") } else { emoji!("🎁") };
    picture.paint(
        ui.painter(),
        Rect::from_center_size(end - Vec2::Y * 3.0, Vec2::splat(plan.stop * 0.68)),
        Color32::WHITE,
    );
    let open = records.open_level(GameId::Link);
    if let Some((level, centre)) =
        chapter.levels.iter().zip(road).find(|it| usize::from(it.0.number) == open)
        && records.level_stars(level) == 0
    {
        let head = Rect::from_center_size(
            centre - Vec2::Y * plan.stop * 0.68,
            Vec2::splat(plan.stop * 0.78),
        );
        paint_emoji(ui.painter(), head, shell.profile.battle().own_avatar().emoji());
    }
    if opens_rewards {
        shell.open(RewardsPage::new(shell));
    }
    chosen
}

/// The mode of a level that is open. Of any other the player is told what it takes.
fn enter(level: &Level, shell: &mut Shell) -> Option<Mode> {
    let Some(why) = why_locked(level, shell) else { return Some(mode_of(level)) };
    shell.toasts.say(why);
    None
}

fn why_locked(level: &Level, shell: &Shell) -> Option<String> {
    let records = shell.profile.records();
    (!records.is_open(&mode_of(level))).then(|| match level.trail_number() {
        Some(_) => t!(shell, "trail-stars", count = records.stars_to_open(level)),
        None => t!(shell, "level-locked", number = level.number - 1),
    })
}

fn show_stop(ui: &mut Ui, place: Rect, level: &Level, shell: &Shell) -> bool {
    let (mode, palette) = (mode_of(level), Palette::of(ui.ctx()));
    let stars = shell.profile.records().level_stars(level);
    let is_open = why_locked(level, shell).is_none();
    let state = if is_open { t!(shell, "stars", count = stars) } else { t!(shell, "locked") };
    let par = t!(shell, "par", time = figures::minutes(mode.par().unwrap_or_default()));
    let is_trail = level.trail_number().is_some();
    let (tone, ink) = match (is_open, stars) {
        (false, _) => (Tone::Soft, palette.quiet),
        (_, 0) => (Tone::Gold, Palette::INK),
        _ if is_trail => (Tone::Raised, palette.text),
        _ => (Tone::Primary, palette.on_action),
    };
    let painter = ui.painter().clone();
    let (centre, side) = (place.center() - Vec2::Y * 1.5, place.width());
    if tone == Tone::Gold {
        painter.circle_filled(centre, side * 0.7, Color32::from_white_alpha(90));
    }
    let label = format!("{} · {state} · {par}", mode.title(shell.language));
    let is_pressed = Button::new(label, tone).blank().round().at(ui, place);
    if is_trail {
        let tint = Color32::WHITE.gamma_multiply(if is_open { 1.0 } else { 0.55 });
        emblem(level).paint(
            &painter,
            Rect::from_center_size(centre, Vec2::splat(side * 0.54)),
            tint,
        );
    } else {
        painter.text(centre, Align2::CENTER_CENTER, level.number, bold((side * 0.42).round()), ink);
    }
    if stars > 0 {
        let row =
            Rect::from_center_size(place.center_top() - Vec2::Y * 2.0, vec2(1.15, 0.46) * side);
        paint_stars(&painter, row, palette.soft, stars);
    } else if let Some(needed) = level.opens_at().filter(|_| !is_open) {
        paint_price(&painter, place.center_bottom(), needed);
    }
    is_pressed
}

/// The picture of what a side trail is about.
fn emblem(level: &Level) -> Picture {
    let map = &level.setup.map;
    let sorts: Vec<_> = map.specials().sorts().collect();
    // Trails that mix several sorts take turns, so that a chapter shows a variety.
    let sort = level.teaches.or(sorts.iter().cycle().nth(level.number.into()).copied());
    match (map.goal(), sort) {
        (Goal::Combo(_), _) => emoji!("🔥"),
        (Goal::Thaw, _) | (Goal::Clear, Some(Special::Ice)) => emoji!("🧊"),
        (Goal::Defuse, _) | (_, Some(Special::Firecracker)) => emoji!("🧨"),
        (_, Some(Special::FaceDown)) => emoji!("❓"),
        _ => emoji!("⏳"),
    }
}

/// The stars that open a side trail, on a small plate with a lock.
fn paint_price(painter: &Painter, centre: Pos2, stars: u16) {
    let plate = Rect::from_center_size(centre, vec2(56.0, 20.0));
    let ink = Palette::of(painter.ctx()).text;
    paint_plate(painter, plate);
    icons::LOCK.paint(
        painter,
        Rect::from_center_size(centre - Vec2::X * 17.0, Vec2::splat(12.0)),
        ink,
    );
    text::paint(
        painter,
        centre,
        Align2::CENTER_CENTER,
        text::fit(painter, &stars.to_string(), bold(13.0), 20.0),
        ink,
    );
    paint_star(painter, centre + Vec2::X * 17.0, 16.0, Palette::GOLD, (1.0, 0.0));
}
