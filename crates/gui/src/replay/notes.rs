//! The review in words: a card beside the board where there is room, and else a strip under it.

use egui::accesskit::{Live, Role};
use egui::{Align2, Rect, Sense, Ui, WidgetInfo, pos2, vec2};
use sanpan_play::review::Moment;
use sanpan_play::{Language, figures, t};

use super::controls::Control;
use super::timeline::paint_mark;
use crate::look::{Palette, bold, regular};
use crate::widgets::{Button, TOUCH, Tone, floating_card, form, paint_card, text};

pub(super) const CARD_WIDTH: f32 = 320.0;

/// What a review has to say so far.
pub(super) struct Notes {
    pub(super) moments: Vec<Moment>,
    /// The share of the work that is done, until all is.
    pub(super) progress: Option<f32>,
    pub(super) summary: Vec<String>,
    /// The moment that the card last scrolled to.
    scrolled_to: Option<usize>,
}

fn heading(moment: &Moment, language: Language) -> String {
    let number = figures::grouped(moment.step as u64 + 1);
    format!("{} · {}", t!(language, "replay-move", number = number), moment.title(language))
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
        Self { moments: Vec::new(), progress: Some(0.0), summary: Vec::new(), scrolled_to: None }
    }

    /// Shows the summary and every moment, with the words of the `current` one.
    pub(super) fn card(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        current: Option<Moment>,
        language: Language,
    ) -> Option<Control> {
        let (title, mut pressed) = (t!(language, "replay-review"), None);
        let step = current.map(|moment| moment.step);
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
                let (is_current, row) =
                    (step == Some(moment.step), form::cells(ui, 1, vec2(0.0, TOUCH))[0]);
                paint_mark(ui.painter(), row.left_center() + vec2(7.0, 0.0), moment.weight());
                let button =
                    Button::new(heading(moment, language), Tone::Soft).selected(is_current);
                if button.at(ui, row.with_min_x(row.left() + 22.0)) {
                    pressed = Some(Control::SeekBefore(moment.step));
                }
                if is_current {
                    text::paragraph(ui, &moment.text(language));
                }
                if is_current && is_new {
                    ui.scroll_to_rect(row.with_max_y(ui.cursor().top()), None);
                }
            }
        });
        pressed
    }

    /// Shows the `current` moment, or else the summary.
    pub(super) fn strip(
        &self,
        ui: &mut Ui,
        room: Rect,
        current: Option<Moment>,
        language: Language,
    ) {
        let (palette, painter) = (Palette::of(ui.ctx()), ui.painter().clone());
        let (title, words) = match (current, self.progress) {
            (Some(moment), _) => (heading(&moment, language), moment.text(language)),
            (None, Some(progress)) => (progress_text(progress, language), String::new()),
            (None, None) => (t!(language, "replay-review"), self.summary.join(" ")),
        };
        paint_card(&painter, room);
        let inside = room.shrink2(vec2(14.0, 7.0));
        let (mut top, body) = inside.split_top_bottom_at_y(inside.top() + 20.0);
        if let Some(moment) = current {
            paint_mark(&painter, pos2(top.left() + 7.0, top.center().y), moment.weight());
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
        let laid_out =
            |size| painter.layout(words.clone(), regular(size), palette.text, body.width());
        let fitting = [14.0, 13.0, 12.0]
            .map(laid_out)
            .into_iter()
            .find(|it| it.size().y <= body.height() + 3.0);
        painter.galley(body.min, fitting.unwrap_or_else(|| laid_out(10.5)), palette.text);

        let response = ui.interact(room, ui.scope_id().with("notes"), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Status, true, format!("{title}\n{words}")));
        if self.progress.is_none() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        }
    }
}
