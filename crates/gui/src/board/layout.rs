//! Where a board's cells are on the screen.

use egui::{Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};
use sanpan_grid::{Cell, Direction, Size};

use crate::look::{Palette, scenery};

/// What a game asks of its board's place on the screen.
#[derive(Clone, Copy)]
pub(crate) struct BoardShape {
    pub(crate) size: Size,
    /// The rim around the cells, in cells.
    pub(crate) rim: f32,
    /// The most points from one cell to the next.
    pub(crate) max_pitch: f32,
    /// Whether play is by cells, with a cursor, zoom and turning. Otherwise it is by directions.
    pub(crate) has_cursor: bool,
    /// Whether it is seen flipped left to right.
    pub(crate) mirrored: bool,
    /// The room that decides whether it is turned, if not the one that it is laid out in.
    pub(crate) turned_for: Option<Vec2>,
    /// The points to keep free beside or under it, for signs that must not cover a cell.
    pub(crate) margin: f32,
    /// Whether a landscape shows through its panel.
    pub(crate) is_glass: bool,
}

impl BoardShape {
    /// A board that is played by cells.
    pub(crate) const fn new(size: Size, rim: f32, max_pitch: f32) -> Self {
        Self {
            size,
            rim,
            max_pitch,
            has_cursor: true,
            mirrored: false,
            turned_for: None,
            margin: 0.0,
            is_glass: false,
        }
    }

