//! The cards of the solo screen: a pause, a lesson and a result.

use egui::{Align2, Rect, Ui, vec2};
use sanpan_client::solo::{Card, Command, Ending, RESULT_DELAY};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::Illustration;
use crate::controls;
use crate::look::Palette;
use crate::look::motion::bump;
use crate::shell::Shell;
use crate::widgets::{TOUCH, Tone, floating_card, form, paint_stars, stat_row, text};

const WIDTH: f32 = 350.0;
/// In less room than this, its buttons and figures would be squeezed.
pub(super) const LEAST_WIDTH: f32 = 240.0;

/// Shows a card in the middle of `room`, and gives what was pressed.
pub(super) fn show<A: Copy>(
    ui: &mut Ui,
    card: &Card<A>,
    picture: Option<Illustration>,
    ending: Option<Ending>,
    room: Rect,
    shell: &Shell,
) -> Option<Command<A>> {
    let mut pressed = None;
    let shows_keys = ui.ctx().content_rect().size().min_elem() >= 480.0;
    floating_card(ui, &card.title, room, Align2::CENTER_CENTER, WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            text::heading(ui, &card.title, 25.0);
            if let Some(picture) = picture.filter(|_| room.height() > 400.0) {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), 124.0));
                picture(ui.painter(), place);
            }
            if let Some((stars, ending)) = card.stars.zip(ending) {
                show_stars(ui, stars, ending.at + RESULT_DELAY, shell);
            }
            card.notes.iter().for_each(|note| text::paragraph(ui, note));
        });
        if !card.stats.is_empty() {
            stat_row(ui, &card.stats, 25.0);
        }
        ui.add_space(2.0);
        let mut places = form::cells(ui, 1, vec2(0.0, TOUCH + 2.0));
        for pair in card.controls[1..].chunks(2) {
            places.extend(form::cells(ui, pair.len(), vec2(0.0, TOUCH)));
        }
        for (index, (control, place)) in card.controls.iter().zip(places).enumerate() {
            let key = controls::key_name(control, shell.language).filter(|_| shows_keys);
            let button = controls::button(control, Tone::Soft).key(key);
            let button =
                if index == 0 { button.tone(Tone::Primary).default_action() } else { button };
            if button.at(ui, place) {
                pressed = Some(control.command);
            }
        }
    });
    pressed
}

/// Lands the stars one after another, from `since` on.
fn show_stars(ui: &mut Ui, stars: u8, since: Millis, shell: &Shell) {
    let (_, row) = ui.allocate_space(vec2(128.0, 40.0));
    let grown = |star: u8| shell.motion.progress(since + Millis(200 * u64::from(star)), 300);
    paint_stars(ui.painter(), row, Palette::of(ui.ctx()).soft, |star| {
        if star < stars { grown(star) + 0.5 * bump(grown(star)) } else { 0.0 }
    });
    text::announce(ui, row, &t!(shell, "stars", count = stars));
}
