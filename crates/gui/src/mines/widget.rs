//! A Minesweeper board: what its buttons and taps ask for, and covers that ripple away.

use std::collections::HashMap;

use egui::{Key, Painter, PointerButton, Rect};
use sanpan_grid::{Cell, Grid, Millis, Size, Spacing};
use sanpan_mines::{Button, Chance, Click, Event, Hint, Look, Mouse, Odds};
use sanpan_play::mines::{Chording, Expert};
use sanpan_play::{Language, mines, t};
use sanpan_sound::Effect;

use super::blast::{Blast, WIDE};
use super::{classic, marks, paint};
use crate::board::{BoardShape, BoardWidget, Input, Layout, Shortcut};
use crate::look::motion::{Motion, ease_out};

/// A cover takes this long to go, and the ripple moves on a cell in `RIPPLE_STEP`.
const UNCOVER: u64 = 140;
const RIPPLE_STEP: u64 = 16;
const RIPPLE_MOST: u64 = 320;

pub(crate) struct Seen<'a> {
    pub(crate) size: Size,
    /// How a cell looks. It is all that the widget can ask, so it never learns where the mines are.
    pub(crate) look: Box<dyn Fn(Cell) -> Look + 'a>,
    pub(crate) is_over: bool,
    /// The cell that a shared or daily board must start from.
    pub(crate) start: Option<Cell>,
    /// A cell that was clicked and waits to be revealed.
    pub(crate) opening: Option<Cell>,
    /// The cells whose numbers are on their way from a server.
    pub(crate) asked: &'a [Cell],
    pub(crate) hint: Option<&'a Hint>,
    pub(crate) hinted: Option<Cell>,
    pub(crate) odds: Option<&'a Odds>,
    /// Whether a plain click marks, and a long press reveals.
    pub(crate) flag_mode: bool,
    pub(crate) expert: Expert,
}

impl<'a> Seen<'a> {
    /// The cells alone.
    pub(crate) fn new(size: Size, look: impl Fn(Cell) -> Look + 'a) -> Self {
        Self {
            size,
            look: Box::new(look),
            is_over: false,
            start: None,
            opening: None,
            asked: &[],
            hint: None,
            hinted: None,
            odds: None,
            flag_mode: false,
            expert: Expert::default(),
        }
    }
}

#[derive(Default)]
pub(crate) struct MinesBoard {
    mouse: Mouse,
    /// The cell under a finger.
    touched: Option<Cell>,
    /// The cell that a finger has rested on, and when.
    rested: Option<(Cell, Millis)>,
    /// When each cell's cover starts to go, and when the last will have gone.
    uncovers_at: HashMap<Cell, Millis>,
    ripple_ends: Millis,
    /// The latest opening or explosion, with where and when it began.
    blast: Option<(Blast, (Cell, Millis))>,
}

impl BoardWidget for MinesBoard {
    type Seen<'a> = Seen<'a>;
    type Event = Event;
    type Action = (Click, Cell);

    fn shape(seen: &Seen<'_>) -> BoardShape {
        if seen.expert.classic_look {
            BoardShape::new(seen.size, classic::RIM, seen.expert.cell_size.into())
        } else {
            BoardShape::new(seen.size, 0.28, 64.0)
        }
    }

    fn still_shape(seen: &Seen<'_>) -> BoardShape {
        BoardShape { has_cursor: false, rim: 0.35, ..Self::shape(seen) }
    }

    fn place_of(event: &Event) -> Option<Cell> {
        match event {
            Event::Revealed(cells) | Event::Exploded(cells) => cells.first().copied(),
            Event::Marked(cell, _) => Some(*cell),
            Event::Won => None,
        }
    }

    fn input(
        &mut self,
        input: Input,
        layout: &Layout,
        seen: &Seen<'_>,
        motion: &Motion,
    ) -> Option<(Click, Cell)> {
        self.touched = if let Input::Touch(at) = input { layout.cell_at(at) } else { None };
        self.rested = if let Input::Rest(at) = input {
            layout.cell_at(at).zip(Some(motion.now))
        } else {
            None
        };
        let (click, cell) = match input {
            Input::Press(at, button) => self.mouse.press(known(button)?, layout.cell_at(at))?,
            Input::Release(at, button) => self.mouse.release(known(button)?, layout.cell_at(at))?,
            Input::Tap(at) | Input::Hold(at) => (Click::Open, layout.cell_at(at)?),
            Input::Choose(cell) => (Click::Open, cell),
            Input::Key(Shortcut(Key::F), cell) => (Click::Mark, cell?),
            Input::Cancel => {
                self.mouse = Mouse::default();
                return None;
            }
            Input::Touch(_) | Input::Rest(_) | Input::Push(_) | Input::Key(..) => return None,
        };
        // A long press does what a tap does in the other mode.
        let flag_mode = !seen.expert.no_flags && seen.flag_mode != matches!(input, Input::Hold(_));
        Some((click.in_mode(flag_mode, (seen.look)(cell)), cell))
    }

    fn hear(&mut self, event: Event, seen: &Seen<'_>, motion: &Motion) -> Option<Effect> {
        let centre = Self::place_of(&event)?;
        Some(match event {
            Event::Revealed(cells) => {
                let count = cells.len() as u32;
                let blank =
                    cells.iter().copied().find(|&cell| (seen.look)(cell) == Look::Number(0));
                self.ripple(centre, cells, motion.now);
                let Some(blank) = blank.filter(|_| count >= WIDE) else {
                    return Some(Effect::Reveal);
                };
                self.blast = Some((Blast::Opening(count), (blank, motion.now)));
                Effect::Opening(count)
            }
            Event::Exploded(_) => {
                self.blast = Some((Blast::Mine, (centre, motion.now)));
                let is_mine = |cell: &Cell| (seen.look)(*cell) == Look::Mine;
                let mines = seen.size.cells().filter(is_mine).collect();
                self.ripple(centre, mines, motion.now + Millis(100));
                Effect::Explosion
            }
            Event::Marked(..) => Effect::Flag,
            Event::Won => return None,
        })
    }