    /// The same board, never drawn with its rows as columns.
    pub(crate) fn upright(self) -> Self {
        Self { turned_for: Some(Vec2::INFINITY), ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    /// The board's background, within the room it was given.
    pub(crate) panel: Rect,
    /// The strip that the shape asked to keep free, along the right or the bottom of the panel.
    pub(crate) margin: Rect,
    /// All the cells. When zoomed it is larger than the panel.
    pub(super) cells: Rect,
    /// The points from one cell to the next.
    pub(crate) pitch: f32,
    /// Whether rows are drawn as columns, to suit a tall screen.
    turned: bool,
    mirrored: bool,
    is_glass: bool,
}

impl Layout {
    /// The whole board, as large as fits in the middle of `room`, with cells of whole pixels.
    pub(crate) fn fit(room: Rect, shape: BoardShape, pixels_per_point: f32) -> Self {
        let upright = vec2(f32::from(shape.size.cols), f32::from(shape.size.rows));
        let pitch_in = |room: Vec2, counts: Vec2| {
            (room / (counts + Vec2::splat(2.0 * shape.rim))).min_elem().min(shape.max_pitch)
        };
        let deciding = shape.turned_for.unwrap_or(room.size());
        let turned = shape.has_cursor
            && upright.x > upright.y
            && pitch_in(deciding, upright.yx()) > 1.15 * pitch_in(deciding, upright);
        let counts = if turned { upright.yx() } else { upright };
        let is_wide = room.width() > room.height();
        let strip = if is_wide { Vec2::X } else { Vec2::Y } * shape.margin;
        let pixels = (pitch_in(room.size() - strip, counts) * pixels_per_point).max(0.25);
        let pitch = if pixels > 6.0 { pixels.floor() } else { pixels } / pixels_per_point;
        // It leaves the middle only as far as the strip needs.
        let half = (counts / 2.0 + Vec2::splat(shape.rim)) * pitch;
        let centre = room.center().min(room.max - strip - half);
        let corner =
            ((centre - counts * pitch / 2.0) * pixels_per_point).round() / pixels_per_point;
        let cells = Rect::from_min_size(corner, counts * pitch);
        let panel = cells.expand(shape.rim * pitch);
        let edge = if is_wide { panel.right_top() } else { panel.left_bottom() };
        Self {
            size: shape.size,
            panel,
            margin: Rect::from_min_max(edge, panel.max + strip),
            cells,
            pitch,
            turned,
            mirrored: shape.mirrored,
            is_glass: shape.is_glass,
        }
    }

    pub(crate) fn panel_radius(&self) -> f32 {
        ((self.cells.left() - self.panel.left()).abs() + self.pitch * 0.12).clamp(6.0, 18.0)
    }

    /// The cells in view, without the rim.
    pub(crate) fn inside(&self) -> Rect {
        self.cells.intersect(self.panel)
    }

    pub(crate) fn paint_panel(&self, painter: &Painter) {
        let radius = self.panel_radius();
        let palette = Palette::of(painter.ctx());
        if let Some(glass) = scenery::glass(painter.ctx()) {
            let fill = if self.is_glass { glass } else { palette.board };
            let rim = (1.5, Color32::from_white_alpha(if palette.is_dark { 30 } else { 110 }));
            painter.rect(self.panel, radius, fill, rim, StrokeKind::Outside);
        } else {
            painter.rect_filled(self.panel, radius, palette.board);
        }
    }

    /// The centre of a place that may lie between cells or off the board.
    pub(crate) fn point(&self, row: f32, col: f32) -> Pos2 {
        let seen = (if self.turned { vec2(row, col) } else { vec2(col, row) } + Vec2::splat(0.5))
            * self.pitch;
        let x =
            if self.mirrored { self.cells.right() - seen.x } else { self.cells.left() + seen.x };
        Pos2::new(x, self.cells.top() + seen.y)
    }

    /// The middle of one of `count` signs that stand in a line in the margin.
    pub(crate) fn in_margin(&self, index: usize, count: usize) -> Pos2 {
        let along = if self.margin.width() > self.margin.height() { Vec2::X } else { Vec2::Y };
        let step = (self.margin.size().max_elem() / count as f32).min(72.0);
        self.margin.center() + along * step * (index as f32 - (count - 1) as f32 / 2.0)
    }

    pub(crate) fn centre(&self, cell: Cell) -> Pos2 {
        self.point(f32::from(cell.row), f32::from(cell.col))
    }

    /// A cell with its share of the gaps around it.
    pub(crate) fn rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.pitch))
    }

    pub(crate) fn cell_at(&self, position: Pos2) -> Option<Cell> {
        (self.cells.contains(position) && self.panel.contains(position))
            .then(|| self.nearest(position))
    }

    /// The row and the column of a position, in cells from the board's corner.
    pub(crate) fn place_at(&self, position: Pos2) -> [f32; 2] {
        let x = if self.mirrored {
            self.cells.right() - position.x
        } else {
            position.x - self.cells.left()
        };
        let seen = vec2(x, position.y - self.cells.top()) / self.pitch;
        if self.turned { [seen.x, seen.y] } else { [seen.y, seen.x] }
    }

    pub(super) fn nearest(&self, position: Pos2) -> Cell {
        let [row, col] = self.place_at(position);
        Cell::new((row as u16).min(self.size.rows - 1), (col as u16).min(self.size.cols - 1))
    }

    /// The cells in view.
    pub(crate) fn visible(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (a, b) = (self.nearest(self.panel.min), self.nearest(self.panel.max));
        let cols = a.col.min(b.col)..=a.col.max(b.col);
        (a.row.min(b.row)..=a.row.max(b.row))
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// A cell's row and column as the player sees them, from 1.
    pub(crate) fn seen_place(&self, cell: Cell) -> (u32, u32) {
        let seen = (self.centre(cell) - self.cells.min) / self.pitch;
        (seen.y as u32 + 1, seen.x as u32 + 1)
    }

    /// Whether it is zoomed in, or its cells are so small that a player may want it to be.
    pub(crate) fn is_small(&self) -> bool {
        self.pitch < 24.0 || self.is_zoomed()
    }

    /// Whether some cells are out of view.
    pub(super) fn is_zoomed(&self) -> bool {
        !self.panel.contains_rect(self.cells)
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.turned
    }

    /// The direction on the board of one that the player sees.
    pub(super) fn on_board(&self, seen: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let unmirrored = match seen {
            Left if self.mirrored => Right,
            Right if self.mirrored => Left,
            other => other,
        };
        match unmirrored {
            other if !self.turned => other,
            Left => Up,
            Right => Down,
            Up => Left,
            Down => Right,
        }
    }
}

/// A step of one point in a direction on the screen.
pub(crate) fn heading(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    vec2(right.into(), down.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_and_arrows_follow_what_is_seen() {
        let size = Size::new(3, 8);
        for (room, mirrored) in [vec2(800.0, 400.0), vec2(300.0, 700.0)]
            .into_iter()
            .flat_map(|room| [(room, false), (room, true)])
        {
            let shape = BoardShape { mirrored, ..BoardShape::new(size, 0.5, 90.0) };
            let layout = Layout::fit(Rect::from_min_size(Pos2::ZERO, room), shape, 1.5);
            assert_eq!(layout.is_turned(), room.y > room.x);
            assert!(layout.visible().eq(size.cells()));
            assert!(size.cells().all(|cell| layout.cell_at(layout.centre(cell)) == Some(cell)));
            for seen in Direction::ALL {
                let (from, (down, right)) = (Cell::new(1, 3), seen.offset());
                let moved = layout.centre(size.step(from, layout.on_board(seen)).unwrap())
                    - layout.centre(from);
                assert_eq!((moved / layout.pitch).round(), vec2(right.into(), down.into()));
            }
        }
    }
}
