//! Buttons, alone and in rows that wrap.

use ratatui::style::Style;
use sanpan_client::commands::{self, Control, Icon};
use sanpan_play::Language;

use super::{Area, Key, Ui, bold, ink, width};

/// A button that gives `action` when it is pressed.
#[derive(Clone)]
pub(crate) struct Button<A> {
    /// One without an action only reminds the player of a key.
    action: Option<A>,
    label: String,
    key: Option<Key>,
    is_enabled: bool,
    is_on: bool,
}

impl<A: Copy> Button<A> {
    pub(crate) fn new(action: A, label: String) -> Self {
        Self { action: Some(action), label, key: None, is_enabled: true, is_on: false }
    }

    /// Its shortcut, which it shows.
    pub(crate) fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter))
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A reminder of a key that something else takes.
    pub(crate) fn reminder(key: Key, label: String) -> Self {
        Self { action: None, label, key: Some(key), is_enabled: true, is_on: false }
    }

    /// Shows it as a switch that is on.
    pub(crate) fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub(crate) fn map<B>(self, convert: impl FnOnce(A) -> B) -> Button<B> {
        let Self { action, label, key, is_enabled, is_on } = self;
        Button { action: action.map(convert), label, key, is_enabled, is_on }
    }

    pub(crate) fn width(&self, language: Language) -> i32 {
        width(&self.label) + self.key.map_or(0, |key| width(&key.name(language)) + 1) + 2
    }
}

impl<A> From<Control<A>> for Button<A> {
    fn from(control: Control<A>) -> Self {
        let label = match (control.count, control.icon) {
            (None, _) => control.label,
            (Some(speed), Some(Icon::Speed)) => format!("{} {speed}", control.label),
            (Some(count), _) => format!("{} ×{count}", control.label),
        };
        let key = control.terminal_key.and_then(|key| match key {
            commands::Key::Char(letter) => Some(Key::Char(letter)),
            commands::Key::Enter => Some(Key::Enter),
            commands::Key::Escape => Some(Key::Escape),
            commands::Key::Function(_) => None,
        });
        let Control { command, is_enabled, is_on, .. } = control;
        Self { action: Some(command), label, key, is_enabled, is_on: is_on == Some(true) }
    }
}

impl Ui<'_> {
    /// A button that the focus can reach.
    pub(crate) fn button<A: Copy>(&mut self, area: Area, button: &Button<A>) -> Option<A> {
        let is_focused = self.stop(area);
        self.press(area, button, is_focused)
    }

    /// A button that takes no focus, so that the arrow keys stay free for a board.
    pub(crate) fn tool<A: Copy>(&mut self, area: Area, button: &Button<A>) -> Option<A> {
        self.press(area, button, false)
    }

    /// The keys of buttons that are not showing.
    pub(crate) fn shortcuts<A: Copy>(&mut self, buttons: &[Button<A>]) -> Option<A> {
        let mut usable = buttons.iter().filter(|button| button.is_enabled);
        usable
            .find(|button| button.key.is_some_and(|key| self.take_key(key)))
            .and_then(|button| button.action)
    }

    fn press<A: Copy>(&mut self, area: Area, button: &Button<A>, is_focused: bool) -> Option<A> {
        let (palette, is_lit) = (self.palette, is_focused || button.is_on);
        let (face, label, key) = match (is_lit, button.is_enabled) {
            (true, _) => (palette.action, bold(palette.on_action), ink(palette.on_action)),
            _ if button.action.is_none() => {
                (palette.background, ink(palette.text), bold(palette.key))
            }
            (false, true) => (palette.soft, ink(palette.text), bold(palette.key)),
            (false, false) => (palette.card, ink(palette.quiet).dim(), ink(palette.quiet).dim()),
        };
        let ground =
            if is_lit && self.is_mono() { Style::new().reversed() } else { Style::new().bg(face) };
        self.pattern(area, " ", ground);
        let mut spans = Vec::from_iter(
            button.key.map(|name| (name.name(self.language) + " ", ground.patch(key))),
        );
        spans.push((button.label.clone(), ground.patch(label)));
        self.centre_spans(area.inset(1, 0), &spans);
        if self.is_mono() && button.action.is_some() {
            self.text((area.x, area.y), "[", ground);
            self.text((area.right() - 1, area.y), "]", ground);
        }
        let action = button.action?;
        let is_pressed = self.take_click(area)
            || (is_focused && self.take_key(Key::Enter))
            || button.key.is_some_and(|key| self.take_key(key));
        (is_pressed && button.is_enabled).then_some(action)
    }

    /// Where buttons go in centred rows from the top of `area`.
    fn flow<A: Copy>(&self, area: Area, buttons: &[Button<A>]) -> Vec<Area> {
        let mut rows: Vec<Vec<i32>> = Vec::new();
        let span = |row: &[i32]| row.iter().map(|w| w + 1).sum::<i32>();
        for w in buttons.iter().map(|button| button.width(self.language).min(area.w)) {
            match rows.last_mut() {
                Some(row) if span(row) + w <= area.w => row.push(w),
                _ => rows.push(vec![w]),
            }
        }
        let mut places = Vec::new();
        for (row, y) in rows.iter().zip(area.y..) {
            let mut line = Area::new(area.x + (area.w + 1 - span(row)) / 2, y, area.w, 1);
            places.extend(row.iter().map(|&w| Area { w, ..line.take_left(w + 1) }));
        }
        places
    }

    /// How many rows buttons take in this many columns.
    pub(crate) fn rows_for<A: Copy>(&self, buttons: &[Button<A>], columns: i32) -> i32 {
        self.flow(Area::new(0, 0, columns, 0), buttons).last().map_or(0, |last| last.bottom())
    }

    pub(crate) fn buttons<A: Copy>(&mut self, area: Area, buttons: &[Button<A>]) -> Option<A> {
        let places = self.flow(area, buttons).into_iter().zip(buttons);
        places.fold(None, |pressed, (place, button)| self.button(place, button).or(pressed))
    }

    /// Takes rows for tools off the bottom of `room`, and shows them there.
    pub(crate) fn dock<A: Copy>(&mut self, room: &mut Area, tools: &[Button<A>]) -> Option<A> {
        let area = room.take_bottom(self.rows_for(tools, room.w));
        let places = self.flow(area, tools).into_iter().zip(tools);
        places.fold(None, |pressed, (place, tool)| self.tool(place, tool).or(pressed))
    }
}