    fn paint(&mut self, painter: &Painter, layout: &Layout, seen: &Seen<'_>, motion: &Motion) {
        let unclipped = painter;
        let painter = painter.with_clip_rect(layout.panel);
        let look = &seen.look;
        let pressed = self.pressed(layout, seen, motion);
        if motion.now >= self.ripple_ends {
            self.uncovers_at.clear();
        }
        let cover = |cell| match self.uncovers_at.get(&cell) {
            Some(at) => Some(1.0 - ease_out(motion.progress(*at, UNCOVER))),
            None => (pressed.contains(&cell) || seen.asked.contains(&cell)).then_some(0.0),
        };
        if seen.expert.classic_look && layout.pitch >= classic::LEAST_PITCH {
            classic::cells(&painter, layout, look, |cell| pressed.contains(&cell));
        } else {
            paint::cells(&painter, layout, look, cover);
        }
        // A hint's marks and the odds would cover each other.
        if let Some(odds) = seen.odds.filter(|_| seen.hint.is_none()) {
            marks::odds(&painter, layout, odds, look);
        }
        if let Some(cell) = seen.start {
            marks::safe(&painter, layout, cell);
            marks::ring(&painter, layout, cell);
        } else if let Some(hint) = seen.hint {
            marks::hint(&painter, layout, hint, look, seen.is_over);
        }
        if let Some((blast, origin)) = self.blast.filter(|_| !seen.expert.classic_look) {
            blast.paint(&painter, layout, origin, motion);
        }
        if let Some((cell, at)) = self.rested.filter(|_| !seen.expert.no_flags) {
            let is_flag = Click::Open.in_mode(!seen.flag_mode, look(cell)) == Click::Mark;
            marks::long_press(unclipped, layout, cell, is_flag, ease_out(motion.progress(at, 120)));
        }
    }

    fn describe(&self, cell: Cell, seen: &Seen<'_>, language: Language) -> String {
        let what = mines::look_name((seen.look)(cell), language);
        match seen.odds.and_then(|odds| odds.get(cell)) {
            _ if seen.start == Some(cell) => t!(language, "share-start-cell", what = what),
            _ if seen.hinted == Some(cell) => t!(language, "hinted-cell", what = what),
            Some(Chance::Risk(risk)) => {
                t!(language, "mines-with-odds", what = what, risk = mines::percent(risk))
            }
            Some(certain) => {
                t!(language, "mines-with-odds", what = what, risk = certain.probability() * 100.0)
            }
            None => what,
        }
    }
}

impl MinesBoard {
    /// Leaves out the cheer for an opening, which would cover its numbers.
    pub(crate) fn skip_blast(&mut self) {
        self.blast = None;
    }

    /// Lets the covers of `cells` go in rings around `centre`.
    fn ripple(&mut self, centre: Cell, cells: Vec<Cell>, start: Millis) {
        for cell in cells {
            let distance = cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col));
            let at = start + Millis((u64::from(distance) * RIPPLE_STEP).min(RIPPLE_MOST));
            self.uncovers_at.insert(cell, at);
            self.ripple_ends = self.ripple_ends.max(at + Millis(UNCOVER));
        }
    }

    /// The covered cells that would open if the player let go now.
    fn pressed(&self, layout: &Layout, seen: &Seen<'_>, motion: &Motion) -> Vec<Cell> {
        let pointer = motion.ctx.input(|input| input.pointer.latest_pos());
        let held = self.mouse.pending(pointer.and_then(|at| layout.cell_at(at)));
        let Some(cell) = seen.opening.or(held.map(|(_, cell)| cell)).or(self.touched) else {
            return Vec::new();
        };
        let mut cells = if matches!((seen.look)(cell), Look::Number(_)) {
            let chords = match seen.expert.chording {
                Chording::AnyClick => true,
                Chording::BothButtons => held.is_some_and(|(click, _)| click == Click::Chord),
                _ => false,
            };
            layout.size.neighbours(cell).filter(|_| chords).collect()
        } else {
            Vec::from_iter((!seen.flag_mode).then_some(cell))
        };
        cells.retain(|&cell| matches!((seen.look)(cell), Look::Covered | Look::Question));
        cells
    }
}

fn known(button: PointerButton) -> Option<Button> {
    match button {
        PointerButton::Primary => Some(Button::Left),
        PointerButton::Middle => Some(Button::Middle),
        PointerButton::Secondary => Some(Button::Right),
        PointerButton::Extra1 | PointerButton::Extra2 => None,
    }
}

/// A picture of a position: digits, `F` for a flag, `*` for a mine and `.` for a covered cell.
pub(crate) fn illustration(painter: &Painter, room: Rect, position: &str) -> Option<Layout> {
    let read = |glyph: &str| match glyph {
        "F" => Ok(Look::Flag),
        "*" => Ok(Look::Mine),
        _ => Ok(glyph.parse().map_or(Look::Covered, Look::Number)),
    };
    Some(still(painter, room, &Grid::from_text(position, Spacing::Characters, 16, read).ok()?))
}

/// A picture of any board.
pub(crate) fn still(painter: &Painter, room: Rect, looks: &Grid<Look>) -> Layout {
    MinesBoard::default().paint_still(painter, room, &Seen::new(looks.size(), |cell| looks[cell]))
}
