//! A 2048 board: tiles that slide, merge and appear.

use egui::{Painter, Rect, Vec2, vec2};
use sanpan_grid::{Cell, Direction, Millis};
use sanpan_merge::{Advice, Board, Event, Slide, Tile};
use sanpan_play::{Language, t};
use sanpan_sound::Effect;

use super::paint;
use crate::board::{BoardShape, BoardWidget, Input, Layout, heading};
use crate::look::Palette;
use crate::look::flourish::{self, Shout, Tier};
use crate::look::motion::{Motion, bump, ease_out};
use crate::solo::confetti;

const SLIDE: u64 = 100;
const POP: u64 = 200;
const NUDGE: u64 = 140;
const BURST: u64 = 650;
/// A merge into 2 to this power or more gets a burst of light.
const LEAST_BURST: u8 = 6;

pub(crate) struct Seen<'a> {
    pub(crate) board: &'a Board,
    /// Where the latest tile appeared.
    pub(crate) newest: Option<Cell>,
    pub(crate) advice: Option<Advice>,
    /// Whether slides come too fast to be animated or sounded.
    pub(crate) is_rushing: bool,
}

impl<'a> Seen<'a> {
    pub(crate) fn new(board: &'a Board, newest: Option<Cell>) -> Self {
        Self { board, newest, advice: None, is_rushing: false }
    }
}

#[derive(Default)]
pub(crate) struct MergeBoard {
    /// The latest slide. The next one cuts its animation short.
    slide: Option<(Slide, Millis)>,
    /// The large merges that can still be seen, which outlast their slides.
    bursts: Vec<(Cell, Tile, Millis)>,
    /// The latest push that moved nothing.
    pub(crate) blocked: Option<(Direction, Millis)>,
    /// When the goal tile was made, until the player goes on.
    pub(super) won_at: Option<Millis>,
}

impl BoardWidget for MergeBoard {
    type Seen<'a> = Seen<'a>;
    type Event = Event;
    type Action = Direction;

    fn shape(seen: &Seen<'_>) -> BoardShape {
        BoardShape {
            has_cursor: false,
            margin: paint::ARROWS,
            ..BoardShape::new(seen.board.size(), 0.05, 190.0)
        }
    }

    fn place_of(_event: &Event) -> Option<Cell> {
        None
    }

    fn input(&mut self, input: Input, _: &Layout, _: &Seen<'_>, _: &Motion) -> Option<Direction> {
        if let Input::Push(direction) = input { Some(direction) } else { None }
    }

    fn hear(&mut self, event: Event, seen: &Seen<'_>, motion: &Motion) -> Option<Effect> {
        match event {
            Event::Slid(slide) => {
                let largest = slide.merges.iter().map(|(_, tile)| tile.exponent()).max();
                let large = slide.merges.iter().filter(|(_, tile)| tile.exponent() >= LEAST_BURST);
                let landing = motion.now + Millis(SLIDE);
                let bursts = large.map(|&(cell, tile)| (cell, tile, landing));
                self.bursts.extend(bursts.filter(|_| !seen.is_rushing));
                self.slide = (!seen.is_rushing).then_some((slide, motion.now));
                // Moves put the goal's banner away only after three seconds, so that it is seen.
                self.won_at = self.won_at.filter(|at| motion.now < *at + Millis::from_secs(3));
                (!seen.is_rushing).then_some(largest.map_or(Effect::Slide, Effect::Merge))
            }
            Event::GoalReached(_) => {
                self.won_at = Some(motion.now);
                Some(Effect::Win)
            }
            _ => None,
        }
    }

