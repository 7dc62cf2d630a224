//! A Lianliankan board: tiles that pop, slide, lift and shake, and which of them a click picks.

use std::collections::HashMap;

use egui::{Painter, PointerButton, Pos2, Rect, Vec2, pos2, vec2};
use sanpan_grid::{Cell, Grid, Millis};
use sanpan_link::{Board, Cause, Event, Kind, Mark, Pair, Path, Removal};
use sanpan_play::{Language, t};
use sanpan_sound::Effect;

use super::Faces;
use super::cheer::Cheer;
use super::marks::Changes;
use super::paint;
use super::pop::{POP, Pop};
use super::sprite::Sprite;
use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::look::Palette;
use crate::look::flourish::Tier;
use crate::look::motion::{Motion, ease_out, shake};

/// Tiles wait for the pair to be seen before they slide over its place.
const SLIDE_DELAY: Millis = Millis(130);
const SLIDE: u64 = 110;
const FLIP: u64 = 500;
const ARRIVAL: Millis = Millis(1500);
const MISS: u64 = 350;

pub(crate) struct Seen<'a> {
    pub(crate) board: &'a Board,
    pub(crate) faces: Faces,
    pub(crate) selection: Option<Cell>,
    /// Which of its kind each tile is, where a kind has several faces.
    pub(crate) copies: Option<Grid<Option<u8>>>,
}

impl<'a> Seen<'a> {
    pub(crate) fn new(board: &'a Board, faces: Faces) -> Self {
        Self { board, faces, selection: None, copies: None }
    }
}

#[derive(Default)]
pub(crate) struct LinkBoard {
    pops: Vec<Pop>,
    cheer: Option<Cheer>,
    changes: Changes,
    /// The sound of what the latest pair did to special tiles, played with the pair's own.
    pub(super) special_sound: Option<Effect>,
    /// The copies that were last painted, since a pair has left the board by the time it pops.
    copies: Option<Grid<Option<u8>>>,
    /// For each tile on its way to a cell, where it set out from, as column and row.
    origins: HashMap<Cell, Pos2>,
    slid_at: Millis,
    /// Whether the slide is of the whole board to its mirror image, which is slower.
    is_flipping: bool,
    dealt_at: Option<Millis>,
    /// Tiles that were just put on the board.
    arrived: Option<(Vec<Cell>, Millis)>,
    /// It shows until the board changes.
    hint: Option<Path>,
    miss: Option<(Pair, Millis)>,

    /// The pair whose link a picture shows.
    example: Option<Pair>,
}

fn place_of(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.col), f32::from(cell.row))
}

impl BoardWidget for LinkBoard {
    type Seen<'a> = Seen<'a>;
    type Event = Event;
    /// A pick of the tile that is drawn under the pointer, or of no tile.
    type Action = Option<Cell>;

    fn dealt(now: Millis) -> Self {
        Self { dealt_at: Some(now), ..Self::default() }
    }

    fn shape(seen: &Seen<'_>) -> BoardShape {
        paint::shape(seen.board.size())
    }

    fn place_of(event: &Event) -> Option<Cell> {
        let Event::Removed { removal, .. } = event else { return None };
        Some(removal.path.ends()[1])
    }

    /// A press on a vanishing tile does nothing, as it is the rest of a double click.
    fn input(
        &mut self,
        input: Input,
        layout: &Layout,
        seen: &Seen<'_>,
        motion: &Motion,
    ) -> Option<Self::Action> {
        let position = match input {
            Input::Press(position, PointerButton::Primary) => position,
            // Where a finger may be starting a pan or a pinch, only its tap counts.
            Input::Touch(position) if !layout.is_small() => position,
            Input::Tap(position) | Input::Hold(position) if layout.is_small() => position,
            Input::Press(_, PointerButton::Secondary) => return Some(None),
            Input::Choose(cell) => return Some(Some(cell)),
            _ => return None,
        };
        let progress = self.slide_progress(motion);
        let is_drawn_there = |cell: &Cell| {
            let place = self.place(*cell, progress);
            Rect::from_center_size(layout.point(place.y, place.x), Vec2::splat(layout.pitch))
                .contains(position)
        };
        let under = layout.cell_at(position);
        let resting =
            under.filter(|cell| seen.board.kind_at(*cell).is_some() && is_drawn_there(cell));
        let tile = resting.or_else(|| self.origins.keys().copied().filter(is_drawn_there).min());
        let is_vanishing = |pop: &Pop| {
            motion.now < pop.at + Millis(POP)
                && under.is_some_and(|cell| pop.removal.path.ends().contains(&cell))
        };
        (tile.is_some() || !self.pops.iter().any(is_vanishing)).then_some(tile)
    }

