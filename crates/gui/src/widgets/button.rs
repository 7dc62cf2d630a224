//! The one button: a picture, a label, a count and a key, each optional.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Event, Id, Painter, PointerButton, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2,
};

use sanpan_grid::Millis;

use super::{TOUCH, Taps, badges, show_focus, shows_keys, text};
use crate::look::motion::{Motion, shake};
use crate::look::{Palette, Picture, bold};

const RADIUS: f32 = 12.0;
pub(super) const GAP: f32 = 8.0;
/// The padding at each side of a label. A squeezed button has only this much in all.
pub(super) const LEAST_PADDING: f32 = 14.0;
const ICON: f32 = 26.0;
const LABEL_SIZE: f32 = 16.0;
/// The darker edge under a button, which a press takes away.
const LIP: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The obvious next step.
    Primary,
    /// Flat, for use on a card.
    Soft,
    /// Card-coloured, for use on the background.
    Raised,
    /// A place on a map that waits for the player.
    Gold,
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
    /// How far its picture has swung sideways, from -1 to 1, if it is to catch the eye.
    wobble: Option<f32>,
    is_round: bool,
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
            wobble: None,
            is_round: false,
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

    /// Makes it catch the eye, with a ring and a picture that wobbles every few seconds.
    pub(crate) fn urged(self, motion: &Motion) -> Self {
        const PERIOD: u64 = 3000;
        let start = Millis(motion.now.0 / PERIOD * PERIOD);
        if !motion.reduced {
            motion.before(start + Millis(PERIOD));
        }
        Self { wobble: Some(shake(motion.progress(start, 800))), ..self }
    }

    /// Makes it a disc with a white rim, as a place on a map is.
    pub(crate) fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    fn radius(&self, rect: Rect) -> f32 {
        if self.is_round { rect.width() / 2.0 } else { RADIUS }
    }

    /// The width at which nothing is squeezed.
    pub(crate) fn width(&self, painter: &Painter) -> f32 {
        if self.has_caption {
            return 76.0 + self.part_widths(painter).0[2];
        }
        let padding = if self.shows_label { 2.0 * LEAST_PADDING } else { 0.0 };
        (self.part_widths(painter).1 + padding).max(TOUCH)
    }

    /// The widths of the icon, label and key, and of all three with their gaps.
    fn part_widths(&self, painter: &Painter) -> ([f32; 3], f32) {
        let key = self.key.as_ref().filter(|_| shows_keys(painter.ctx()));
        let parts = [
            self.icon.as_ref().map(|_| ICON),
            self.shows_label.then(|| text::width(painter, &self.label, bold(LABEL_SIZE))),
            key.map(|key| badges::key_width(painter, key)),
        ];
        let total = parts.iter().flatten().map(|width| width + GAP).sum::<f32>() - GAP;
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
        show_focus(ui, &response, self.radius(rect));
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
            Tone::Gold => (Palette::GOLD, Palette::INK),
            Tone::Soft => (palette.soft, palette.text),
            Tone::Raised => (palette.card, palette.text),
        };
        let (mut rect, radius) = (response.rect, self.radius(response.rect));
        let mut face = rect.with_max_y(rect.bottom() - LIP);
        if !self.enabled {
            fill = fill.lerp_to_gamma(palette.background, 0.55).gamma_multiply(0.85);
        } else if response.is_pointer_button_down_on() {
            face = face.translate(Vec2::Y * LIP);
            rect = face;
            fill = fill.lerp_to_gamma(palette.text, 0.1);
        } else if response.hovered() {
            fill = fill.lerp_to_gamma(palette.text, 0.06);
        }
        if self.enabled {
            let is_pale = !palette.is_dark && matches!(tone, Tone::Soft | Tone::Raised);
            let lip = if is_pale { palette.lip } else { fill.lerp_to_gamma(Color32::BLACK, 0.32) };
            painter.rect_filled(rect.with_min_y(rect.top() + LIP), radius, lip);
        }
        let rim = match self.wobble {
            Some(_) => Stroke::new(3.0, Palette::GOLD),
            None if self.is_round => Stroke::new(3.0, Color32::WHITE),
            None => Stroke::NONE,
        };
        painter.rect(face, radius, fill, rim, StrokeKind::Inside);
        let opaque = painter.clone();
        painter.multiply_opacity(if self.enabled { 1.0 } else { 0.45 });
        self.paint_parts(&painter, face, ink);
        if let Some(count) = self.count {
            badges::count(&opaque, response.rect, count, self.enabled);
        }
    }

    fn paint_parts(&self, painter: &Painter, rect: Rect, ink: Color32) {
        let palette = Palette::of(painter.ctx());
        let (mut widths, total) = self.part_widths(painter);
        let squeeze = (total - (rect.width() - LEAST_PADDING)).clamp(0.0, widths[1]);
        widths[1] -= squeeze;
        let mut left = rect.center().x - (total - squeeze) / 2.0;
        let (row, side) =
            if self.has_caption { (rect.center().y - 7.0, 22.0) } else { (rect.center().y, ICON) };
        let [icon_at, label_at, key_at] = widths.map(|width| {
            let centre = pos2(left + width / 2.0, row);
            left += if width > 0.0 { width + GAP } else { 0.0 };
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
                let swing = Vec2::X * 5.0 * self.wobble.unwrap_or(0.0);
                let place = Rect::from_center_size(icon_at + swing, Vec2::splat(side));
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
            write(rect.center() + Vec2::Y * 13.0, &self.label, bold(11.0), rect.width() - 4.0, ink);
        }
        if let Some(key) = self.key.as_ref().filter(|_| widths[2] > 0.0) {
            badges::key_cap(painter, key_at, key, ink);
        }
    }
}
