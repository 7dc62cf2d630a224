//! A result in the header and the dock, for when a card would have to cover or move the board.

use egui::{Align2, Ui, Vec2, vec2};
use sanpan_client::commands::Control;
use sanpan_client::solo::{Card, Command, Place};

use super::chrome::{Arrangement, Regions};
use crate::controls;
use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};
use crate::shell::Shell;
use crate::widgets::{Tone, paint_plate, paint_stat, text};

/// Shows a result's `card` around the board, and gives what was pressed.
pub(super) fn show<A: Copy>(
    ui: &mut Ui,
    card: &Card<A>,
    regions: &Regions,
    shell: &Shell,
) -> Option<Command<A>> {
    let goes_back = regions.back_button(ui, shell);
    show_words(ui, card, regions, shell);
    let dress = |(index, control): (usize, &Control<Command<A>>)| {
        // In a narrow dock a button is its picture over a small caption.
        let icon = match control.command {
            Command::NewGame => Some(emoji!("🔄")),
            Command::Restart => Some(emoji!("🔁")),
            Command::Go(Place::Daily(_)) => Some(emoji!("📅")),
            Command::Go(Place::Proof) => Some(emoji!("🧠")),
            Command::Go(Place::Review) => Some(emoji!("🔍")),
            Command::Go(Place::Share) => Some(emoji!("🔗")),
            Command::Go(Place::Home) => Some(emoji!("🏠")),
            _ => None,
        };
        let mut button = controls::button(control, Tone::Raised);
        if let Some(icon) = icon {
            button = button.icon(icon);
        }
        if index == 0 {
            button = button.tone(Tone::Primary).default_action();
        }
        (button, controls::shortcut(control))
    };
    let buttons: Vec<_> = card.controls.iter().enumerate().map(dress).collect();
    let pressed = regions.dock(ui, &buttons, shell.language).iter().position(|count| *count > 0);
    pressed
        .map(|index| card.controls[index].command)
        .or(goes_back.then_some(Command::Go(Place::Back)))
}

/// Shows how the game ended in the header's place.
fn show_words<A>(ui: &mut Ui, card: &Card<A>, regions: &Regions, shell: &Shell) {
    let ink = Palette::of(ui.ctx()).text;
    let figures: Vec<_> =
        card.stats.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
    let mut notes = card.all_notes(shell.language);
    let plate = regions.between_corners().with_max_x(regions.header.right());
    paint_plate(ui.painter(), plate);
    let mut room = plate.shrink2(vec2(10.0, 1.0));
    let (size, height, between) = match regions.arrangement {
        Arrangement::Sideways => {
            notes.extend(figures);
            room = plate.shrink(6.0);
            (17.0, 50.0, "\n")
        }
        Arrangement::TwoRows => {
            paint_plate(ui.painter(), regions.strip);
            let line = regions.strip.shrink2(Vec2::X * 8.0);
            text::line(ui, line, Align2::CENTER_CENTER, &figures.join(" · "), bold(13.0), ink);
            (17.0, 24.0, " · ")
        }
        Arrangement::OneRow => {
            let width = (room.width() * 0.55 / card.stats.len() as f32).min(112.0);
            for stat in card.stats.iter().rev() {
                paint_stat(
                    ui,
                    room.with_min_x(room.right() - width + 10.0),
                    stat,
                    Align2::RIGHT_TOP,
                    22.0,
                );
                room.max.x -= width;
            }
            (21.0, 30.0, " · ")
        }
    };
    let heading =
        text::fit_block(ui.painter(), &card.title, bold(size), vec2(room.width(), height));
    let anchor = if notes.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP };
    let heading = text::paint(ui.painter(), anchor.pos_in_rect(&room), anchor, heading, ink);
    text::status(ui, heading, "result", &card.title);
    room.min.y = heading.bottom() - 2.0;
    let notes = notes.join(between);
    let galley = if regions.arrangement == Arrangement::Sideways {
        text::fit_block(ui.painter(), &notes, regular(14.0), room.size())
    } else {
        text::fit(ui.painter(), &notes, regular(14.0), room.width())
    };
    text::paint(ui.painter(), room.min, Align2::LEFT_TOP, galley, ink);
    text::announce(ui, room, &notes);
    shell.toasts.offer_gap(regions.gap_over_board());
}
