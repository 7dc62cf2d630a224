//! Turns the controls that the client describes into buttons and keys.

use sanpan_client::commands::{Control, Icon, Key};
use sanpan_play::Language;

use crate::board::Shortcut;
use crate::look::Picture;
use crate::look::icons::{self, emoji};
use crate::widgets::{Button, Tone};

/// A control's button, which does not show its key.
pub(crate) fn button<C>(control: &Control<C>, tone: Tone) -> Button {
    let mut button = Button::new(&control.label, tone).enabled(control.is_enabled);
    if let Some(picture) = control.icon.and_then(picture) {
        button = button.icon(picture);
    }
    if let Some(count) = control.count {
        button = button.count(count);
    }
    if let Some(is_on) = control.is_on {
        button = button.selected(is_on);
    }
    button
}

pub(crate) fn shortcut<C>(control: &Control<C>) -> Option<Shortcut> {
    let name = match control.key? {
        Key::Char(letter) => letter.to_string(),
        Key::Function(number) => format!("F{number}"),
        Key::Enter => "Enter".to_owned(),
        Key::Escape => "Escape".to_owned(),
    };
    egui::Key::from_name(&name).map(Shortcut)
}

/// What a button shows for a control's key.
pub(crate) fn key_name<C>(control: &Control<C>, language: Language) -> Option<String> {
    shortcut(control).map(|key| key.name(language))
}

fn picture(icon: Icon) -> Option<Picture> {
    Some(match icon {
        Icon::Bomb => emoji!("💣"),
        Icon::Flag => icons::FLAG,
        Icon::Hint => emoji!("💡"),
        Icon::LastGame => emoji!("⏮"),
        Icon::MoreTime => emoji!("⏳"),
        Icon::NewGame => emoji!("🔄"),
        Icon::Odds => emoji!("📊"),
        Icon::Play => emoji!("▶"),
        Icon::Redo => emoji!("↪"),
        Icon::Shuffle => emoji!("🔀"),
        Icon::Speed => emoji!("⏩"),
        Icon::Stop => emoji!("⏹"),
        Icon::Undo => emoji!("↩"),
        _ => return None,
    })
}
