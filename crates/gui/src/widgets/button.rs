//! The one button: a picture, a label, a count and a key, each optional.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Event, Id, Painter, PointerButton, Rect, Response, Sense, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::{TOUCH, Taps, show_focus, text};
use crate::look::{Palette, Picture, bold, regular};

const RADIUS: f32 = 12.0;
pub(super) const GAP: f32 = 8.0;
/// A squeezed button keeps this much of its padding, which is half.
pub(super) const LEAST_PADDING: f32 = 14.0;
const ICON: f32 = 26.0;
const LABEL_SIZE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The obvious next step.
    Primary,
    /// Flat, for use on a card.
    Soft,
    /// Card-coloured, for use on the background.
    Raised,
    /// Something that cannot be taken back.
    Danger,
}

/// Where this frame's main buttons are, so that no toast covers one.
#[derive(Clone, Default)]
pub(super) struct MainButtons(pub(super) Vec<Rect>);

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "independent options of a builder")]
pub(crate) struct Button {
    label: String,
    spoken: Option<String>,
    tone: Tone,
    icon: Option<Picture>,
    tints_icon: bool,
    shows_label: bool,
    /// Whether the label is a small caption under the rest.
    has_caption: bool,
    count: Option<u32>,
    key: Option<String>,
    enabled: bool,
    selected: Option<bool>,
    takes_focus: bool,
    is_cycle: bool,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>, tone: Tone) -> Self {
        Self {
            label: label.into(),
            spoken: None,
            tone,
            icon: None,
            tints_icon: false,
            shows_label: true,
            has_caption: false,
            count: None,
            key: None,
            enabled: true,
            selected: None,
            takes_focus: false,
            is_cycle: false,
        }
    }

    /// A button that shows only a white glyph, in the colour of text.
    pub(crate) fn glyph(glyph: Picture, label: impl Into<String>, tone: Tone) -> Self {
        Self { tints_icon: true, ..Self::new(label, tone).icon(glyph).without_label() }
    }

    pub(crate) fn icon(self, icon: Picture) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Leaves the label to screen readers and a tooltip, if there is an icon to show.
    pub(crate) fn without_label(self) -> Self {
        Self { shows_label: self.icon.is_none(), ..self }
    }

    /// Moves the label under the icon, in small type, for where width is scarce.
    pub(crate) fn stacked(self) -> Self {
        Self { has_caption: self.icon.is_some(), ..self.without_label() }
    }

    /// Gives screen readers and the tooltip fuller words than the label.
    pub(crate) fn spoken(self, words: String) -> Self {
        Self { spoken: Some(words), ..self }
    }

    /// Leaves the face empty, for the caller to paint on.
    pub(crate) fn blank(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub(crate) fn count(self, count: u32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Shows the key that presses this button.
    pub(crate) fn key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Makes it a toggle or one of a choice.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Takes the focus whenever nothing has it, so that Enter presses it.
    pub(crate) fn default_action(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    /// Lets quick taps go through its values, though each one changes its words.
    pub(crate) fn cycle(self) -> Self {
        Self { is_cycle: true, ..self }
    }

    /// The width at which nothing is squeezed.
    pub(crate) fn width(&self, painter: &Painter) -> f32 {
        if self.has_caption {
            return 76.0 + self.part_widths(painter).0[3];
        }
        let padding =
            if self.shows_label || self.count.is_some() { 2.0 * LEAST_PADDING } else { 0.0 };
        (self.part_widths(painter).1 + padding).max(TOUCH)
    }

    fn gap(&self) -> f32 {
        if self.has_caption && self.key.is_none() { 1.0 } else { GAP }
    }

    /// The widths of the icon, label, count and key, and of all four with their gaps.
    fn part_widths(&self, painter: &Painter) -> ([f32; 4], f32) {
        let count_width = |count: u32| text::width(painter, &count.to_string(), bold(14.0)) + 14.0;
        let parts = [
            self.icon.as_ref().map(|_| ICON),
            self.shows_label.then(|| text::width(painter, &self.label, bold(LABEL_SIZE))),
            self.count.map(count_width),
            self.key.as_ref().map(|key| text::width(painter, key, regular(13.0))),
        ];
        let total =
            parts.iter().flatten().map(|width| width + self.gap()).sum::<f32>() - self.gap();
        (parts.map(Option::unwrap_or_default), total)
    }

    /// Shows it in `rect`, and says whether it was pressed.
    pub(crate) fn at(self, ui: &mut Ui, rect: Rect) -> bool {
        self.presses_at(ui, rect) > 0
    }

    /// Shows it in `rect`, and counts its presses, of which egui reports one a frame at most.
    pub(crate) fn presses_at(self, ui: &mut Ui, rect: Rect) -> usize {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response =
            ui.interact(rect, id, if self.enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| self.info());
        if self.takes_focus
            && self.enabled
            && ui.memory(|memory| {
                memory.focused().is_none() && memory.allows_interaction(ui.layer_id())
            })
        {
            response.request_focus();
        }
        if ui.is_rect_visible(rect) {
            self.paint(ui, &response);
        }
        show_focus(ui, &response, RADIUS);
        if self.takes_focus || (self.tone == Tone::Primary && ui.is_rect_visible(rect)) {
            ui.data_mut(|data| data.get_temp_mut_or_default::<MainButtons>(Id::NULL).0.push(rect));
        }
        let words = if self.is_cycle { "" } else { self.spoken.as_ref().unwrap_or(&self.label) };
        let is_stray =
            response.clicked_by(PointerButton::Primary) && !Taps::is_meant(ui.ctx(), rect, words);
        let response = if self.shows_label || self.icon.is_none() {
            response
        } else {
            response.on_hover_text(self.spoken.unwrap_or(self.label))
        };
        if self.enabled && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let is_release = |event: &&Event| matches!(event, Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } if rect.contains(*pos));
        if response.clicked() && !is_stray {
            ui.input(|input| input.events.iter().filter(is_release).count()).max(1)
        } else {
            0
        }
    }

    fn info(&self) -> WidgetInfo {
        let words = self.spoken.as_ref().unwrap_or(&self.label);
        let label = self.count.map_or_else(|| words.clone(), |count| format!("{words} ({count})"));
        WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, self.enabled, label)
        }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let palette = Palette::of(ui.ctx());
        let mut painter = ui.painter().clone();
        let tone = if self.selected == Some(true) { Tone::Primary } else { self.tone };
        let (mut fill, ink) = match tone {
            Tone::Primary => (palette.action, palette.on_action),
            Tone::Danger => (palette.danger, palette.on_action),
            Tone::Soft => (palette.soft, palette.text),
            Tone::Raised => (palette.card, palette.text),
        };
        let mut rect = response.rect;
        if !self.enabled {
            painter.multiply_opacity(0.42);
        } else if response.is_pointer_button_down_on() {
            rect = rect.shrink(1.0);
            fill = fill.lerp_to_gamma(palette.text, 0.14);
        } else if response.hovered() {
            fill = fill.lerp_to_gamma(palette.text, 0.06);
        }
        if self.tone == Tone::Raised && self.enabled {
            painter.add(palette.shadow.as_shape(rect, RADIUS));
        }
        painter.rect_filled(rect, RADIUS, fill);
        let is_filled = matches!(tone, Tone::Primary | Tone::Danger);
        self.paint_parts(
            &painter,
            response.rect,
            ink,
            if is_filled { ink.gamma_multiply(0.8) } else { palette.quiet },
        );
    }

    fn paint_parts(&self, painter: &Painter, rect: Rect, ink: Color32, quiet: Color32) {
        let palette = Palette::of(painter.ctx());
        let (mut widths, total) = self.part_widths(painter);
        let squeeze = (total - (rect.width() - LEAST_PADDING)).clamp(0.0, widths[1]);
        widths[1] -= squeeze;
        let mut left = rect.center().x - (total - squeeze) / 2.0;
        let (row, side) =
            if self.has_caption { (rect.center().y - 7.0, 22.0) } else { (rect.center().y, ICON) };
        let [icon_at, label_at, count_at, key_at] = widths.map(|width| {
            let centre = pos2(left + width / 2.0, row);
            left += if width > 0.0 { width + self.gap() } else { 0.0 };
            centre
        });
        let write = |at, words: &str, font, width, colour| {
            text::paint(
                painter,
                at,
                Align2::CENTER_CENTER,
                text::fit(painter, words, font, width),
                colour,
            );
        };
        match &self.icon {
            Some(glyph) if self.tints_icon => {
                glyph.paint(painter, Rect::from_center_size(icon_at, Vec2::splat(20.0)), ink);
            }
            Some(icon) => {
                let place = Rect::from_center_size(icon_at, Vec2::splat(side));
                // Dark pictures such as the bomb would vanish on a dark button.
                let inset = if palette.is_dark { 2.0 } else { 0.0 };
                if palette.is_dark {
                    painter.rect_filled(place.expand(1.0), 7.0, palette.tile);
                }
                icon.paint(painter, place.shrink(inset), Color32::WHITE);
            }
            None => {}
        }
        if self.shows_label {
            write(label_at, &self.label, bold(LABEL_SIZE), widths[1] + 0.5, ink);
        }
        if self.has_caption {
            write(rect.center() + Vec2::Y * 14.0, &self.label, bold(11.0), rect.width() - 4.0, ink);
        }
        if let Some(count) = self.count {
            painter.rect_filled(
                Rect::from_center_size(count_at, vec2(widths[2], 20.0)),
                10.0,
                palette.action,
            );
            write(count_at, &count.to_string(), bold(14.0), widths[2], palette.on_action);
        }
        if let Some(key) = &self.key {
            write(key_at, key, regular(13.0), f32::INFINITY, quiet);
        }
    }
}
