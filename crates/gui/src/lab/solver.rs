//! Minesweeper's solver at work, with the layouts behind each guess.

use egui::{Align2, Rect, Ui, vec2};
use sanpan_client::Pending;
use sanpan_grid::{Cell, Grid, Millis, Size};
use sanpan_mines::{Game, Hint, LocalLayouts, Look};
use sanpan_play::lab::{SolverStep, SolverWalk, chance_text};
use sanpan_play::{Language, t};

use super::frame::{self, GAP};
use super::walk::{self, Walk};
use crate::board::{BoardShape, BoardWidget, Surface};
use crate::look::{Palette, bold};
use crate::mines::{self, MinesBoard, Seen, marks};
use crate::shell::Shell;
use crate::widgets::{paint_card, text};

/// The most layouts that are drawn, in two rows.
const MOST_DRAWN: usize = 6;

struct Solver {
    walk: SolverWalk,
    job: Option<Pending<Vec<SolverStep>>>,
    /// The game on show, and how many steps led to it.
    game: Game,
    shown: Option<usize>,
    surface: Surface,
}

pub(crate) fn watch_solver(walk: SolverWalk, shell: &mut Shell) {
    let solver = Solver {
        game: walk.game_after(0),
        walk,
        job: None,
        shown: None,
        surface: Surface::default(),
    };
    walk::open("lab-solver", solver, Millis(1400), shell);
}

impl Walk for Solver {
    fn steps(&self) -> usize {
        self.walk.steps().len()
    }

    fn sentence(&self, step: usize, language: Language) -> String {
        let sentence = self.walk.sentence(step, |cell| self.game.look(cell), language);
        if step == 0 && self.walk.is_on_drawn_layout() {
            format!("{sentence}\n{}", t!(language, "lab-drawn-layout"))
        } else {
            sentence
        }
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, shell: &mut Shell) -> bool {
        if let Some(steps) = Pending::take(&mut self.job) {
            self.walk.accept(steps);
            ui.ctx().request_repaint();
        }
        if self.job.is_none() {
            self.job = self.walk.next_job().map(|job| shell.jobs.start(job));
            if self.job.is_some() {
                ui.ctx().request_repaint();
            }
        }
        let current = self.walk.steps().get(step);
        let guess = current.and_then(|step| step.guess.as_ref());
        let cell = current.and_then(|step| match &step.hint {
            Hint::Safe(lesson) => Some(lesson.cell),
            Hint::Guess(guess) => Some(guess.cell),
            Hint::Done => None,
        });
        let layouts = guess.map(|(_, layouts)| layouts).filter(|layouts| !layouts.cells.is_empty());
        let (stage, panel) =
            if layouts.is_some() { frame::board_and_panel(room) } else { (room, room) };
        let shape = BoardShape::new(self.game.size(), 0.28, 90.0);
        // A small board stands as it was drawn, and a large one as it was played.
        let shape = if shape.size.cols <= 16 { shape.upright() } else { shape };
        self.surface.look_around(ui, stage, shape, shell);
        if self.shown.replace(step) != Some(step) {
            self.game = self.walk.game_after(step);
            let layout = self.surface.layout(ui, stage, shape);
            cell.inspect(|&cell| self.surface.bring_into_view(cell, &layout));
            ui.ctx().request_repaint();
        }
        let layout = self.surface.layout(ui, stage, shape);
        let seen = Seen {
            hint: current.filter(|_| guess.is_none()).map(|step| &step.hint),
            hinted: cell,
            odds: guess.map(|(odds, _)| odds),
            ..Seen::new(self.game.size(), |cell| self.game.look(cell))
        };
        let mut board = MinesBoard::default();
        layout.paint_panel(ui.painter());
        board.paint(ui.painter(), &layout, &seen, &shell.motion);
        cell.filter(|_| guess.is_some())
            .inspect(|&cell| marks::ring(&ui.painter_at(layout.panel), &layout, cell));
        self.surface
            .finish(ui, stage, shape, shell, |cell| board.describe(cell, &seen, shell.language));
        layouts.inspect(|layouts| show_layouts(ui, panel, layouts, &self.game, shell.language));
        false
    }
}

/// The likeliest layouts, each as the part of the board that it is about, over its chance.
fn show_layouts(ui: &mut Ui, room: Rect, local: &LocalLayouts, game: &Game, language: Language) {
    paint_card(ui.painter(), room);
    let inside = room.shrink(GAP.min(room.size().min_elem() / 4.0));
    let (top, rest) =
        inside.split_top_bottom_at_y(inside.top() + (inside.height() / 4.0).min(66.0));
    let words = t!(
        language,
        if local.is_cut { "lab-layouts-cut" } else { "lab-layouts" },
        count = local.layouts.len()
    );
    frame::words(ui, top, &words, 16.0);
    text::announce(ui, top, &words);

    let near = || local.cells.iter().flat_map(|&cell| game.size().neighbours(cell).chain([cell]));
    let span = |line: fn(Cell) -> u16| {
        (near().map(line).min().unwrap_or(0), near().map(line).max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (span(|cell| cell.row), span(|cell| cell.col));
    let drawn = local.layouts.len().min(MOST_DRAWN);
    let across = if rest.width() > rest.height() {
        drawn.min(3)
    } else {
        drawn.div_ceil(3).max(drawn.min(2))
    }
    .max(1);
    let places = frame::parts(rest, drawn.div_ceil(across), false)
        .flat_map(|row| frame::parts(row, across, true));
    for ((layout, chance), place) in local.layouts.iter().zip(places) {
        let look = |within: Cell| match Cell::new(top + within.row, left + within.col) {
            cell if layout.contains(&cell) => Look::Exploded,
            cell if local.cells.contains(&cell) => Look::Number(0),
            cell => game.look(cell),
        };
        let looks = Grid::from_fn(Size::new(bottom - top + 1, right - left + 1), look);
        let picture = mines::still(
            ui.painter(),
            place.with_max_y((place.bottom() - 20.0).max(place.top() + 4.0)),
            &looks,
        )
        .panel;
        let caption = Rect::from_center_size(
            picture.center_bottom() + vec2(0.0, 11.0),
            vec2(place.width(), 20.0),
        );
        text::line(
            ui,
            caption,
            Align2::CENTER_CENTER,
            &chance_text(*chance as f32),
            bold(16.0),
            Palette::of(ui.ctx()).text,
        );
    }
}
