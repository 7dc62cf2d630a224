//! The first levels of the 2048 coach's search: a board, its slides, and the new tiles after one.

use egui::{Align2, Pos2, Rect, StrokeKind, Ui, vec2};
use sanpan_client::Pending;
use sanpan_grid::{Cell, Millis};
use sanpan_merge::Board;
use sanpan_play::lab::{Explore, Tree, chance_text};
use sanpan_play::merge::{direction_name, rating};
use sanpan_play::{Language, t};

use super::frame;
use super::walk::{self, Walk};
use crate::board::BoardWidget;
use crate::look::{Palette, bold};
use crate::merge::{MergeBoard, Seen};
use crate::mines::marks;
use crate::shell::Shell;
use crate::widgets::text;

struct Advice {
    job: Option<Pending<Tree>>,
    tree: Option<Tree>,
}

pub(super) fn explore(board: Board, shell: &mut Shell) {
    let advice = Advice { job: Some(shell.jobs.start(Explore(board))), tree: None };
    walk::open("lab-advice", advice, Millis(4000), shell);
}

/// One board of the tree.
struct Node<'a> {
    board: &'a Board,
    new_tile: Option<Cell>,
    caption: String,
    is_lit: bool,
}

impl Node<'_> {
    /// Shows it under a line from its `parent`, and gives the place that its own lines start from.
    fn show(&self, ui: &mut Ui, room: Rect, parent: Option<Pos2>) -> Pos2 {
        let palette = Palette::of(ui.ctx());
        let size = if room.width() < 130.0 { 13.0 } else { 18.0 };
        let stage = room.with_max_y((room.bottom() - size - 8.0).max(room.top() + 8.0));
        let layout =
            MergeBoard::default().paint_still(ui.painter(), stage, &Seen::new(self.board, None));
        let colour = if self.is_lit { palette.action } else { palette.quiet };
        self.new_tile.inspect(|&cell| marks::ring(ui.painter(), &layout, cell));
        parent.inspect(|&parent| {
            _ = ui.painter().line_segment([parent, layout.panel.center_top()], (2.0, colour));
        });
        if self.is_lit {
            ui.painter().rect_stroke(
                layout.panel,
                layout.panel_radius(),
                (3.0, colour),
                StrokeKind::Outside,
            );
        }
        let caption = Rect::from_center_size(
            layout.panel.center_bottom() + vec2(0.0, size * 0.5 + 6.0),
            vec2(room.width(), size + 6.0),
        );
        text::line(ui, caption, Align2::CENTER_CENTER, &self.caption, bold(size), palette.text);
        if self.caption.is_empty() { layout.panel.center_bottom() } else { caption.center_bottom() }
    }
}

impl Walk for Advice {
    fn steps(&self) -> usize {
        self.tree.as_ref().map_or(0, Tree::steps)
    }

    fn sentence(&self, step: usize, language: Language) -> String {
        self.tree
            .as_ref()
            .map_or_else(|| t!(language, "lab-thinking"), |tree| tree.sentence(step, language))
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, shell: &mut Shell) -> bool {
        self.tree = self.tree.take().or_else(|| Pending::take(&mut self.job));
        let Some(tree) = &self.tree else { return false };
        let (advice, language) = (tree.outlook.advice, shell.language);
        if step == 0 {
            let advised = Seen { advice: Some(advice), ..Seen::new(&tree.board, None) };
            let layout =
                crate::board::Layout::fit(room, MergeBoard::shape(&advised), ui.pixels_per_point());
            layout.paint_panel(ui.painter());
            MergeBoard::default().paint(ui.painter(), &layout, &advised, &shell.motion);
            return false;
        }
        let tiers: Vec<_> = frame::parts(room, 3, false).collect();
        let below = |level: Rect| level.with_min_y(level.top() + (level.height() * 0.08).min(14.0));
        let trunk =
            Node { board: &tree.board, new_tile: None, caption: String::new(), is_lit: false }
                .show(ui, tiers[0], None);
        let open = tree.branch(step).map(|branch| branch.way);
        let lit = if step == tree.steps() { advice.best() } else { open };
        for (branch, place) in
            tree.branches.iter().zip(frame::parts(below(tiers[1]), tree.branches.len(), true))
        {
            let mut caption = direction_name(branch.way, language);
            let is_rated = tree.branches.iter().take(step - 1).any(|it| it.way == branch.way);
            caption.extend(
                rating(advice, branch.way).filter(|_| is_rated).map(|it| format!(" · {it}")),
            );
            let is_lit = lit == Some(branch.way);
            let parent = Node { board: &branch.board, new_tile: None, caption, is_lit }.show(
                ui,
                place,
                Some(trunk),
            );
            if !is_lit {
                continue;
            }
            let shown = branch.replies.len().min((room.width() / 100.0) as usize).max(1);
            let more = branch.outcomes.saturating_sub(shown);
            let mut places = frame::parts(below(tiers[2]), shown + usize::from(more > 0), true);
            for (reply, place) in branch.replies.iter().take(shown).zip(&mut places) {
                let answer = reply.outlook.advice.best().map_or_else(
                    || t!(language, "merge-over"),
                    |way| direction_name(way, language),
                );
                let caption = format!("{} · {answer}", chance_text(reply.chance));
                Node { board: &reply.board, new_tile: Some(reply.cell), caption, is_lit: false }
                    .show(ui, place, Some(parent));
            }
            if let Some(place) = places.next() {
                let words = t!(language, "lab-tree-more", count = more);
                text::line(
                    ui,
                    place,
                    Align2::CENTER_CENTER,
                    &words,
                    bold(16.0),
                    Palette::of(ui.ctx()).quiet,
                );
            }
        }
        false
    }
}
