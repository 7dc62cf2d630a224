//! Draws a moment on its board: the move that was made, crossed or ringed, and the better one, ticked.

use egui::{Color32, Painter, Pos2, Stroke, StrokeKind, Vec2, vec2};
use sanpan_grid::Cell;
use sanpan_play::review::{Gesture, Note, Weight};
use sanpan_play::{Language, t};

use crate::board::{Layout, heading};
use crate::look::{Palette, hex};

/// What is said of a move. Its colours are the same in both looks, as tiles are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Tick,
    Cross,
    Ring,
}

impl Sign {
    fn colour(self) -> Color32 {
        match self {
            Self::Tick => hex(0x12805F),
            Self::Cross => hex(0xD9432B),
            Self::Ring => Palette::GOLD,
        }
    }

    fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let strokes: &[&[[f32; 2]]] = match self {
            Self::Tick => &[&[[-0.5, 0.05], [-0.14, 0.4], [0.5, -0.36]]],
            Self::Cross => &[&[[-0.4, -0.4], [0.4, 0.4]], &[[-0.4, 0.4], [0.4, -0.4]]],
            Self::Ring => return,
        };
        painter.circle(centre, radius, self.colour(), (radius * 0.16, Color32::WHITE));
        for stroke in strokes {
            let points = stroke.iter().map(|&point| centre + Vec2::from(point) * radius);
            painter.line(points.collect(), Stroke::new(radius * 0.24, Color32::WHITE));
        }
    }
}

fn signed(moment: &Note) -> impl Iterator<Item = (Gesture, Sign)> {
    let is_wrong = moment.better.is_some() || moment.weight == Weight::Mistake;
    let played = moment.played.map(|it| (it, if is_wrong { Sign::Cross } else { Sign::Ring }));
    played.into_iter().chain(moment.better.map(|it| (it, Sign::Tick)))
}

/// The cells that a move is made on.
pub(super) fn cells(gesture: Gesture) -> Vec<Cell> {
    match gesture {
        Gesture::Link(path) => path.ends().to_vec(),
        Gesture::Open(cell) => vec![cell],
        Gesture::Slide(_) => Vec::new(),
    }
}

/// `what` a cell holds, with any sign on it as the moment's text has it.
pub(crate) fn describe(
    what: String,
    moment: Option<&Note>,
    cell: Cell,
    language: Language,
) -> String {
    let signs = moment.into_iter().flat_map(signed).filter(|(it, _)| cells(*it).contains(&cell));
    let sign = match signs.last() {
        Some((_, Sign::Tick)) => "ticked",
        Some((_, Sign::Cross)) => "crossed",
        Some((_, Sign::Ring)) => "ringed",
        None => return what,
    };
    t!(language, "replay-signed-cell", what = what, sign = sign)
}

pub(crate) fn paint(painter: &Painter, layout: &Layout, moment: &Note) {
    let pitch = layout.pitch;
    let on_board = painter.with_clip_rect(layout.panel);
    let frame = |cell, sign: Sign| {
        let stroke = Stroke::new((pitch * 0.08).max(2.5), sign.colour());
        on_board.rect_stroke(layout.rect(cell), pitch * 0.2, stroke, StrokeKind::Middle);
    };
    for (index, (gesture, sign)) in signed(moment).enumerate() {
        match gesture {
            Gesture::Link(path) => {
                crate::link::paint::path(&on_board, layout, &path, sign.colour());
                // One tile may be in both pairs, so each sign has a corner of its own.
                let corner = vec2(if sign == Sign::Tick { 0.36 } else { -0.36 }, -0.36) * pitch;
                for cell in path.ends() {
                    frame(cell, sign);
                    sign.paint(&on_board, layout.centre(cell) + corner, (pitch * 0.19).max(6.5));
                }
            }
            Gesture::Open(cell) => {
                frame(cell, sign);
                sign.paint(&on_board, layout.centre(cell), (pitch * 0.36).max(6.0));
            }
            Gesture::Slide(direction) => {
                let centre = layout.in_margin(index, signed(moment).count());
                paint_arrow(painter, centre, heading(direction), 19.0, sign);
            }
        }
    }
}

fn paint_arrow(painter: &Painter, centre: Pos2, way: Vec2, radius: f32, sign: Sign) {
    let at = |along: f32, across: f32| centre + (way * along + way.rot90() * across) * radius;
    let stroke = Stroke::new(radius * 0.2, Color32::WHITE);
    painter.circle(centre, radius, sign.colour(), (radius * 0.12, Color32::WHITE));
    painter.line_segment([at(-0.55, 0.0), at(0.5, 0.0)], stroke);
    painter.line(vec![at(0.05, -0.45), at(0.5, 0.0), at(0.05, 0.45)], stroke);
    sign.paint(painter, centre + vec2(0.9, -0.7) * radius, radius * 0.5);
}
