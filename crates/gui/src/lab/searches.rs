//! Lianliankan's three searches on one pair of tiles, side by side.

use egui::{Align2, Painter, Rect, Ui, vec2};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Act, Board, NoLink, Pair, Search, SearchStep, Watched};
use sanpan_play::lab::{search_sentence, waiting_name};
use sanpan_play::link::{miss_text, search_name};
use sanpan_play::{Language, t};

use super::walk::{self, Walk};
use super::{frame, sketch};
use crate::board::{BoardShape, Layout, Surface};
use crate::link::paint;
use crate::look::{Palette, bold, regular};
use crate::mines::marks;
use crate::shell::Shell;
use crate::widgets::{paint_card, text};

struct Searches {
    board: Board,
    pair: Pair,
    watched: [Watched; 3],
    /// The first tile of the next pair.
    selection: Option<Cell>,
    /// The first board takes keys, and all three take clicks.
    surface: Surface,
}

/// Opens the searches at the pair whose link is longest, which shows them best.
pub(super) fn compare(board: Board, shell: &mut Shell) {
    let longest =
        board.links().max_by_key(|path| (path.points().len(), std::cmp::Reverse(path.ends())));
    let first = board.tiles().next().map_or(Cell::new(0, 0), |(cell, _)| cell);
    let pair = longest.map_or([first; 2], |path| path.ends());
    let watched = Search::ALL.map(|search| search.watch(&board, pair));
    let searches = Searches { board, pair, watched, selection: None, surface: Surface::default() };
    walk::open("lab-searches", searches, Millis(450), shell);
}

impl Walk for Searches {
    fn steps(&self) -> usize {
        self.watched.iter().map(|watched| watched.steps.len()).max().unwrap_or(0)
    }

    fn sentence(&self, _: usize, language: Language) -> String {
        match self.watched[0].trace.link {
            _ if self.selection.is_some() => t!(language, "lab-searches-second"),
            Err(why @ NoLink::OtherKind) => miss_text(why, language),
            _ => t!(language, "lab-searches-pick"),
        }
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, shell: &mut Shell) -> bool {
        let is_across = room.width() > room.height();
        let shape = BoardShape::new(self.board.size(), 0.55, 92.0).upright();
        let mut picks = Vec::new();
        for (index, card) in frame::parts(room, Search::ALL.len(), is_across).enumerate() {
            paint_card(ui.painter(), card);
            let inside = card
                .shrink(if is_across { 10.0_f32 } else { 5.0 }.min(card.size().min_elem() / 4.0));
            let (stage, notes) = if is_across {
                inside.split_top_bottom_at_y(inside.bottom() - (inside.height() * 0.5).min(170.0))
            } else {
                inside.split_left_right_at_fraction(0.48)
            };
            let mut layout = Layout::fit(stage, shape, ui.pixels_per_point());
            if index == 0 {
                picks.extend(self.surface.picks(ui, stage, shape, shell));
                layout = self.surface.layout(ui, stage, shape);
            } else {
                let clicked =
                    ui.interact(layout.panel, ui.scope_id().with(index), egui::Sense::CLICK);
                picks.extend(
                    clicked
                        .interact_pointer_pos()
                        .filter(|_| clicked.clicked())
                        .and_then(|at| layout.cell_at(at)),
                );
            }
            self.paint_board(ui.painter(), &layout, index, step);
            if index == 0 {
                let name = |cell| {
                    sketch::FACES.describe(
                        &self.board,
                        cell,
                        self.selection == Some(cell),
                        shell.language,
                    )
                };
                self.surface.finish(ui, stage, shape, shell, name);
            }
            self.show_notes(ui, notes.shrink2(vec2(6.0, 0.0)), index, step, shell.language);
        }
        picks.into_iter().filter(|&cell| self.pick(cell)).count() > 0
    }
}

impl Searches {
    /// Says whether `cell` makes a new pair.
    fn pick(&mut self, cell: Cell) -> bool {
        let tile = self.board.kind_at(cell).map(|_| cell);
        let Some(first) = std::mem::replace(&mut self.selection, tile) else { return false };
        self.selection = None;
        let Some(second) = tile.filter(|&second| second != first) else { return false };
        self.pair = [first, second];
        self.watched = Search::ALL.map(|search| search.watch(&self.board, self.pair));
        true
    }