    fn hear(&mut self, event: Event, seen: &Seen<'_>, motion: &Motion) -> Option<Effect> {
        Some(match event {
            Event::Removed { removal, cause, combo, points } => {
                self.special_sound = self.changes.follow(&removal, seen.board, motion.now);
                self.remove(removal, points, combo, motion);
                removal_sound(cause == Cause::Bomb, combo)
            }
            Event::Hinted(path) => {
                self.hint = Some(path);
                Effect::Hint
            }
            Event::Shuffled { .. } => {
                *self = Self::dealt(motion.now);
                Effect::Shuffle
            }
            Event::TimeAdded(_) => Effect::Item,
            Event::Stuck(_) | Event::Won { .. } | Event::Lost(_) => return None,
        })
    }

    fn paint(&mut self, painter: &Painter, layout: &Layout, seen: &Seen<'_>, motion: &Motion) {
        let slid = self.slide_progress(motion);
        self.pops.retain(|pop| {
            motion.before(pop.at + Millis(if motion.reduced { POP } else { 2 * POP }))
        });
        self.miss = self.miss.filter(|(_, at)| motion.before(*at + Millis(MISS)));
        self.arrived.take_if(|(_, at)| !motion.before(*at + ARRIVAL));
        self.dealt_at = self.dealt_at.filter(|at| motion.progress(*at, 400) < 1.0);
        if slid >= 1.0 {
            self.origins.clear();
        }

        let unclipped = painter;
        let painter = &painter.with_clip_rect(layout.panel);
        let Seen { board, ref faces, ref copies, .. } = *seen;
        self.changes.see(board);
        self.copies.clone_from(copies);
        paint::walls(painter, layout, board);

        self.pops.iter().for_each(|pop| pop.paint_under(painter, layout, faces, motion));
        let sprite =
            |cell| Some(self.sprite(cell, board.kind_at(cell)?, layout, slid, seen, motion));
        let (raised, flat): (Vec<_>, Vec<_>) =
            layout.visible().filter_map(sprite).partition(|sprite| sprite.ring.is_some());
        paint::tiles(painter, layout.pitch, faces, flat);
        paint::tiles(painter, layout.pitch, faces, raised);
        if let Some(path) = &self.hint {
            paint::path(painter, layout, path, Palette::GOLD);
        }
        if let Some(path) = self.example.and_then(|pair| board.link(pair).ok()) {
            paint::path(painter, layout, &path, Palette::of(painter.ctx()).danger);
        }
        self.pops.iter().for_each(|pop| pop.paint_over(painter, layout, motion));
        self.changes.paint(painter, layout, board, motion);
        if let Some(cheer) = &mut self.cheer {
            cheer.paint(unclipped, layout, board, motion);
        }
    }

    fn describe(&self, cell: Cell, seen: &Seen<'_>, language: Language) -> String {
        let is_selected = seen.selection == Some(cell);
        let what = seen.faces.describe(seen.board, cell, is_selected, language);
        if self.is_hinted(cell) && !is_selected {
            t!(language, "hinted-cell", what = what)
        } else {
            what
        }
    }
}

impl LinkBoard {
    pub(crate) fn remove(&mut self, removal: Removal, points: u32, combo: u32, motion: &Motion) {
        let progress = self.slide_progress(motion);
        // A tile still on its way sets out again from where it is drawn.
        let mut origins: HashMap<_, _> = self
            .origins
            .keys()
            .filter(|_| progress < 1.0)
            .map(|&cell| (cell, self.place(cell, progress)))
            .collect();
        origins.retain(|cell, _| !removal.path.ends().contains(cell));
        let moved: Vec<_> = removal
            .slides
            .iter()
            .map(|slide| (slide.to, origins.remove(&slide.from).unwrap_or(place_of(slide.from))))
            .collect();
        origins.extend(moved);
        self.origins = origins;
        self.slid_at = motion.now;
        self.hint = None;
        self.miss = None;
        self.is_flipping = false;
        self.arrived.take_if(|_| !removal.slides.is_empty());
        let ends = removal.path.ends();
        self.cheer = Cheer::new(combo, ends[1], motion.now);
        let copies = ends.map(|cell| self.copy_at(cell));
        self.pops.push(Pop {
            removal,
            points,
            tier: Tier::of_combo(combo),
            copies,
            at: motion.now,
        });
    }

    /// Lets the tiles of a board that has just been mirrored cross over from where they were seen.
    pub(crate) fn flip(&mut self, board: &Board, is_turned: bool, now: Millis) {
        let size = board.size();
        let across = |Cell { row, col }| {
            if is_turned {
                Cell::new(size.rows - 1 - row, col)
            } else {
                Cell::new(row, size.cols - 1 - col)
            }
        };
        self.origins = board.tiles().map(|(cell, _)| (cell, place_of(across(cell)))).collect();
        self.slid_at = now;
        self.is_flipping = true;
    }

