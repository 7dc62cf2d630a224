//! The first three of a contest, who rise onto their steps one after another.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use sanpan_battle::ScoreLine;
use sanpan_client::battle::Avatar;
use sanpan_grid::Millis;
use sanpan_play::figures;

use crate::look::motion::{Motion, ease_out};
use crate::look::{Palette, bold, hex};
use crate::widgets::{paint_emoji, paint_plate, text};

/// The time from one step's rise to the next.
pub(super) const BEAT: u64 = 900;

pub(super) fn show(ui: &mut Ui, area: Rect, lines: &[ScoreLine], since: Millis, motion: &Motion) {
    let width = (area.width() / 3.0).min(area.height() * 0.62);
    let unit = (area.height() * 0.1).min(width * 0.2);
    let ink = Palette::of(ui.ctx()).text;
    for (line, (index, column)) in lines.iter().zip([0.0, -1.0, 1.0].into_iter().enumerate()) {
        let risen = ease_out(motion.progress(since + Millis(BEAT * (2 - index as u64)), 600));
        // Equal totals share a place, and so a step's height and colour.
        let (share, colour) = [(0.5, Palette::GOLD), (0.37, hex(0xC3CDD6)), (0.27, hex(0xD99A62))]
            [(line.place.clamp(1, 3) - 1) as usize];
        let foot = pos2(area.center().x + column * width, area.bottom());
        let step = Rect::from_min_max(
            foot - vec2(width * 0.47, area.height() * share * risen),
            foot + Vec2::X * width * 0.47,
        );
        if risen == 0.0 {
            continue;
        }
        ui.painter().rect_filled(step, unit * 0.3, colour);
        let figure = step.center_top() + Vec2::Y * unit * 0.9;
        ui.painter_at(step).text(
            figure,
            Align2::CENTER_CENTER,
            line.place,
            bold((unit * 1.3).round()),
            Palette::INK,
        );
        let points = figures::grouped(line.total);
        ui.painter_at(step).text(
            figure + Vec2::Y * unit * 1.25,
            Align2::CENTER_CENTER,
            &points,
            bold((unit * 0.6).round()),
            Palette::INK,
        );
        let plate = Rect::from_min_max(
            step.left_top() - Vec2::Y * unit * 1.3,
            step.right_top() - Vec2::Y * unit * 0.15,
        );
        paint_plate(ui.painter(), plate);
        let name = Avatar::split(&line.name).1;
        text::line(
            ui,
            plate.shrink(4.0),
            Align2::CENTER_CENTER,
            name,
            bold((unit * 0.72).round()),
            ink,
        );
        text::announce(ui, step, &format!("{}. {name}, {points}", line.place));
        let face = Rect::from_center_size(
            plate.center_top() - Vec2::Y * unit * 1.3,
            Vec2::splat(unit * 2.3),
        );
        paint_emoji(ui.painter(), face, Avatar::of(&line.name).emoji());
    }
}
