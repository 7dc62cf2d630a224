//! What the viewer of a replay can ask for, and by which keys.

use egui::{Event, FocusDirection, Key, Ui};
use sanpan_play::replay::{EXTENSION, ReplayFile};
use sanpan_play::stored_name;

use crate::board::Shortcut;
use crate::shell::Shell;

/// Something that the viewer asks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ReplayCommand {
    PlayOrPause,
    Previous,
    Next,
    Start,
    End,
    Speed,
    /// Goes to a share of the timeline.
    Seek(f32),
    /// Goes to just before the move that follows this many.
    SeekBefore(usize),
    PreviousMoment,
    NextMoment,
    PlayOn,
    Lab,
    Save,
    Back,
}

/// A button is labelled with the first of its keys.
const KEYS: [(Key, ReplayCommand); 13] = [
    (Key::Space, ReplayCommand::PlayOrPause),
    (Key::ArrowLeft, ReplayCommand::Previous),
    (Key::ArrowRight, ReplayCommand::Next),
    (Key::Home, ReplayCommand::Start),
    (Key::End, ReplayCommand::End),
    (Key::X, ReplayCommand::Speed),
    (Key::B, ReplayCommand::PreviousMoment),
    (Key::ArrowUp, ReplayCommand::PreviousMoment),
    (Key::N, ReplayCommand::NextMoment),
    (Key::ArrowDown, ReplayCommand::NextMoment),
    (Key::P, ReplayCommand::PlayOn),
    (Key::F, ReplayCommand::Save),
    (Key::Escape, ReplayCommand::Back),
];

impl ReplayCommand {
    pub(crate) fn key(self) -> Option<Shortcut> {
        KEYS.iter().find(|(_, control)| *control == self).map(|(key, _)| Shortcut(*key))
    }
}

/// Takes this frame's keys for the controls, so that they work wherever the focus is and do
/// nothing else. Tab and Enter still reach each button.
pub(crate) fn take_keys(ui: &Ui) -> Vec<ReplayCommand> {
    let mut controls = Vec::new();
    let is_left_alone = |event: &Event| {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return true;
        };
        let shortcut = Shortcut::read(key, physical_key, modifiers);
        let Some(&(_, control)) = KEYS.iter().find(|(key, _)| shortcut == Some(Shortcut(*key)))
        else {
            return true;
        };
        if !repeat || matches!(control, ReplayCommand::Previous | ReplayCommand::Next) {
            controls.push(control);
        }
        false
    };
    ui.input_mut(|input| input.events.retain(is_left_alone));
    if !controls.is_empty() {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ui.ctx().request_repaint();
    }
    controls
}

/// Lets the player keep a replay as a file. `date` tells it from others of its game.
pub(super) fn save(shell: &Shell, file: &ReplayFile, date: u64) {
    shell.files.save(format!("{}-{date}.{EXTENSION}", stored_name(&file.kind())), file.to_text());
}