    /// The latest step that one search has made, which stays once it has finished.
    fn latest(&self, index: usize, step: usize) -> Option<&SearchStep> {
        let steps = &self.watched[index].steps;
        steps[..step.min(steps.len())].last()
    }

    fn paint_board(&self, painter: &Painter, layout: &Layout, index: usize, step: usize) {
        layout.paint_panel(painter);
        sketch::paint_tiles(painter, layout, &self.board, self.selection);
        let (painter, palette) =
            (&painter.with_clip_rect(layout.panel), Palette::of(painter.ctx()));
        self.pair
            .iter()
            .filter(|_| self.selection.is_none())
            .for_each(|&cell| marks::ring(painter, layout, cell));
        let (watched, Some(latest)) = (&self.watched[index], self.latest(index, step)) else {
            return;
        };
        for &point in watched.trace.visited.iter().take(latest.visited) {
            painter.circle_filled(paint::point(layout, point), layout.pitch * 0.13, palette.action);
        }
        if step >= watched.steps.len() {
            return watched
                .trace
                .link
                .iter()
                .for_each(|path| paint::path(painter, layout, path, Palette::GOLD));
        }
        for waiting in &latest.waiting {
            painter.circle_stroke(
                paint::point(layout, waiting.points[3]),
                layout.pitch * 0.22,
                (2.0, palette.action),
            );
        }
        let colour = if matches!(latest.act, Act::Blocked | Act::Repeated) {
            palette.danger
        } else {
            Palette::GOLD
        };
        let points = latest.path.points.map(|point| paint::point(layout, point));
        for leg in points.windows(2).filter(|leg| leg[0] != leg[1]) {
            painter.line_segment([leg[0], leg[1]], ((layout.pitch * 0.1).max(2.5), colour));
        }
        painter.circle_filled(points[3], layout.pitch * 0.15, colour);
    }

    /// The search's name, its counts, what waits, and its sentence.
    fn show_notes(&self, ui: &mut Ui, room: Rect, index: usize, step: usize, language: Language) {
        let (search, latest) = (Search::ALL[index], self.latest(index, step));
        let palette = Palette::of(ui.ctx());
        let line = (room.height() / 5.6).min(30.0);
        let row = |number: f32| {
            room.with_min_y(room.top() + line * number)
                .with_max_y(room.top() + line * (number + 1.0))
        };
        let size = (line * 0.6).max(11.0).round();
        text::line(
            ui,
            row(0.0),
            Align2::LEFT_CENTER,
            &search_name(search, language),
            bold(size + 3.0),
            palette.text,
        );
        let (turns, cells) = latest.map_or((0, 0), |step| (step.path.turns, step.visited));
        let counts = t!(language, "lab-search-counts", turns = turns, cells = cells);
        text::line(ui, row(1.0), Align2::LEFT_CENTER, &counts, regular(size), palette.quiet);
        let store = match search {
            Search::LineScan => t!(language, "lab-search-bridges"),
            Search::BreadthFirst => t!(language, "lab-search-queue"),
            Search::DepthFirst => t!(language, "lab-search-stack"),
        };
        let all = latest.map_or(0, |step| step.all_waiting);
        let shown = (((room.width() / size) as usize).saturating_sub(7) / 2).max(1);
        let heads = latest.iter().flat_map(|step| &step.waiting).take(shown).map(waiting_name);
        let heads: Vec<_> = heads.chain((all > shown).then(|| "…".to_owned())).collect();
        let waiting = format!("{store} ({all})  {}", heads.join("  "));
        text::line(ui, row(2.0), Align2::LEFT_CENTER, &waiting, bold(size), palette.action);
        let sentence = search_sentence(search, &self.watched[index], step, language);
        let place = room.with_min_y(row(3.0).top());
        frame::words(ui, place, &sentence, size);
        text::announce(ui, place, &sentence);
    }
}
