//! Where a board's cells go: the largest size that fits, or as many as do.

mod viewport;

use ratatui::style::{Color, Style};
use sanpan_grid::{Cell, Direction, Size};

pub(crate) use self::viewport::{Gesture, Viewport};
use crate::ui::{Area, Palette, Spot, Ui, bold, ink, width};

/// The columns of the panel at each side of the cells.
const RIM: i32 = 2;
/// The columns and rows from one cell to the next, and how many of the columns are a gap.
#[derive(Clone, Copy)]
pub(crate) struct Pitch(pub(crate) i32, pub(crate) i32, pub(crate) i32);

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) size: Size,
    /// From the largest to the smallest.
    pub(crate) pitches: &'static [Pitch],
    /// Whether paths need a row above and below the cells.
    pub(crate) has_ring: bool,
}

impl Shape {
    /// The rows of the panel above and below the cells. Taller tiles bring margins of their own.
    fn rims(self, Pitch(_, h, _): Pitch) -> (i32, i32) {
        let top = i32::from(self.has_ring || h == 1 || h % 2 == 0);
        (top, if h % 2 == 0 { 0 } else { top })
    }

    /// How many rows and columns of cells fit in `room`.
    fn capacity(self, pitch: Pitch, room: Area) -> Size {
        let Pitch(w, h, gap) = pitch;
        let (top, bottom) = self.rims(pitch);
        let count = |fitting: i32, all: u16| fitting.clamp(0, all.into()) as u16;
        Size::new(
            count((room.h - top - bottom) / h, self.size.rows),
            count((room.w - 2 * RIM + gap) / w, self.size.cols),
        )
    }

    pub(crate) fn fits(self, room: Area) -> bool {
        self.pitches.iter().any(|&pitch| self.capacity(pitch, room) == self.size)
    }
}

pub(crate) struct Layout {
    pub(crate) panel: Area,
    pub(crate) pitch: Pitch,
    size: Size,
    /// The top left cell in view, where it is, and how many are in view.
    first: Cell,
    origin: Spot,
    shown: Size,
}

/// What to draw in a cell.
pub(crate) struct Piece {
    pub(crate) label: String,
    pub(crate) ink: Color,
    /// The colour of a raised tile.
    pub(crate) face: Option<Color>,
    /// Brackets at its sides, so that a mark never depends on colour alone.
    pub(crate) brackets: Option<[&'static str; 2]>,
    /// Whether it stands out where there is no colour.
    pub(crate) is_lit: bool,
}

impl Piece {
    pub(crate) fn new(label: impl Into<String>, ink: Color, face: Option<Color>) -> Self {
        Self { label: label.into(), ink, face, brackets: None, is_lit: false }
    }

    pub(crate) fn marked(self, face: Color, brackets: [&'static str; 2]) -> Self {
        Self { face: Some(face), ink: Palette::INK, brackets: Some(brackets), ..self }
    }
}

impl Layout {
    /// The whole board, or as much as fits from its top left.
    pub(crate) fn new(shape: Shape, room: Area) -> Self {
        let fitting =
            shape.pitches.iter().find(|&&pitch| shape.capacity(pitch, room) == shape.size);
        let pitch = fitting.or(shape.pitches.last()).copied().unwrap_or(Pitch(2, 1, 0));
        let shown = shape.capacity(pitch, room);
        let (top, bottom) = shape.rims(pitch);
        let height = i32::from(shown.rows) * pitch.1 + top + bottom;
        let panel = room.centred(i32::from(shown.cols) * pitch.0 - pitch.2 + 2 * RIM, height);
        Self {
            panel,
            pitch,
            size: shape.size,
            first: Cell::new(0, 0),
            origin: (panel.x + RIM, panel.y + top),
            shown,
        }
    }

    /// The cells in view.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.shown
            .cells()
            .map(|cell| Cell::new(cell.row + self.first.row, cell.col + self.first.col))
    }

