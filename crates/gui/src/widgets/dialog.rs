//! A question that must be answered before something is lost.

use egui::{Color32, Context, Id, Modal, Ui, vec2};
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
    let modal = Modal::new(Id::unique("question"))
        .frame(card(Palette::of(ctx)))
        .backdrop_color(Color32::from_black_alpha(120));
    let shown = modal.show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 64.0).clamp(160.0, 340.0));
        text::heading(ui, &question.title, 20.0);
        text::paragraph(ui, &question.detail);
        ui.add_space(6.0);
        more(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let no = Button::new(t!(language, "cancel"), Tone::Soft).default_action();
        button_row(ui, row, vec![(false, no), (true, Button::new(&question.yes, yes))])
    });
    shown.inner.or(shown.should_close().then_some(false))
}
