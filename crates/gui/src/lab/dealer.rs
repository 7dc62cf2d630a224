//! Lianliankan's dealer at work.

use egui::{Align2, Rect, Ui};
use sanpan_grid::Millis;
use sanpan_link::Map;
use sanpan_play::Language;
use sanpan_play::lab::DealerWalk;

use super::sketch;
use super::walk::{self, Walk};
use crate::board::Layout;
use crate::link::paint;
use crate::look::{Palette, bold};
use crate::shell::Shell;

pub(super) fn watch(map: &Map, seed: u64, shell: &mut Shell) {
    match DealerWalk::new(map, seed) {
        Ok(dealer) => walk::open("lab-dealer", dealer, Millis(900), shell),
        Err(why) => shell.toasts.warn(why.text(shell.language)),
    }
}

impl Walk for DealerWalk {
    fn steps(&self) -> usize {
        self.steps()
    }

    fn sentence(&self, step: usize, language: Language) -> String {
        self.sentence(step, language)
    }

    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, _: &mut Shell) -> bool {
        let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
        let layout =
            Layout::fit(room, paint::shape(self.board().size()).upright(), ui.pixels_per_point());
        layout.paint_panel(painter);
        sketch::paint_tiles(painter, &layout, &self.painted(step), None);
        if let Some(path) = self.path(step) {
            paint::path(painter, &layout, &path, Palette::GOLD);
        }
        for (cell, pair) in self.blanks(step) {
            let rect = layout.rect(cell).scale_from_center(0.9);
            if let Some(number) = pair {
                painter.circle_filled(rect.center(), layout.pitch * 0.3, palette.card);
                let font = bold((layout.pitch * 0.32).round().max(1.0));
                painter.text(rect.center(), Align2::CENTER_CENTER, number, font, palette.action);
            } else {
                painter.rect_filled(rect, layout.pitch * 0.14, palette.lip);
                painter.rect_filled(
                    rect.with_max_y(rect.bottom() - layout.pitch * 0.07),
                    layout.pitch * 0.14,
                    palette.tile,
                );
            }
        }
        false
    }
}
