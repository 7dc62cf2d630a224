//! Buttons that share a row.

use egui::{Rect, Ui, vec2};

use super::button::{Button, GAP, LEAST_PADDING};

/// Shows buttons across `rect`, and gives the value of the one pressed. They are of equal width
/// unless that would squeeze a label.
pub(crate) fn button_row<T>(ui: &mut Ui, rect: Rect, buttons: Vec<(T, Button)>) -> Option<T> {
    let room = rect.width() + GAP - GAP * buttons.len() as f32;
    let mut shares: Vec<_> =
        buttons.iter().map(|(_, button)| button.width(ui.painter()) - LEAST_PADDING).collect();
    if shares.iter().all(|needed| needed * shares.len() as f32 <= room) {
        shares.fill(1.0);
    }
    let unit = room / shares.iter().sum::<f32>();
    let mut corner = rect.min;
    let mut pressed = None;
    for ((value, button), share) in buttons.into_iter().zip(shares) {
        if button.at(ui, Rect::from_min_size(corner, vec2(share * unit, rect.height()))) {
            pressed = Some(value);
        }
        corner.x += share * unit + GAP;
    }
    pressed
}
