//! Draws the pointer of a replay, and where it has just been.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use sanpan_grid::Millis;
use sanpan_play::mines::Track;
use sanpan_video::{ClickKind, Sample};

use crate::board::Layout;
use crate::look::{Palette, hex};

/// The path fades away in this long.
const LENGTH: Millis = Millis(1500);

pub(crate) fn paint(painter: &Painter, layout: &Layout, track: &Track, time: Millis) {
    let painter = painter.with_clip_rect(layout.panel);
    let samples = track.until(time);
    let recent = &samples[samples.partition_point(|it| it.at + LENGTH < time).saturating_sub(1)..];
    let position = |sample: &Sample| {
        let [row, col] = Track::place_of(sample);
        layout.point(row - 0.5, col - 0.5)
    };
    let freshness =
        |sample: &Sample| 1.0 - ((time - sample.at).0 as f32 / LENGTH.0 as f32).min(1.0);
    for pair in recent.windows(2) {
        let colour = Palette::GOLD.gamma_multiply(freshness(&pair[1]));
        painter.line_segment([position(&pair[0]), position(&pair[1])], (2.5, colour));
    }
    for (sample, kind) in recent.iter().filter_map(|sample| Some((sample, sample.click?))) {
        let colour = hex(match kind {
            ClickKind::Left => 0x12805F,
            ClickKind::Right => 0xD9432B,
            ClickKind::Double => 0x1F66CC,
        });
        let [fill, rim] = [colour, Color32::WHITE].map(|it| it.gamma_multiply(freshness(sample)));
        painter.circle(position(sample), 4.0, fill, (1.5, rim));
    }
    recent.last().inspect(|last| paint_arrow(&painter, position(last)));
}

fn paint_arrow(painter: &Painter, tip: Pos2) {
    let corners = [
        (0.0, 0.0),
        (13.0, 13.0),
        (7.5, 13.5),
        (10.5, 20.0),
        (7.5, 21.5),
        (4.5, 14.5),
        (0.0, 18.0),
    ];
    let outline = corners.map(|(x, y)| tip + vec2(x, y));
    // Only convex shapes can be filled, so it is a head and a tail.
    for part in [&[0, 1, 2, 5][..], &[0, 5, 6], &[2, 3, 4, 5]] {
        let points = part.iter().map(|&corner| outline[corner]).collect();
        painter.add(Shape::convex_polygon(points, Color32::WHITE, (0.6, Color32::WHITE)));
    }
    painter.add(Shape::closed_line(outline.to_vec(), Stroke::new(1.3, Color32::BLACK)));
}
