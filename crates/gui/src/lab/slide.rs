//! One slide of 2048, tile by tile.

use egui::{Rect, Ui};
use sanpan_grid::{Direction, Millis};
use sanpan_merge::Board;
use sanpan_play::Language;
use sanpan_play::lab::SlideWalk;
use sanpan_play::merge::direction_name;

use super::frame::GAP;
use super::walk::{self, Walk};
use crate::board::BoardWidget;
use crate::look::Palette;
use crate::merge::{MergeBoard, Seen};
use crate::mines::marks;
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row};

struct Slide {
    board: Board,
    walk: SlideWalk,
}

/// Opens the slide that merges most, from which the player may choose another.
pub(super) fn watch(board: Board, shell: &mut Shell) {
    let slides = Direction::ALL.into_iter().rev().filter_map(|way| board.slide(way));
    let richest = slides.max_by_key(|slide| slide.merges.len());
    if let Some(walk) = richest.and_then(|slide| SlideWalk::new(board.clone(), slide.direction)) {
        walk::open("lab-slide", Slide { board, walk }, Millis(1800), shell);
    }
}

impl Walk for Slide {
    fn steps(&self) -> usize {
        self.walk.steps()
    }

    fn sentence(&self, step: usize, language: Language) -> String {
        self.walk.sentence(step, language)
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, shell: &mut Shell) -> bool {
        let (row, stage) = room.split_top_bottom_at_y(room.top() + TOUCH.min(room.height() / 3.0));
        let button = |way| {
            let button = Button::new(direction_name(way, shell.language), Tone::Soft);
            (way, button.selected(way == self.walk.direction()).enabled(self.board.can_slide(way)))
        };
        let row = row.shrink2(egui::Vec2::X * ((row.width() - 420.0) / 2.0).max(0.0));
        let chosen = button_row(ui, row, Direction::ALL.map(button).into());

        let board = self.walk.board(step);
        let stage = stage.with_min_y((stage.top() + GAP).min(stage.bottom()));
        let layout =
            MergeBoard::default().paint_still(ui.painter(), stage, &Seen::new(&board, None));
        if let Some(travel) = self.walk.travel(step) {
            marks::ring(ui.painter(), &layout, travel.to);
            let [from, to] = [travel.from, travel.to].map(|cell| layout.centre(cell));
            if from != to {
                let way = (to - from).normalized() * layout.pitch;
                let stroke = (layout.pitch * 0.05, Palette::of(ui.ctx()).action);
                ui.painter().line_segment([from, to - way * 0.9], stroke);
                ui.painter().arrow(to - way * 1.1, way * 0.6, stroke);
            }
        }
        let other = chosen.and_then(|way| SlideWalk::new(self.board.clone(), way));
        other.map(|walk| self.walk = walk).is_some()
    }
}