    /// Drops new tiles into `cells`, and marks them for a moment.
    pub(crate) fn arrive(&mut self, cells: Vec<Cell>, now: Millis) {
        self.arrived = Some((cells, now));
    }

    pub(crate) fn miss(&mut self, pair: Pair, now: Millis) {
        self.miss = Some((pair, now));
    }

    fn copy_at(&self, cell: Cell) -> u8 {
        self.copies.as_ref().and_then(|copies| copies[cell]).unwrap_or(0)
    }

    fn is_hinted(&self, cell: Cell) -> bool {
        self.hint.is_some_and(|path| path.ends().contains(&cell))
    }

    fn slide_progress(&self, motion: &Motion) -> f32 {
        if self.origins.is_empty() {
            1.0
        } else {
            motion.progress(self.slid_at + SLIDE_DELAY, if self.is_flipping { FLIP } else { SLIDE })
        }
    }

    /// Where the tile of `cell` is drawn, as column and row. It goes sideways first.
    fn place(&self, cell: Cell, progress: f32) -> Pos2 {
        let to = place_of(cell);
        let Some(&from) = self.origins.get(&cell) else { return to };
        let way = to - from;
        let gone = ease_out(progress) * (way.x.abs() + way.y.abs());
        from + vec2(
            way.x.signum() * gone.min(way.x.abs()),
            way.y.signum() * (gone - way.x.abs()).max(0.0),
        )
    }

    fn sprite(
        &self,
        cell: Cell,
        kind: Kind,
        layout: &Layout,
        slid: f32,
        seen: &Seen<'_>,
        motion: &Motion,
    ) -> Sprite {
        let place = self.place(cell, slid);
        let mut sprite = Sprite::at(layout.point(place.y, place.x), kind);
        sprite.copy = self.copy_at(cell);
        sprite.scale += self.changes.swell(cell, motion);
        let is_picked =
            seen.selection == Some(cell) || self.miss.is_some_and(|(pair, _)| pair.contains(&cell));
        sprite.mark = seen.board.mark_at(cell).filter(|&it| it != Mark::FaceDown || !is_picked);
        if let Some(at) = self.dealt_at {
            let delay = 200 * u64::from(cell.row + cell.col)
                / u64::from(layout.size.rows + layout.size.cols);
            sprite.scale = 0.5 + 0.5 * ease_out(motion.progress(at + Millis(delay), 200));
        }
        if let Some((_, at)) = self.arrived.as_ref().filter(|(cells, _)| cells.contains(&cell)) {
            let landed = ease_out(motion.progress(*at, 450));
            sprite.scale = 2.2 - 1.2 * landed;
            sprite.opacity = landed;
            sprite.ring = Some(Palette::of(&motion.ctx).danger);
        }
        if self.example.is_some_and(|pair| pair.contains(&cell)) {
            sprite.ring = Some(Palette::of(&motion.ctx).danger);
        }
        if self.is_hinted(cell) {
            sprite.ring = Some(Palette::GOLD);
            sprite.scale = 1.06;
        }
        if seen.selection == Some(cell) {
            sprite.ring = Some(Palette::of(&motion.ctx).action);
            sprite.scale = 1.08;
            sprite.centre.y -= layout.pitch * 0.06;
        }
        if let Some((_, at)) = self.miss.filter(|(pair, _)| pair.contains(&cell)) {
            sprite.ring = Some(Palette::of(&motion.ctx).danger);
            sprite.centre.x += layout.pitch * 0.1 * shake(motion.progress(at, MISS));
        }
        sprite
    }
}

pub(crate) fn removal_sound(is_bomb: bool, combo: u32) -> Effect {
    match combo {
        _ if is_bomb => Effect::Explosion,
        2.. => Effect::Combo(combo),
        _ => Effect::Link,
    }
}

/// A picture of a board that is written as text, with the link between `pair` if there is one.
pub(crate) fn illustration(
    painter: &Painter,
    room: Rect,
    board: &str,
    faces: &Faces,
    pair: Option<[[u16; 2]; 2]>,
) {
    if let Ok(board) = board.parse() {
        still(painter, room, &board, faces, pair.map(|pair| pair.map(Cell::from)));
    }
}

/// A picture of any board, with the link between `example` if there is one.
pub(crate) fn still(
    painter: &Painter,
    room: Rect,
    board: &Board,
    faces: &Faces,
    example: Option<Pair>,
) {
    let seen = Seen::new(board, faces.clone());
    LinkBoard { example, ..LinkBoard::default() }.paint_still(painter, room, &seen);
}