    fn paint(&mut self, painter: &Painter, layout: &Layout, seen: &Seen<'_>, motion: &Motion) {
        paint::sockets(painter, layout);
        let slid = self.slide.as_ref().map_or(1.0, |(_, at)| motion.progress(*at, SLIDE));
        if let Some((slide, _)) = self.slide.as_ref().filter(|_| slid < 1.0) {
            for travel in &slide.travels {
                let [from, to] = [travel.from, travel.to].map(|cell| layout.centre(cell));
                paint::tile(painter, layout, from.lerp(to, ease_out(slid)), travel.tile, 1.0);
            }
        } else {
            self.paint_arrived(painter, layout, seen, motion);
        }
        self.paint_bursts(painter, layout, motion);
        if let Some(at) = self.won_at {
            confetti::paint(painter, painter.ctx().content_rect(), at, motion);
        }
        if let Some(advice) = seen.advice {
            paint::advice(painter, layout, advice);
        }
    }

    fn describe(&self, cell: Cell, seen: &Seen<'_>, language: Language) -> String {
        match seen.board.get(cell) {
            None => t!(language, "empty-cell"),
            Some(tile) if seen.newest == Some(cell) => {
                t!(language, "merge-newest", tile = tile.to_string())
            }
            Some(tile) => tile.to_string(),
        }
    }
}

impl MergeBoard {
    /// Light around each large merge, and its points on their way to the score.
    fn paint_bursts(&mut self, painter: &Painter, layout: &Layout, motion: &Motion) {
        self.bursts.retain(|&(.., at)| motion.progress(at, BURST) < 1.0);
        for &(cell, tile, at) in self.bursts.iter().filter(|burst| motion.now >= burst.2) {
            let (centre, progress) = (layout.centre(cell), motion.progress(at, BURST));
            let tier = Tier::of(tile.exponent().into(), [8, 9, 10, 11, 12]);
            flourish::halo(painter, layout.panel, tier, progress);
            flourish::wave(painter, centre, layout.pitch * 0.9, tier.colour(), progress);
            flourish::sparks(painter, centre, layout.pitch * 0.8, tier, progress);
            let size = (layout.pitch * 0.2).max(15.0) * (1.0 + 0.1 * tier.0 as f32);
            let points = Shout { words: &format!("+{tile}"), size, colour: tier.colour() };
            points.fly(painter.ctx(), centre - Vec2::Y * layout.pitch * 0.34, progress);
            if let Some(id) = tier.praise() {
                let words = &t!(motion.language, id);
                Shout { words, ..points }.pop(painter, layout.panel.center_top(), progress);
            }
        }
    }

    /// Paints the tiles in their cells, where merged ones swell and the newest grows.
    fn paint_arrived(&self, painter: &Painter, layout: &Layout, seen: &Seen<'_>, motion: &Motion) {
        let (merges, popped) = self.slide.as_ref().map_or((&[][..], 1.0), |(slide, at)| {
            (&slide.merges[..], motion.progress(*at + Millis(SLIDE), POP))
        });
        let nudge = self.blocked.map_or(Vec2::ZERO, |(direction, at)| {
            heading(direction) * layout.pitch * 0.03 * bump(motion.progress(at, NUDGE))
        });
        for (cell, tile) in seen.board.tiles() {
            let is_newest = seen.newest == Some(cell);
            let scale = if is_newest {
                0.3 + 0.7 * ease_out(popped)
            } else if merges.iter().any(|(at, _)| *at == cell) {
                1.0 + 0.14 * bump(popped)
            } else {
                1.0
            };
            let centre = layout.centre(cell) + nudge;
            paint::tile(painter, layout, centre, tile, scale);
            if is_newest {
                let dot = centre + vec2(0.32, -0.32) * layout.pitch * scale;
                let radius = (layout.pitch * 0.05).max(2.5) * scale;
                painter.circle_filled(dot, radius, Palette::of(painter.ctx()).action);
            }
        }
    }
}

/// A picture of a board that is written as text.
pub(crate) fn illustration(painter: &Painter, room: Rect, board: &str) {
    if let Ok(board) = board.parse() {
        still(painter, room, &board);
    }
}

/// A picture of any board.
pub(crate) fn still(painter: &Painter, room: Rect, board: &Board) {
    MergeBoard::default().paint_still(painter, room, &Seen::new(board, None));
}
