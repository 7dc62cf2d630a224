//! Where a chapter's levels and side trails lie, and the land that is drawn around them.

use egui::{Painter, Pos2, Rect, Shape, Vec2, pos2, vec2};
use sanpan_grid::Rng;

use crate::look::Palette;
use crate::look::scenery::Sketch;

/// The ten levels and then the chapter's end, each as its share across the map and along it.
#[rustfmt::skip]
const ROAD: [[f32; 2]; 11] = [
    [0.20, 0.00], [0.50, 0.04], [0.78, 0.15], [0.63, 0.29], [0.35, 0.36], [0.20, 0.51],
    [0.45, 0.61], [0.72, 0.68], [0.78, 0.84], [0.50, 0.92], [0.18, 1.00],
];
/// Each side trail, with the level that it leaves the road at, counting from 0.
#[rustfmt::skip]
const TRAILS: [(usize, [f32; 2]); 6] = [
    (1, [0.16, 0.19]), (2, [1.00, 0.00]), (3, [0.98, 0.37]),
    (5, [0.00, 0.66]), (7, [1.00, 0.55]), (9, [0.25, 0.78]),
];

pub(super) struct Plan {
    window: Rect,
    /// What the centres of the stops span.
    field: Rect,
    /// The width of a stop.
    pub(super) stop: f32,
}

impl Plan {
    /// Lays a chapter out in `room`, upward on a tall screen and from left to right on a wide one.
    pub(super) fn new(window: Rect, room: Rect) -> Self {
        let sky = (room.height() - 380.0).clamp(0.0, 240.0)
            * if room.width() > room.height() { 0.62 } else { 0.3 };
        let land = room.with_min_y(room.top() + sky);
        let stop = (land.area().sqrt() / 9.5).clamp(46.0, 68.0).round();
        let field = land.shrink2(vec2(0.62, 0.76) * stop).translate(Vec2::Y * stop * 0.02);
        let most =
            if field.width() > field.height() { vec2(1300.0, 620.0) } else { vec2(560.0, 1100.0) };
        Self { window, field: Rect::from_center_size(field.center(), field.size().min(most)), stop }
    }

    fn place(&self, [across, along]: [f32; 2]) -> Pos2 {
        let is_wide = self.field.width() > self.field.height();
        self.field.lerp_inside(if is_wide { [along, 1.0 - across] } else { [across, 1.0 - along] })
    }

    /// The places of the levels, and then of the chapter's end.
    pub(super) fn road(&self) -> [Pos2; 11] {
        ROAD.map(|shares| self.place(shares))
    }

    pub(super) fn trails(&self) -> [Pos2; 6] {
        TRAILS.map(|(_, shares)| self.place(shares))
    }

    /// Draws the land, the road, and the things that stand beside it.
    pub(super) fn draw(&self, sketch: &mut Sketch, seed: u64) {
        let horizon = self.field.top() - self.stop * 0.95;
        sketch.ground(horizon);
        let road = self.road();
        let mut taken = [&road[..], &self.trails()].concat();
        for ((level, _), end) in TRAILS.into_iter().zip(self.trails()) {
            let start = road[level];
            sketch.road(
                &format!("M{} {}L{} {}", end.x, end.y, start.x, start.y),
                self.stop * 0.2,
                true,
            );
            taken.push(start.lerp(end, 0.5));
        }
        taken.extend(road.windows(2).map(|ends| ends[0].lerp(ends[1], 0.5)));
        sketch.road(&self.path(), self.stop * 0.56, false);

        let mut rng = Rng::new(seed);
        let scale = self.stop / 135.0;
        let (window, step) = (self.window, self.stop * 0.8);
        let mut props: Vec<(Pos2, &str)> = Vec::new();
        for (list, reach) in [("large", self.stop * 1.3), ("small", self.stop * 0.8)] {
            for _ in 0..(window.area() / step / step) as usize {
                let [x, y] = [0; 2].map(|_| rng.below(1000) as f32 / 1000.0);
                let at = pos2(
                    window.width() * x,
                    horizon + step * 0.7 + (window.bottom() - horizon) * y,
                );
                // A thing stands on its place, so its middle is higher.
                let middle = at - Vec2::Y * reach * 0.45;
                let is_off_road = taken.iter().all(|it| it.distance(middle) > reach);
                if is_off_road && props.iter().all(|(it, _)| it.distance(at) > reach * 1.9) {
                    props.push((at, list));
                }
            }
        }
        props.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for (number, (at, list)) in props.into_iter().enumerate() {
            sketch.prop(list, number, at, if list == "large" { scale } else { scale * 1.3 });
        }
    }

    /// Paints only the ways between the stops, for a player who wants no scenes.
    pub(super) fn paint_plain(&self, painter: &Painter) {
        let (road, colour) = (self.road(), Palette::of(painter.ctx()).soft);
        for ((level, _), end) in TRAILS.into_iter().zip(self.trails()) {
            painter.extend(Shape::dotted_line(&[end, road[level]], colour, 14.0, 4.0));
        }
        painter.line(road.to_vec(), (self.stop * 0.4, colour));
    }

    /// The road as a smooth SVG path, which comes in from off the screen.
    fn path(&self) -> String {
        let points = self.road();
        let start = points[0] + (points[0] - points[1]).normalized() * self.window.width();
        let point = |place: usize| points[place.min(points.len() - 1)];
        let curve = |place: usize| {
            let out = point(place) + (point(place + 1) - point(place.saturating_sub(1))) / 6.0;
            let (end, after) = (point(place + 1), point(place + 2));
            let back = end - (after - point(place)) / 6.0;
            format!("C{} {} {} {} {} {}", out.x, out.y, back.x, back.y, end.x, end.y)
        };
        let curves: String = (0..points.len() - 1).map(curve).collect();
        format!("M{} {}L{} {}{curves}", start.x, start.y, points[0].x, points[0].y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_stops_touch_on_any_screen() {
        for size in
            [vec2(296.0, 420.0), vec2(336.0, 510.0), vec2(616.0, 240.0), vec2(1860.0, 900.0)]
        {
            let room = Rect::from_min_size(Pos2::ZERO, size);
            let plan = Plan::new(room, room);
            let stops = [&plan.road()[..], &plan.trails()].concat();
            for (place, stop) in stops.iter().enumerate() {
                assert!(room.shrink(plan.stop / 2.0).contains(*stop), "{size:?}");
                assert!(
                    stops[..place].iter().all(|it| it.distance(*stop) > plan.stop),
                    "{size:?} {place}"
                );
            }
        }
    }
}
