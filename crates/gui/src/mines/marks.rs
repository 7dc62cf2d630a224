//! What the coach draws over a minefield: a hint's cells, and the odds.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use sanpan_grid::Cell;
use sanpan_mines::{Chance, Hint, Look, Odds, Reason};
use sanpan_play::mines::percent;

use super::paint::face;
use crate::board::Layout;
use crate::look::{Palette, bold, hex, icons};

const SAFE: Color32 = hex(0x12805F);
/// Under this cell size the odds are colours alone.
const LEGIBLE_PITCH: f32 = 16.0;

/// A tick on a cell that is safe.
pub(crate) fn safe(painter: &Painter, layout: &Layout, cell: Cell) {
    let rect = face(layout, cell);
    painter.rect_filled(rect, layout.pitch * 0.17, SAFE);
    let tick = [vec2(-0.22, 0.02), vec2(-0.06, 0.18), vec2(0.23, -0.16)]
        .map(|corner| rect.center() + corner * layout.pitch);
    painter.line(tick.to_vec(), Stroke::new(layout.pitch * 0.1, Color32::WHITE));
}

/// A ring around a cell that an argument rests on.
pub(crate) fn ring(painter: &Painter, layout: &Layout, cell: Cell) {
    let stroke = Stroke::new((layout.pitch * 0.09).max(2.0), Palette::GOLD);
    painter.rect_stroke(face(layout, cell), layout.pitch * 0.17, stroke, StrokeKind::Middle);
}

/// Shows that lifting the finger from `cell` will mark or open it. The finger hides the cell, so the
/// ring is wider than a finger and the flag stands above it.
pub(super) fn long_press(
    painter: &Painter,
    layout: &Layout,
    cell: Cell,
    is_flag: bool,
    grown: f32,
) {
    let palette = Palette::of(painter.ctx());
    let radius = (layout.pitch * 0.8).max(34.0) * grown;
    painter.circle_stroke(layout.centre(cell), radius, (4.0, Palette::GOLD));
    if is_flag {
        let badge = layout.centre(cell) - Vec2::Y * (radius + 14.0);
        painter.circle(badge, 20.0, palette.tile, (3.0, Palette::GOLD));
        icons::FLAG.paint(
            painter,
            Rect::from_center_size(badge, Vec2::splat(24.0)),
            Color32::WHITE,
        );
    }
}

pub(super) fn hint(
    painter: &Painter,
    layout: &Layout,
    hint: &Hint,
    look: impl Fn(Cell) -> Look,
    is_over: bool,
) {
    match hint {
        Hint::Safe(lesson) if is_over => {
            lesson
                .all_safe
                .iter()
                .filter(|&&cell| look(cell) == Look::Covered)
                .for_each(|&cell| safe(painter, layout, cell));
            ring(painter, layout, lesson.cell);
        }
        Hint::Safe(lesson) => {
            if let Reason::Pair { shared, .. } = &lesson.reason {
                for &cell in shared {
                    painter.rect_filled(
                        face(layout, cell),
                        layout.pitch * 0.17,
                        Palette::GOLD.gamma_multiply(0.6),
                    );
                }
            }
            for &cell in lesson.mines.iter().filter(|&&cell| look(cell) != Look::Flag) {
                icons::MINE.paint(
                    painter,
                    layout.rect(cell).shrink(layout.pitch * 0.22),
                    Color32::from_white_alpha(190),
                );
            }
            if look(lesson.cell) == Look::Flag {
                icons::CROSS.paint(
                    painter,
                    layout.rect(lesson.cell).shrink(layout.pitch * 0.1),
                    Palette::INK,
                );
            } else {
                safe(painter, layout, lesson.cell);
            }
            lesson.numbers.iter().for_each(|&cell| ring(painter, layout, cell));
        }
        Hint::Guess(guess) if !is_over => {
            painter.rect_filled(face(layout, guess.cell), layout.pitch * 0.17, Palette::GOLD);
            painter.circle_filled(layout.centre(guess.cell), layout.pitch * 0.14, Palette::INK);
        }
        Hint::Guess(_) | Hint::Done => {}
    }
}

/// Each covered cell's chance of a mine, in percent.
pub(super) fn odds(painter: &Painter, layout: &Layout, odds: &Odds, look: impl Fn(Cell) -> Look) {
    // The sign keeps an 8% from being read as an 8, wherever there is room for it.
    let (sign, scale) = if layout.pitch >= 30.0 { ("%", 0.33) } else { ("", 0.44) };
    let font = bold((layout.pitch * scale).round().max(1.0));
    let is_legible = layout.pitch >= LEGIBLE_PITCH;
    for (cell, chance) in layout.visible().filter_map(|cell| Some((cell, odds.get(cell)?))) {
        let (figure, fill, ink) = match chance {
            Chance::Mine if look(cell) == Look::Flag => continue,
            Chance::Mine => (100, hex(0xB5301B), Color32::WHITE),
            Chance::Safe => (0, SAFE, Color32::WHITE),
            Chance::Risk(risk) => (
                percent(risk),
                hex(0xC4DFC8).lerp_to_gamma(hex(0xFF8A5C), risk as f32),
                Palette::INK,
            ),
        };
        // A flag that may be wrong stays in view through its odds.
        let fill = if look(cell) == Look::Flag { fill.gamma_multiply(0.7) } else { fill };
        painter.rect_filled(
            face(layout, cell),
            if is_legible { layout.pitch * 0.17 } else { 0.0 },
            fill,
        );
        if is_legible {
            painter.text(
                layout.centre(cell),
                Align2::CENTER_CENTER,
                format!("{figure}{sign}"),
                font.clone(),
                ink,
            );
        }
    }
}
