//! A player's results over time, with the best so far.

use egui::{Align2, Pos2, Stroke, Ui, Vec2, pos2, vec2};
use sanpan_play::progress::{Measure, Point, Progress};
use sanpan_play::{Language, figures, t};

use crate::look::{Palette, regular};
use crate::widgets::text;

const HEIGHT: f32 = 190.0;

/// Paints the chart, if there are two results to join.
pub(super) fn show(ui: &mut Ui, progress: &Progress, language: Language) {
    let points = &progress.chart;
    let palette = Palette::of(ui.ctx());
    let [first, .., last] = points[..] else { return };
    let (title, unit) = match progress.measure {
        Measure::Score => (t!(language, "records-chart-score"), 1),
        Measure::Time => (t!(language, "records-chart-time"), 1000),
        Measure::Stars => (t!(language, "records-chart-stars"), 1),
    };
    ui.add_space(8.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let [first, last] = [first, last].map(|point| progress.measure.show(point.mean));
    let summary = t!(language, "records-chart-label", first = first, last = last);
    text::announce(ui, room, &format!("{title}. {summary}"));

    let painter = ui.painter();
    let write =
        |at, anchor, words: &str| painter.text(at, anchor, words, regular(13.0), palette.quiet);
    let values = || points.iter().flat_map(|point| [point.mean, point.best]);
    let ticks =
        ticks(values().min().unwrap_or(0) / unit, values().max().unwrap_or(0).div_ceil(unit));
    let (low, high) = (ticks[0] as f64, ticks[ticks.len() - 1] as f64);
    let labels: Vec<_> = ticks.iter().map(|&tick| figures::grouped(tick)).collect();
    let margin =
        text::width(painter, &labels[labels.len() - 1], regular(13.0)).min(room.width() / 3.0);
    let plot = room.with_min_x(room.left() + margin + 8.0).shrink2(vec2(4.0, 30.0));
    let height = |value: f64| plot.bottom() - plot.height() * ((value - low) / (high - low)) as f32;
    for (&tick, label) in ticks.iter().zip(&labels) {
        let y = height(tick as f64);
        painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.soft));
        write(pos2(plot.left() - 10.0, y), Align2::RIGHT_CENTER, label);
    }
    let line = |value: fn(&Point) -> u128| -> Vec<Pos2> {
        let across = |index| plot.left() + plot.width() * index as f32 / (points.len() - 1) as f32;
        let place = |(index, point)| pos2(across(index), height(value(point) as f64 / unit as f64));
        points.iter().enumerate().map(place).collect()
    };

    write(room.left_top(), Align2::LEFT_TOP, &title);
    let games = figures::grouped(progress.charted as u64);
    write(room.right_top(), Align2::RIGHT_TOP, &t!(language, "records-chart-games", games = games));
    let results = Stroke::new(2.0, palette.action);
    if progress.measure != Measure::Stars {
        let best = Stroke::new(2.0, Palette::GOLD);
        let dashes = |line: &[Pos2]| painter.extend(egui::Shape::dashed_line(line, best, 6.0, 4.0));
        dashes(&line(|point| point.best));
        let each = if progress.charted > points.len() {
            t!(language, "records-chart-mean")
        } else {
            t!(language, "records-chart-each")
        };
        let key = pos2(plot.left(), room.bottom() - 8.0);
        let sample = Vec2::X * 18.0;
        painter.line_segment([key, key + sample], results);
        let key = write(key + sample * 1.3, Align2::LEFT_CENTER, &each).right_center() + sample;
        dashes(&[key, key + sample]);
        write(key + sample * 1.3, Align2::LEFT_CENTER, &t!(language, "records-chart-best"));
    }
    let means = line(|point| point.mean);
    for &dot in means.iter().filter(|_| plot.width() > 10.0 * points.len() as f32) {
        painter.circle_filled(dot, 3.0, palette.action);
    }
    painter.line(means, results);
}

/// From two to six round values that span `low` to `high`.
fn ticks(low: u128, high: u128) -> Vec<u128> {
    let least = (high - low).div_ceil(4).max(1);
    let power = 10_u128.pow(least.ilog10());
    let mut steps = [1, 2, 5, 10].into_iter().map(|factor| power.saturating_mul(factor));
    let step = steps.find(|&step| step >= least).unwrap_or(least);
    let first = (low / step).min((u128::MAX - 1) / step);
    (first..=high.div_ceil(step).max(first + 1)).map(|count| count.saturating_mul(step)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_span_the_values() {
        assert_eq!(ticks(43, 118), [40, 60, 80, 100, 120]);
        assert_eq!(ticks(7, 7), [7, 8]);
        assert_eq!(ticks(0, u128::MAX).last(), Some(&u128::MAX));
    }
}
