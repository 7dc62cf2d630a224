//! Cards over the whole screen: a question before something is lost, and advice.

use egui::{Color32, Context, Id, Modal, ModalResponse, ScrollArea, Ui, vec2};
use sanpan_client::Question;
use sanpan_play::{Language, t};

use super::{Button, TOUCH, Tone, button_row, card, text};
use crate::look::Palette;

/// Shows the question over everything, and gives the answer once there is one.
/// Enter and Escape both decline, so that no stray key agrees.
pub(crate) fn ask(ctx: &Context, language: Language, question: &Question) -> Option<bool> {
    ask_with(ctx, language, question, Tone::Danger, |_| ())
}

/// A question with `more` between its words and its two answers, and this tone for `yes`.
pub(crate) fn ask_with(
    ctx: &Context,
    language: Language,
    question: &Question,
    yes: Tone,
    more: impl FnOnce(&mut Ui),
) -> Option<bool> {
    let shown = dialog(ctx, 340.0, &question.title, |ui| {
        text::paragraph(ui, &question.detail);
        ui.add_space(6.0);
        more(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let no = Button::new(t!(language, "cancel"), Tone::Soft).default_action();
        button_row(ui, row, vec![(false, no), (true, Button::new(&question.yes, yes))])
    });
    shown.inner.or(shown.should_close().then_some(false))
}

/// Shows advice, which scrolls if it must, and says when it is closed.
pub(crate) fn tell(
    ctx: &Context,
    language: Language,
    title: &str,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let shown = dialog(ctx, 460.0, title, |ui| {
        let height = (ctx.content_rect().height() - 170.0).max(60.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.show(ui, contents);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        Button::new(t!(language, "got-it"), Tone::Primary).default_action().at(ui, row)
    });
    shown.inner || shown.should_close()
}

fn dialog<R>(
    ctx: &Context,
    most_width: f32,
    title: &str,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ModalResponse<R> {
    let modal = Modal::new(Id::unique("question"))
        .frame(card(Palette::of(ctx)))
        .backdrop_color(Color32::from_black_alpha(120));
    modal.show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 64.0).clamp(160.0, most_width));
        text::heading(ui, title, 20.0);
        contents(ui)
    })
}
