//! What the player does, apart from how a terminal reports it.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use sanpan_grid::{Direction, half_width};
use sanpan_play::{Language, t};

use super::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Arrow(Direction),
    /// Page Up, Page Down, Home, End, or an arrow with Shift.
    Leap(Direction),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Press(Spot, MouseButton),
    Release(Spot, MouseButton),
    Hover(Spot),
    Wheel(Direction),
    /// Ctrl-C.
    Interrupt,
}

impl Key {
    pub(crate) const SPACE: Self = Self::Char(' ');

    /// The key whatever Caps Lock or an input method made of it.
    pub(crate) fn plain(self) -> Self {
        if let Self::Char(letter) = self {
            Self::Char(half_width(letter).to_ascii_lowercase())
        } else {
            self
        }
    }

    /// The way that an arrow, WASD or HJKL points.
    pub(crate) fn direction(self) -> Option<Direction> {
        match self.plain() {
            Self::Arrow(direction) => Some(direction),
            Self::Char('a' | 'h') => Some(Direction::Left),
            Self::Char('d' | 'l') => Some(Direction::Right),
            Self::Char('w' | 'k') => Some(Direction::Up),
            Self::Char('s' | 'j') => Some(Direction::Down),
            _ => None,
        }
    }

    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::SPACE => t!(language, "key-space"),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Escape => "Esc".to_owned(),
            Self::Enter => t!(language, "terminal-key-enter"),
            other => format!("{other:?}"),
        }
    }
}

impl Input {
    pub(crate) fn from_event(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::from_key(*key),
            Event::Mouse(mouse) => {
                let spot = (mouse.column.into(), mouse.row.into());
                let sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
                let is_control = mouse.modifiers.contains(KeyModifiers::CONTROL);
                Some(match mouse.kind {
                    // As on a Mac, whose mouse may have one button.
                    MouseEventKind::Down(MouseButton::Left) if is_control => {
                        Self::Press(spot, MouseButton::Right)
                    }
                    MouseEventKind::Down(button) => Self::Press(spot, button),
                    MouseEventKind::Up(button) => Self::Release(spot, button),
                    MouseEventKind::Drag(_) | MouseEventKind::Moved => Self::Hover(spot),
                    MouseEventKind::ScrollUp if !sideways => Self::Wheel(Direction::Up),
                    MouseEventKind::ScrollDown if !sideways => Self::Wheel(Direction::Down),
                    MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => {
                        Self::Wheel(Direction::Left)
                    }
                    MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                        Self::Wheel(Direction::Right)
                    }
                })
            }
            _ => None,
        }
    }

    fn from_key(key: KeyEvent) -> Option<Self> {
        let arrow =
            if key.modifiers.contains(KeyModifiers::SHIFT) { Key::Leap } else { Key::Arrow };
        // With Alt as well it is AltGr, which types a character.
        let is_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(Self::Key(match key.code {
            KeyCode::Char('c' | 'C') if is_control => return Some(Self::Interrupt),
            KeyCode::Char('h') if is_control => Key::Backspace,
            KeyCode::Char(letter) if !is_control => Key::Char(letter),
            KeyCode::Left => arrow(Direction::Left),
            KeyCode::Right => arrow(Direction::Right),
            KeyCode::Up => arrow(Direction::Up),
            KeyCode::Down => arrow(Direction::Down),
            KeyCode::Home => Key::Leap(Direction::Left),
            KeyCode::End => Key::Leap(Direction::Right),
            KeyCode::PageUp => Key::Leap(Direction::Up),
            KeyCode::PageDown => Key::Leap(Direction::Down),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Backspace => Key::Backspace,
            _ => return None,
        }))
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::MouseEvent;

    use super::*;

    #[test]
    fn a_control_click_is_a_right_click() {
        let kind = MouseEventKind::Down(MouseButton::Left);
        let event =
            Event::Mouse(MouseEvent { kind, column: 3, row: 4, modifiers: KeyModifiers::CONTROL });
        assert!(matches!(
            Input::from_event(&event),
            Some(Input::Press((3, 4), MouseButton::Right))
        ));
    }
}
