//! The review in words: a card beside the board where there is room, and else a strip under it.

use egui::{Align2, Rect, Ui, pos2, vec2};
use sanpan_play::review::Note;
use sanpan_play::{Language, figures, t};

use super::controls::ReplayCommand;
use super::moves::Moves;
use super::timeline::paint_mark;
use crate::look::{Palette, bold, regular};
use crate::widgets::{Button, Tone, floating_card, form, paint_card, text};

const CARD_WIDTH: f32 = 320.0;

/// What a review has to say so far.
pub(super) struct Notes {
    pub(super) moments: Vec<Note>,
    /// The share of the work that is done, until all is.
    pub(super) progress: Option<f32>,
    pub(super) summary: Vec<String>,
    /// The moment that the card last scrolled to.
    scrolled_to: Option<usize>,
}

/// Where a review goes.
#[derive(Clone, Copy)]
pub(super) enum NotesRoom {
    Card(Rect),
    Strip(Rect),
    Nowhere,
}

fn heading(moment: &Note, moves: &Moves, language: Language) -> String {
    let number = figures::grouped(moves.within(moment.step) as u64 + 1);
    format!("{} · {}", t!(language, "replay-move", number = number), moment.title)
}

fn progress_text(progress: f32, language: Language) -> String {
    t!(language, "replay-reviewing", percent = (progress * 100.0) as u8)
}

fn paint_progress(ui: &Ui, bar: Rect, progress: f32) {
    let palette = Palette::of(ui.ctx());
    ui.painter().rect_filled(bar, 3.0, palette.soft);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * progress),
        3.0,
        palette.action,
    );
}

impl Notes {
    pub(super) fn begun() -> Self {
        Self { progress: Some(0.0), ..Self::done(Vec::new(), Vec::new()) }
    }

    pub(super) fn done(moments: Vec<Note>, summary: Vec<String>) -> Self {
        Self { moments, progress: None, summary, scrolled_to: None }
    }

    /// The room that is left for the game, and the review's place.
    pub(super) fn split(&self, room: Rect) -> (Rect, NotesRoom) {
        if self.progress.is_none() && self.summary.is_empty() {
            (room, NotesRoom::Nowhere)
        } else if room.width() >= 2.4 * CARD_WIDTH && room.height() >= CARD_WIDTH {
            let edge = room.right() - CARD_WIDTH;
            (room.with_max_x(edge - 16.0), NotesRoom::Card(room.with_min_x(edge)))
        } else {
            let edge = room.bottom() - if room.height() < 400.0 { 70.0 } else { 90.0 };
            (room.with_max_y(edge - 8.0), NotesRoom::Strip(room.with_min_y(edge)))
        }
    }

    /// Shows the review in its part of `room`, with the words of the moment at `step`.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        step: Option<usize>,
        moves: &Moves,
        language: Language,
    ) -> Option<ReplayCommand> {
        let current = self.moments.iter().find(|moment| Some(moment.step) == step);
        match self.split(room).1 {
            NotesRoom::Card(room) => return self.card(ui, room, step, moves, language),
            NotesRoom::Strip(room) => self.strip(ui, room, current, moves, language),
            NotesRoom::Nowhere => {}
        }
        None
    }

    /// Shows the summary and every moment, with the words of the one at `step`.
    fn card(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        step: Option<usize>,
        moves: &Moves,
        language: Language,
    ) -> Option<ReplayCommand> {
        let title = t!(language, "replay-review");
        let mut pressed = None;

        let is_new = std::mem::replace(&mut self.scrolled_to, step) != step;
        floating_card(ui, &title, room, Align2::CENTER_TOP, CARD_WIDTH, |ui| {
            text::heading(ui, &title, 20.0);
            if let Some(progress) = self.progress {
                text::paragraph(ui, &progress_text(progress, language));
                let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 6.0));
                paint_progress(ui, bar, progress);
            }
            self.summary.iter().for_each(|line| text::paragraph(ui, line));
            for moment in &self.moments {
                let is_current = step == Some(moment.step);
                let row = form::row(ui);
                paint_mark(ui.painter(), row.left_center() + vec2(7.0, 0.0), moment.weight);
                let button =
                    Button::new(heading(moment, moves, language), Tone::Soft).selected(is_current);
                if button.at(ui, row.with_min_x(row.left() + 22.0)) {
                    pressed = Some(ReplayCommand::SeekBefore(moment.step));
                }
                if is_current {
                    text::paragraph(ui, &moment.text);
                }
                if is_current && is_new {
                    ui.scroll_to_rect(row.with_max_y(ui.cursor().top()), None);
                }
            }
        });
        pressed
    }

    /// Shows the `current` moment, or else the summary.
    fn strip(
        &self,
        ui: &mut Ui,
        room: Rect,
        current: Option<&Note>,
        moves: &Moves,
        language: Language,
    ) {
        let palette = Palette::of(ui.ctx());
        let painter = ui.painter().clone();
        let space = if language == Language::Chinese { "" } else { " " };
        let (title, words) = match (current, self.progress) {
            (Some(moment), _) => (heading(moment, moves, language), moment.text.clone()),
            (None, Some(progress)) => (progress_text(progress, language), String::new()),
            (None, None) => (t!(language, "replay-review"), self.summary.join(space)),
        };
        paint_card(&painter, room);
        let inside = room.shrink2(vec2(14.0, 7.0));
        let (mut top, body) = inside.split_top_bottom_at_y(inside.top() + 20.0);
        if let Some(moment) = current {
            paint_mark(&painter, pos2(top.left() + 7.0, top.center().y), moment.weight);
            top.min.x += 20.0;
        } else if let Some(progress) = self.progress {
            paint_progress(
                ui,
                Rect::from_center_size(body.center(), vec2(body.width(), 6.0)),
                progress,
            );
        }
        let galley = text::fit(&painter, &title, bold(15.0), top.width());
        text::paint(&painter, top.left_center(), Align2::LEFT_CENTER, galley, palette.text);
        let galley = text::fit_block(&painter, &words, regular(14.0), body.size() + vec2(0.0, 3.0));
        painter.galley(body.min, galley, palette.text);

        // Progress changes too often to be read out.
        let said = format!("{title}\n{words}");
        match self.progress {
            Some(_) => text::announce(ui, room, &said),
            None => text::status(ui, room, "notes", &said),
        }
    }
}
