//! 2048 on the screen.

use sanpan_client::{MergeNews, MergeTable, Table};
use sanpan_grid::{Cell, Direction, Millis};
use sanpan_merge::{Board, Event, Slide, Tile};
use sanpan_play::{merge, t};

use crate::board::{Layout, Piece, Pitch, Shape};
use crate::shell::Shell;
use crate::solo::{BoardArea, View, confetti};
use crate::ui::{Area, Input, MouseButton, Palette, Spot, Ui, bold, hex, mix};

const SLIDE_TIME: Millis = Millis(100);

#[derive(Default)]
pub(crate) struct MergeView {
    board: MergeBoard,
    won_at: Option<Millis>,
}

/// What a board has in solo play and in a race alike.
#[derive(Default)]
pub(crate) struct MergeBoard {
    /// The latest slide. The next one cuts its movement short.
    pub(crate) slide: Option<(Slide, Millis)>,
    drag_from: Option<Spot>,
}

/// A tile or an empty place, with a label of at most `columns`.
pub(crate) fn piece(tile: Option<Tile>, columns: i32, ui: &Ui<'_>) -> Piece {
    let Some(tile) = tile else {
        let socket = mix(ui.palette.board, ui.palette.text, 10);
        return Piece::new(
            if ui.is_mono() { "·" } else { "" },
            ui.palette.quiet,
            (!ui.is_mono()).then_some(socket),
        );
    };
    let (face, is_white) =
        if ui.has_classic_tiles { merge::classic_colour(tile) } else { merge::tile_colour(tile) };
    let ink = if is_white { Palette::WHITE } else { Palette::INK };
    Piece::new(merge::tile_label(tile, columns as usize), ink, Some(hex(face)))
}

fn paint_tile(layout: &Layout, area: Area, tile: Option<Tile>, ui: &mut Ui<'_>) {
    let piece = piece(tile, (area.w - 2).max(4), ui);
    layout.paint(ui, area, &piece);
}

/// The way that a drag went, or else the side of the board that was clicked. A row is two columns tall.
fn swipe(from: Spot, to: Spot, board: Area) -> Direction {
    let middle = board.centred(1, 1);
    let from =
        if (to.0 - from.0).abs() < 2 && to.1 == from.1 { (middle.x, middle.y) } else { from };
    match (to.0 - from.0, 2 * (to.1 - from.1)) {
        (right, down) if right > down.abs() => Direction::Right,
        (right, down) if -right > down.abs() => Direction::Left,
        (_, down) if down > 0 => Direction::Down,
        _ => Direction::Up,
    }
}

impl MergeBoard {
    pub(crate) fn shape(board: &Board) -> Shape {
        let pitches = &[
            Pitch(14, 7, 2),
            Pitch(10, 5, 2),
            Pitch(9, 4, 1),
            Pitch(8, 3, 2),
            Pitch(7, 2, 1),
            Pitch(6, 1, 1),
        ];
        Shape { size: board.size(), pitches, has_ring: false }
    }

    /// The way that the input pushes the tiles.
    pub(crate) fn input(
        &mut self,
        board: &mut BoardArea<'_>,
        ui: &mut Ui<'_>,
    ) -> Option<Direction> {
        let panel = board.layout.panel;
        let pushed = ui.take(|input| match input {
            Input::Key(key) => key.direction(),
            Input::Press(spot, MouseButton::Left) => {
                self.drag_from = panel.contains(spot).then_some(spot);
                None
            }
            Input::Release(spot, MouseButton::Left) => {
                Some(swipe(self.drag_from.take()?, spot, panel))
            }
            _ => None,
        });
        if pushed.is_none() {
            // Any other input can only scroll the board.
            board.viewport.gesture(ui, board.layout);
        }
        pushed
    }

    pub(crate) fn paint(
        &self,
        board: &Board,
        newest: Option<Cell>,
        layout: &Layout,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        let sliding = self
            .slide
            .as_ref()
            .and_then(|(slide, at)| Some((slide, shell.progress(*at, SLIDE_TIME)?)));
        for cell in layout.cells() {
            let (area, tile) = (layout.area(cell), board.get(cell).filter(|_| sliding.is_none()));
            paint_tile(layout, area, tile, ui);
            if tile.is_some() && newest == Some(cell) {
                let inset = i32::from(area.h >= 3);
                let row = if area.h >= 5 { 1 } else { (area.h - 1) / 2 };
                ui.text((area.right() - 1 - inset, area.y + row), "•", bold(hex(0x12805F)));
            }
        }
        if let Some((slide, percent)) = sliding {
            for travel in &slide.travels {
                // Tiles start a third of the way along, so that the very next frame answers a key.
                let between = |from: i32, to: i32| from + (to - from) * (percent + 50) / 150;
                let (from, to) = (layout.area(travel.from), layout.area(travel.to));
                paint_tile(
                    layout,
                    Area { x: between(from.x, to.x), y: between(from.y, to.y), ..to },
                    Some(travel.tile),
                    ui,
                );
            }
        }
    }
}

impl View for MergeView {
    type Table = MergeTable;

    fn shape(table: &MergeTable) -> Shape {
        MergeBoard::shape(table.game().board())
    }

    fn input(
        &mut self,
        table: &mut MergeTable,
        mut board: BoardArea<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        if let Some(direction) = self.board.input(&mut board, ui) {
            table.slide(direction, shell.now);
        }
    }

    fn hear(&mut self, table: &MergeTable, news: MergeNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MergeNews::Game(Event::Slid(slide)) => {
                let is_seen =
                    !table.is_autoplaying() || u64::from(table.speed()) * SLIDE_TIME.0 < 1000;
                self.board.slide = is_seen.then_some((slide, shell.now));
            }
            MergeNews::Game(Event::GoalReached(tile)) => {
                shell.say(t!(shell.language(), "merge-goal", tile = tile.to_string()));
                self.won_at = Some(shell.now);
            }
            MergeNews::Undone => self.board.slide = None,
            _ => {}
        }
        None
    }

    fn paint(&self, table: &MergeTable, board: BoardArea<'_>, ui: &mut Ui<'_>, shell: &mut Shell) {
        let layout = board.layout;
        let game = table.game();
        self.board.paint(game.board(), game.newest(), layout, ui, shell);
        if let Some(at) = self.won_at {
            confetti(ui, layout.panel, at, shell);
        }
    }
}
