//! The cursor on a board, and the view that scrolls with it.

use sanpan_grid::{Cell, Direction, Size};

use super::{Layout, Shape};
use crate::ui::{Area, Input, Key, MouseButton, Ui};

/// How many cells a leap or a click on an edge's arrow moves.
const LEAP: i32 = 8;

/// What a player does on a board.
#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    /// Enter, at the cursor.
    Choose(Cell),
    Press(Option<Cell>, MouseButton),
    Release(Option<Cell>, MouseButton),
}

/// The cursor, and how far the board is scrolled.
pub(crate) struct Viewport {
    pub(crate) cursor: Cell,
    first: Cell,
}

impl Viewport {
    pub(crate) fn new(size: Size) -> Self {
        Self { cursor: Cell::new(size.rows / 2, size.cols / 2), first: Cell::new(0, 0) }
    }

    /// Lays the board out, scrolled no further than it takes to keep the cursor in view.
    pub(crate) fn layout(&mut self, shape: Shape, room: Area) -> Layout {
        let layout = Layout::new(shape, room);
        self.cursor = moved(self.cursor, Direction::Up, 0, shape.size);
        let follow = |first: u16, cursor: u16, shown: u16, all: u16| {
            first.max((cursor + 1).saturating_sub(shown)).min(cursor).min(all - shown)
        };
        self.first = Cell::new(
            follow(self.first.row, self.cursor.row, layout.shown.rows, shape.size.rows),
            follow(self.first.col, self.cursor.col, layout.shown.cols, shape.size.cols),
        );
        Layout { first: self.first, ..layout }
    }

    /// Moves the view by the wheel, the arrows on its edges and the keys that leap.
    pub(crate) fn scroll(&mut self, ui: &mut Ui<'_>, layout: &Layout) {
        let size = layout.size;
        let clicked = Direction::ALL
            .into_iter()
            .find(|&way| layout.arrow(way).is_some_and(|(area, _)| ui.take_click(area)));
        let wheeled =
            ui.take(|input| if let Input::Wheel(way) = input { Some((way, 2)) } else { None });
        if let Some((way, cells)) = clicked
            .map(|way| (way, LEAP))
            .or(wheeled)
            .filter(|(way, _)| layout.arrow(*way).is_some())
        {
            (self.first, self.cursor) =
                (moved(self.first, way, cells, size), moved(self.cursor, way, cells, size));
        }
        if let Some(way) =
            ui.take(|input| if let Input::Key(Key::Leap(way)) = input { Some(way) } else { None })
        {
            self.cursor = moved(self.cursor, way, LEAP, size);
        }
    }

    /// Moves the cursor and the view, or gives what else was done.
    pub(crate) fn gesture(&mut self, ui: &mut Ui<'_>, layout: &Layout) -> Option<Gesture> {
        let size = layout.size;
        self.scroll(ui, layout);
        if let Some(way) = ui.take_direction() {
            // The cursor wraps round at the edges.
            self.cursor = size.step(self.cursor, way).unwrap_or(moved(
                self.cursor,
                way,
                -i32::from(u16::MAX),
                size,
            ));
        }
        ui.take(|input| {
            if let Input::Hover(spot) | Input::Press(spot, _) = input {
                self.cursor = layout.cell_at(spot).unwrap_or(self.cursor);
            }
            match input {
                Input::Key(Key::Enter) => Some(Gesture::Choose(self.cursor)),
                Input::Press(spot, button) if layout.panel.contains(spot) => {
                    Some(Gesture::Press(layout.cell_at(spot), button))
                }
                Input::Release(spot, button) => {
                    Some(Gesture::Release(layout.cell_at(spot), button))
                }
                _ => None,
            }
        })
    }
}

/// The cell that is `count` steps away, or as far as the board goes.
fn moved(cell: Cell, direction: Direction, count: i32, size: Size) -> Cell {
    let along = |from: u16, step: i16, all: u16| {
        (i32::from(from) + i32::from(step) * count).min(i32::from(all) - 1).max(0) as u16
    };
    let (down, right) = direction.offset();
    Cell::new(along(cell.row, down, size.rows), along(cell.col, right, size.cols))
}
