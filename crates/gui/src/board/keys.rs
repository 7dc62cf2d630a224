//! Keys by their place on the keyboard, so that they work on any layout and under an input method.

use egui::{Key, Modifiers};
use sanpan_grid::Direction;
use sanpan_play::{Language, t};

/// A key that presses a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut(pub(crate) Key);

impl Shortcut {
    pub(crate) const UNDO: Self = Self(Key::U);
    pub(crate) const REDO: Self = Self(Key::Y);

    pub(crate) fn read(key: Key, physical: Option<Key>, modifiers: Modifiers) -> Option<Self> {
        match key {
            // These are known by their letters, wherever a layout puts them.
            Key::Z if modifiers.command => {
                Some(if modifiers.shift { Self::REDO } else { Self::UNDO })
            }
            Key::Y if modifiers.command => Some(Self::REDO),
            _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
            // On a number pad the arrows share their keys with digits.
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Escape => {
                Some(Self(key))
            }
            // The zoom keys go by their signs, unless those lie on a digit that an item needs.
            Key::Plus | Key::Minus
                if !physical.is_some_and(|it| (Key::Num1..=Key::Num6).contains(&it)) =>
            {
                Some(Self(key))
            }
            _ => Some(Self(physical.unwrap_or(key))),
        }
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self.0 {
            Key::ArrowLeft | Key::A | Key::H => Some(Direction::Left),
            Key::ArrowRight | Key::D | Key::L => Some(Direction::Right),
            Key::ArrowUp | Key::W | Key::K => Some(Direction::Up),
            Key::ArrowDown | Key::S | Key::J => Some(Direction::Down),
            _ => None,
        }
    }

    /// What a button shows for it.
    pub(crate) fn name(self, language: Language) -> String {
        match self.0 {
            Key::Space => t!(language, "key-space"),
            Key::ArrowLeft => t!(language, "key-left"),
            Key::ArrowRight => t!(language, "key-right"),
            Key::Escape => "Esc".to_owned(),
            key => key.name().to_owned(),
        }
    }
}
