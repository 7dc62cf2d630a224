//! All the results of one mode: further bests, and a table to sort and to save.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_client::{Backfill, local_time};
use sanpan_play::figures::{self, Stat};
use sanpan_play::progress::Category;
use sanpan_play::table::{ResultTable, Row};
use sanpan_play::{GameId, t};

use crate::look::{Palette, bold, regular};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, TOUCH, Tone, form, stat_row, text};

const ROWS_AT_ONCE: usize = 25;
/// The least width of a column of numbers, and the width of the date's.
const COLUMN: f32 = 70.0;
const DATE: f32 = 92.0;

pub(super) struct ResultsPage {
    game: GameId,
    category: Category,
    table: ResultTable,
    stats: Vec<Stat>,
    backfill: Backfill,
    rows_shown: usize,
}

impl ResultsPage {
    pub(super) fn new(game: GameId, category: Category, shell: &Shell) -> Self {
        let table = ResultTable::new(shell.profile.records(), game, &category);
        let (stats, backfill) = (table.stats(shell.language), Backfill::new(&shell.profile));
        Self { game, category, table, stats, backfill, rows_shown: ROWS_AT_ONCE }
    }

    /// The places of the date and of as many columns as fit across `row`.
    fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
        let count = count.min(((row.width() - DATE) / COLUMN) as usize).max(1);
        let width = (row.width() - DATE) / count as f32;
        let numbers = (0..count).map(move |it| {
            Rect::from_min_size(
                row.min + Vec2::X * (DATE + width * it as f32),
                vec2(width, row.height()),
            )
        });
        std::iter::once(row.with_max_x(row.left() + DATE)).chain(numbers)
    }

    fn show_table(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let heads = self.table.heads(shell.language);
        let places = Self::columns(form::row(ui), heads.len());
        let named = [(None, t!(shell, "table-date"))].into_iter().chain((0..).map(Some).zip(heads));
        for ((column, name), place) in named.zip(places) {
            let spoken = t!(shell, "table-sort", column = &name);
            let button = Button::new(name, Tone::Soft)
                .spoken(spoken)
                .cycle()
                .selected(self.table.sorted_by().0 == column);
            if button.at(ui, place.shrink2(Vec2::X)) {
                self.table.sort_by(column);
            }
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        for row in self.table.rows().take(self.rows_shown) {
            self.show_row(ui, row, shell);
        }
        if self.table.rows().len() > self.rows_shown && form::button(ui, t!(shell, "records-more"))
        {
            self.rows_shown *= 3;
        }
    }

    fn show_row(&self, ui: &mut Ui, row: &Row, shell: &mut Shell) {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        if !ui.is_rect_visible(place) {
            return;
        }
        let palette = Palette::of(ui.ctx());
        let (date, verdict) = (
            local_time(row.result.date).format("%m-%d %H:%M").to_string(),
            row.verdict(shell.language),
        );
        let cells: Vec<_> = self
            .table
            .cells(row)
            .into_iter()
            .map(|it| it.unwrap_or_else(|| figures::NONE.to_owned()))
            .collect();
        let label = format!("{verdict} · {date} · {}", cells.join(" · "));
        if !shell.profile.has_replay(row.result.id) {
            text::announce(ui, place, &label);
        } else if Button::new(t!(shell, "records-replay", result = label), Tone::Soft)
            .blank()
            .at(ui, place)
        {
            crate::replay::open_kept(shell, row.result.id);
        }
        let mut places = Self::columns(place, cells.len());
        let write = |room: Rect, anchor: Align2, words: &str, font, colour| {
            let galley = text::fit(ui.painter(), words, font, room.width());
            text::paint(ui.painter(), anchor.pos_in_rect(&room), anchor, galley, colour);
        };
        if let Some(first) = places.next().map(|first| first.shrink2(vec2(7.0, 4.0))) {
            write(
                first,
                Align2::LEFT_TOP,
                &verdict,
                bold(13.0),
                if row.result.is_win() { palette.action } else { palette.text },
            );
            write(first, Align2::LEFT_BOTTOM, &date, regular(12.0), palette.quiet);
        }
        for (cell, place) in cells.iter().zip(places) {
            write(place.shrink(3.0), Align2::CENTER_CENTER, cell, regular(15.0), palette.text);
        }
    }
}

impl Screen for ResultsPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.backfill.is_busy() {
            self.backfill.go_on(&mut shell.profile, &shell.jobs);
            if !self.backfill.is_busy() {
                self.table = ResultTable::new(shell.profile.records(), self.game, &self.category);
                self.stats = self.table.stats(shell.language);
            }
            ui.ctx().request_repaint();
        }
        let page = Page::new(t!(shell, "table-title"))
            .widest()
            .main_button(Button::new(t!(shell, "table-export"), Tone::Primary));
        let exports = page.show(ui, shell, |ui, shell| {
            if !self.stats.is_empty() {
                form::section(ui, "", |ui| stat_row(ui, &self.stats, 22.0));
            }
            form::section(ui, "", |ui| self.show_table(ui, shell));
            if self.game == GameId::Mines {
                text::aside(ui, &t!(shell, "table-false-starts"));
            }
        });
        if exports {
            let date = |seconds| local_time(seconds).format("%Y-%m-%d %H:%M:%S").to_string();
            shell.files.save(
                format!("sanpan-{}.csv", self.game.name()),
                self.table.to_csv(date, shell.language),
            );
        }
    }
}
