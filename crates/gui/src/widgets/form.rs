//! The rows of a settings or set-up page.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::style::ScrollAnimation;
use egui::{
    Align2, Context, DragValue, Event, Id, InputState, Key, Rect, Response, Sense, Slider,
    TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use sanpan_play::{Language, t};

use super::{Button, TOUCH, Tone, card, show_focus, text};
use crate::look::{Palette, icons, regular};
use crate::shell::Shell;

/// Where the id of the number field that last had the focus is kept.
const NUMBER_FIELD: &str = "number field";

/// A card across the page, with a heading unless `title` is empty.
pub(crate) fn section<R>(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = card(Palette::of(ui.ctx())).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if !title.is_empty() {
            text::heading(ui, title, 18.0);
        }
        contents(ui)
    });
    ui.add_space(6.0);
    shown.inner
}

/// Two flows side by side, or one under the other where there is no room.
pub(crate) fn beside(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    if room.width() < 700.0 {
        left(ui);
        return right(ui);
    }
    let half = |rect| UiBuilder::new().max_rect(rect);
    let mut first = ui.new_child(half(room.with_max_x(room.center().x - 7.0)));
    left(&mut first);
    let mut second = ui.new_child(half(room.with_min_x(room.center().x + 7.0)));
    right(&mut second);
    ui.advance_cursor_after_rect(first.min_rect().union(second.min_rect()));
}

/// Lays `count` equal cells at least `least.x` wide in rows across a flow, and gives their places.
pub(crate) fn cells(ui: &mut Ui, count: usize, least: Vec2) -> Vec<Rect> {
    let gap = ui.spacing().item_spacing;
    let width = ui.available_width() + gap.x;
    let rows = count.div_ceil(((width / (least.x + gap.x)) as usize).max(1)).max(1);
    let columns = count.div_ceil(rows).max(1);
    let pitch = vec2(width / columns as f32, least.y + gap.y);
    let (_, all) = ui.allocate_space(vec2(width, pitch.y * rows as f32) - gap);
    let corner = |index| all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::from_min_size(corner(index), pitch - gap)).collect()
}

/// The place for one button across a flow.
pub(crate) fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), TOUCH)).1
}

/// Shows a plain button across a flow, and says whether it was pressed.
pub(crate) fn button(ui: &mut Ui, label: impl Into<String>) -> bool {
    let place = row(ui);
    Button::new(label, Tone::Soft).at(ui, place)
}

/// One of several options, all in view.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let buttons = options.into_iter().map(|(option, name)| (option, Button::new(name, Tone::Soft)));
    choice_of_buttons(ui, label, value, buttons.collect());
}

/// A choice whose options may have pictures.
pub(crate) fn choice_of_buttons<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: Vec<(T, Button)>,
) {
    if !label.is_empty() {
        text::paragraph(ui, label);
    }
    let widths = options.iter().map(|(_, button)| button.width(ui.painter()));
    let widest = widths.clone().fold(0.0, f32::max);
    // Three of unequal length share a row, where equal places would leave one alone on the next.
    if options.len() == 3 && widths.sum::<f32>() - 24.0 <= ui.available_width() {
        let mark = |(option, button): (T, Button)| {
            let button = button.selected(option == *value);
            (option, button)
        };
        let buttons = options.into_iter().map(mark).collect();
        let place = row(ui);
        if let Some(pressed) = super::button_row(ui, place, buttons) {
            *value = pressed;
        }
        return;
    }
    let places = cells(ui, options.len(), vec2(widest - 12.0, TOUCH));
    for ((option, button), place) in options.into_iter().zip(places) {
        if button.selected(option == *value).at(ui, place) {
            *value = option;
        }
    }
}

/// Paints a row's label, and gives the room of `width` that is left for its control.
fn labelled_row(ui: &mut Ui, label: &str, width: f32) -> (Rect, Rect) {
    let colour = Palette::of(ui.ctx()).text;
    let galley = ui.painter().layout(
        label.to_owned(),
        regular(16.0),
        colour,
        ui.available_width() - width - 12.0,
    );
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), galley.size().y.max(TOUCH)));
    text::paint(ui.painter(), row.left_center(), Align2::LEFT_CENTER, galley, colour);
    (row, Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, TOUCH), row))
}

/// On or off. The whole row is the switch.
pub(crate) fn switch(ui: &mut Ui, label: &str, on: &mut bool) {
    let palette = Palette::of(ui.ctx());
    let (row, room) = labelled_row(ui, label, 50.0);
    let response = ui.interact(row, ui.scope_id().with(label), Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *on, label));
    let across = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Rect::from_center_size(room.center(), vec2(50.0, 30.0));
    ui.painter().rect_filled(track, 15.0, palette.soft.lerp_to_gamma(palette.action, across));
    let knob = pos2(track.left() + 15.0 + 20.0 * across, track.center().y);
    ui.painter().circle_filled(knob, 11.0, palette.quiet.lerp_to_gamma(palette.tile, across));
    show_focus(ui, &response, 8.0);
}

/// Whether a finger is on the screen or has just left it.
fn is_touched(input: &InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}

