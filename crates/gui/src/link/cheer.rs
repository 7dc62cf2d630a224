//! The words and light of a combo. They stand where no tile is.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use sanpan_grid::{Cell, Millis};
use sanpan_link::Board;
use sanpan_play::t;

use crate::board::Layout;
use crate::look::bold;
use crate::look::flourish::{self, Shout, Tier};
use crate::look::motion::Motion;
use crate::widgets::text;

const LENGTH: u64 = 1100;
/// The praise is this much smaller than the count over it.
const PRAISE: f32 = 0.66;

/// Where the words stand, how large they are, and whether the praise has a line of its own.
#[derive(Clone, Copy)]
struct Spot {
    centre: Pos2,
    size: f32,
    is_stacked: bool,
}

pub(super) struct Cheer {
    combo: u32,
    near: Cell,
    at: Millis,
    /// It is looked for once, when the board's place on the screen is first known.
    spot: Option<Spot>,
}

impl Cheer {
    /// The cheer for a pair at `near` that makes a `combo`, if that is one.
    pub(super) fn new(combo: u32, near: Cell, at: Millis) -> Option<Self> {
        (combo > 1).then_some(Self { combo, near, at, spot: None })
    }

    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        layout: &Layout,
        board: &Board,
        motion: &Motion,
    ) {
        let progress = motion.progress(self.at, LENGTH);
        if progress >= 1.0 {
            return;
        }
        let tier = Tier::of_combo(self.combo);
        flourish::halo(painter, layout.panel, tier, progress);
        let count = t!(motion.language, "combo-count", count = self.combo);
        let praise = tier.praise().map(|id| t!(motion.language, id));
        let Spot { centre, size, is_stacked } = *self.spot.get_or_insert_with(|| {
            let width = |words: &str| text::width(painter, words, bold(20.0)) / 20.0;
            let widest = width(&count).max(PRAISE * praise.as_deref().map_or(0.0, width));
            let largest = layout.pitch.min(64.0) * (0.52 + 0.07 * tier.0 as f32);
            find_spot(layout, board, self.near, (largest, widest), praise.is_some())
        });
        let shout = Shout { words: &count, size, colour: tier.colour() };
        match praise.filter(|_| is_stacked) {
            Some(words) => {
                shout.pop(painter, centre - Vec2::Y * size * 0.4, progress);
                let praise = Shout { words: &words, size: size * PRAISE, colour: Color32::WHITE };
                praise.pop(painter, centre + Vec2::Y * size * 0.62, progress);
            }
            None => shout.pop(painter, centre, progress),
        }
    }
}

/// The nearest free place for words `widest` times as wide as their size, at the largest size that
/// finds one. On a full board that is the rim.
fn find_spot(
    layout: &Layout,
    board: &Board,
    near: Cell,
    (largest, widest): (f32, f32),
    has_praise: bool,
) -> Spot {
    let step = layout.pitch / 2.0;
    let is_free = |place: Rect| {
        let steps = (place.size() / layout.pitch).ceil();
        let probe =
            |across: u8, down: u8| place.lerp_inside(vec2(across.into(), down.into()) / steps);
        let mut probes =
            (0..=steps.x as u8).flat_map(|x| (0..=steps.y as u8).map(move |y| probe(x, y)));
        layout.panel.contains_rect(place)
            && probes.all(|at| layout.cell_at(at).is_none_or(|cell| board.kind_at(cell).is_none()))
    };
    let from = layout.centre(near);
    let offsets = [Vec2::ZERO, vec2(step, 0.0), vec2(0.0, step), Vec2::splat(step)];
    let centres = layout.visible().flat_map(|cell| offsets.map(|it| layout.centre(cell) + it));
    let fitting = |(share, is_stacked): (f32, bool)| {
        let size = (largest * share).max(15.0);
        let extent = vec2(widest + 0.2, if is_stacked { 1.9 } else { 1.05 }) * size;
        let free = centres.clone().filter(|&at| is_free(Rect::from_center_size(at, extent)));
        let centre = free.min_by(|a, b| a.distance_sq(from).total_cmp(&b.distance_sq(from)))?;
        Some(Spot { centre, size, is_stacked })
    };
    let tries = [(1.0, has_praise), (0.72, has_praise), (0.72, false)];
    tries.into_iter().find_map(fitting).unwrap_or(Spot {
        centre: layout.panel.center_top() + Vec2::Y * layout.pitch * 0.2,
        size: (layout.pitch * 0.46).clamp(13.0, 30.0),
        is_stacked: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::paint::shape;

    #[test]
    fn the_words_cover_no_tile() {
        let boards =
            ["1 1 2 2 3 3\n4 4 5 5 6 6", "1 . . . . 1\n2 . . . . 2", "1 . 1 2 . 2\n3 . . . . 3"];
        for (text, is_stacked) in boards.into_iter().zip([false, true, false]) {
            let board: Board = text.parse().unwrap();
            let room = Rect::from_min_size(Pos2::ZERO, vec2(430.0, 300.0));
            let layout = Layout::fit(room, shape(board.size()), 1.0);
            let spot = find_spot(&layout, &board, Cell::new(0, 1), (48.0, 4.5), true);
            let words = Rect::from_center_size(spot.centre, vec2(4.5, 1.0) * spot.size);
            assert!(board.tiles().all(|(cell, _)| !layout.rect(cell).intersects(words)), "{text}");
            assert!(spot.is_stacked || !is_stacked, "{text}");
        }
    }
}
