//! A result in the header and the dock, for when a card would have to cover or move the board.

use egui::Ui;
use sanpan_client::commands::Control;
use sanpan_client::solo::{Card, Command, Place};

use super::chrome::Regions;
use crate::controls;
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::widgets::Tone;

/// Shows a result's `card` around the board, and gives what was pressed.
pub(super) fn show<A: Copy>(
    ui: &mut Ui,
    card: &Card<A>,
    regions: &Regions,
    shell: &Shell,
) -> Option<Command<A>> {
    let goes_back = regions.result_header(ui, &card.title, &card.notes, &card.stats, shell);
    let dress = |(index, control): (usize, &Control<Command<A>>)| {
        // In a narrow dock a button is its picture over a small caption.
        let icon = match control.command {
            Command::NewGame => Some(emoji!("🔄")),
            Command::Restart => Some(emoji!("🔁")),
            Command::Go(Place::Daily(_)) => Some(emoji!("📅")),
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