    /// The tile at a row and column, which may be out of view or off the board.
    pub(crate) fn place(&self, row: i32, col: i32) -> Area {
        let Pitch(w, h, gap) = self.pitch;
        let (row, col) = (row - i32::from(self.first.row), col - i32::from(self.first.col));
        Area::new(self.origin.0 + col * w, self.origin.1 + row * h, w - gap, h)
    }

    pub(crate) fn area(&self, cell: Cell) -> Area {
        self.place(cell.row.into(), cell.col.into())
    }

    /// Whether `cell` takes the second colour of a chequerboard, which parts cells that have no gap.
    pub(crate) fn is_chequered(&self, cell: Cell) -> bool {
        let Pitch(_, _, gap) = self.pitch;
        gap == 0 && (cell.row + cell.col) % 2 == 1
    }

    fn cell_at(&self, (x, y): Spot) -> Option<Cell> {
        let index = |offset: i32, pitch: i32| u16::try_from(offset.div_euclid(pitch)).ok();
        let cell = Cell::new(
            index(y - self.origin.1, self.pitch.1)?,
            index(x - self.origin.0, self.pitch.0)?,
        );
        self.shown
            .contains(cell)
            .then(|| Cell::new(cell.row + self.first.row, cell.col + self.first.col))
    }

    /// Where the arrow is that shows more cells in a direction, if there are any.
    fn arrow(&self, direction: Direction) -> Option<(Area, &'static str)> {
        let panel = self.panel;
        let middle = self.panel.centred(1, 1);
        let (is_more, area, sign) = match direction {
            Direction::Left => (self.first.col > 0, Area { x: panel.x, w: RIM, ..middle }, "◄"),
            Direction::Up => (self.first.row > 0, Area { y: panel.y, w: RIM, ..middle }, "▲"),
            Direction::Right => (
                self.first.col + self.shown.cols < self.size.cols,
                Area { x: panel.right() - RIM, w: RIM, ..middle },
                " ►",
            ),
            Direction::Down => (
                self.first.row + self.shown.rows < self.size.rows,
                Area { y: panel.bottom() - 1, w: RIM, ..middle },
                "▼",
            ),
        };
        is_more.then_some((area, sign))
    }

    pub(crate) fn paint_panel(&self, ui: &mut Ui<'_>) {
        ui.fill(self.panel, ui.palette.board);
        for (area, sign) in Direction::ALL.into_iter().filter_map(|direction| self.arrow(direction))
        {
            ui.label(area, sign, bold(ui.palette.key));
        }
    }

    pub(crate) fn paint(&self, ui: &mut Ui<'_>, area: Area, piece: &Piece) {
        let frame = i32::from(ui.is_mono() && area.h >= 3);
        let mut row = area.row((area.h - 1) / 2).inset(frame, 0);
        if let Some(face) = piece.face {
            ui.raised_tile(area, face);
        }
        let has_room = row.w >= width(&piece.label) + 2;
        let is_lit = piece.is_lit || (piece.brackets.is_some() && !has_room);
        let ground = if is_lit && ui.is_mono() { Style::new().reversed() } else { Style::new() };
        if ground != Style::new() {
            ui.pattern(row, " ", ground);
        }
        ui.centre(row, &piece.label, ground.patch(bold(piece.ink)));
        match piece.brackets.filter(|_| has_room) {
            Some([left, right]) => {
                ui.label(row.take_left(1), left, ground.patch(bold(piece.ink)));
                ui.label(row.take_right(1), right, ground.patch(bold(piece.ink)));
            }
            // A hairline parts tiles that have no gap.
            None if self.pitch.2 == 0 && self.has_hairline(ui, piece) => {
                ui.label(row.take_right(1), "▕", ink(ui.palette.board));
            }
            None => {}
        }
    }

    fn has_hairline(&self, ui: &Ui<'_>, piece: &Piece) -> bool {
        piece.face.is_some() && self.pitch.0 >= 4 && !ui.is_mono()
    }
}