/// A number to step or type, or to drag with a mouse. A finger that starts on it scrolls the page.
pub(crate) fn number(
    ui: &mut Ui,
    language: Language,
    label: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
) {
    let (_, room) = labelled_row(ui, label, 2.0 * TOUCH + 84.0);
    let square = |side: Align2| side.align_size_within_rect(Vec2::splat(TOUCH), room);
    let fewer = Button::glyph(icons::MINUS, t!(language, "decrease", what = label), Tone::Soft);
    *value = value.saturating_sub(step * fewer.presses_at(ui, square(Align2::LEFT_CENTER)) as u32);
    let is_touched = ui.input(is_touched);
    let speed =
        if is_touched { 0.0 } else { (f64::from(range.end() - range.start()) / 400.0).max(0.1) };
    let field = DragValue::new(value).range(range.clone()).speed(speed).update_while_editing(false);
    let response = ui.place(room.shrink2(vec2(TOUCH + 6.0, 0.0)), field).accessible_name(label);
    if is_touched {
        scroll_along(ui, &response);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::unique(NUMBER_FIELD), response.id));
    }
    show_focus(ui, &response, 10.0);
    let more = Button::glyph(icons::PLUS, t!(language, "increase", what = label), Tone::Soft);
    *value = value.saturating_add(step * more.presses_at(ui, square(Align2::RIGHT_CENTER)) as u32);
    *value = (*value).clamp(*range.start(), *range.end());
}

/// Whether the field that is being typed in takes only digits.
pub(crate) fn wants_digits(ctx: &Context) -> bool {
    let field = ctx.data(|data| data.get_temp::<Id>(Id::unique(NUMBER_FIELD)));
    field.is_some_and(|field| ctx.memory(|memory| memory.has_focus(field)))
}

/// Hands a drag that a control has taken on to the page.
fn scroll_along(ui: &Ui, response: &Response) {
    // As a finger lands, the pointer leaps there from wherever it was, which is no drag.
    if response.dragged() && !ui.input(|input| input.pointer.any_pressed()) {
        ui.scroll_with_delta_animation(response.drag_delta() * Vec2::Y, ScrollAnimation::none());
    }
}

/// A percentage on a slider. It says when the player has let go of a new value. A finger sets it by
/// a tap or by moving along it, and scrolls the page by moving across it.
pub(crate) fn percentage(ui: &mut Ui, label: &str, value: &mut u8) -> bool {
    let (_, room) = labelled_row(ui, label, ui.available_width() * 0.6);
    let (track, figure) = room.split_left_right_at_x(room.right() - 48.0);
    ui.spacing_mut().slider_width = track.width();
    let is_meant = ui.input(|input| {
        let moved = input.pointer.total_drag_delta().unwrap_or_default().abs();
        !is_touched(input) || input.pointer.any_click() || moved.x > moved.y.max(6.0)
    });
    let get_or_set = |new: Option<f64>| {
        *value = new.filter(|_| is_meant).map_or(*value, |new| new as u8);
        f64::from(*value)
    };
    let slider = Slider::from_get_set(0.0..=100.0, get_or_set).step_by(5.0).show_value(false);
    let response = ui.place(track, slider).accessible_name(label);
    if !is_meant {
        scroll_along(ui, &response);
    }
    show_focus(ui, &response, 10.0);
    let quiet = Palette::of(ui.ctx()).quiet;
    text::line(ui, figure, Align2::RIGHT_CENTER, &format!("{value}%"), regular(15.0), quiet);
    response.drag_stopped() || (response.changed() && !response.dragged())
}

/// One line of text, with `label` as its hint. It says when the player presses Enter in it.
pub(crate) fn text_field(
    ui: &mut Ui,
    label: &str,
    value: &mut String,
    max_characters: usize,
) -> bool {
    field_of_width(ui, label, value, max_characters, ui.available_width())
}

fn field_of_width(
    ui: &mut Ui,
    label: &str,
    value: &mut String,
    max_characters: usize,
    width: f32,
) -> bool {
    let field =
        TextEdit::singleline(value).hint_text(label).char_limit(max_characters).margin(11.0);
    let response = ui.add(field.desired_width(width)).accessible_name(label);
    show_focus(ui, &response, 10.0);
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A text field with a Paste button, since a phone's menu cannot reach into the game.
pub(crate) fn pasting_field(
    ui: &mut Ui,
    label: &str,
    value: &mut String,
    max_characters: usize,
    shell: &mut Shell,
) -> bool {
    let room = ui.available_rect_before_wrap();
    let width = Button::new(t!(shell, "paste"), Tone::Soft).width(ui.painter());
    let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(width, TOUCH), room);
    let entered = field_of_width(ui, label, value, max_characters, room.width() - width - 8.0);
    if let Some(pasted) = paste_button(ui, place, t!(shell, "paste"), label, shell) {
        *value = pasted.trim().replace(['\r', '\n'], " ").chars().take(max_characters).collect();
    }
    entered
}

/// A button that fetches the clipboard's text, which it gives some frames after its press.
pub(crate) fn paste_button(
    ui: &mut Ui,
    place: Rect,
    label: String,
    purpose: &str,
    shell: &mut Shell,
) -> Option<String> {
    let id = Id::unique(("paste", purpose));
    if Button::new(label, Tone::Soft).at(ui, place) {
        shell.clipboard.paste(ui.ctx(), id, shell.language);
    }
    shell.clipboard.take(id).inspect(|_| ui.ctx().request_repaint())
}
