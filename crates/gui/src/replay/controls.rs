//! The buttons and keys of a replay, which are the same for solo games and battles.

use egui::{Event, FocusDirection, Key, Ui};
use sanpan_grid::Millis;
use sanpan_play::replay::{EXTENSION, Playhead, ReplayFile};
use sanpan_play::{Language, stored_name, t};

use crate::board::Shortcut;
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::Header;
use crate::solo::chrome::{Corner, Regions};
use crate::widgets::{Button, Tone};

/// Something that the viewer asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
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
    Save,
    Back,
}

/// A button is labelled with the first of its keys.
const KEYS: [(Key, Control); 13] = [
    (Key::Space, Control::PlayOrPause),
    (Key::ArrowLeft, Control::Previous),
    (Key::ArrowRight, Control::Next),
    (Key::Home, Control::Start),
    (Key::End, Control::End),
    (Key::X, Control::Speed),
    (Key::B, Control::PreviousMoment),
    (Key::ArrowUp, Control::PreviousMoment),
    (Key::N, Control::NextMoment),
    (Key::ArrowDown, Control::NextMoment),
    (Key::P, Control::PlayOn),
    (Key::F, Control::Save),
    (Key::Escape, Control::Back),
];

impl Control {
    pub(super) fn key(self) -> Option<Shortcut> {
        KEYS.iter().find(|(_, control)| *control == self).map(|(key, _)| Shortcut(*key))
    }

    /// Does what it means for the playhead, if anything.
    pub(super) fn steer(self, playhead: &mut Playhead, now: Millis) {
        match self {
            Self::PlayOrPause => playhead.set_playing(!playhead.is_playing(), now),
            Self::Previous => playhead.seek_after(playhead.count().saturating_sub(1)),
            Self::Next => playhead.seek_after(playhead.count() + 1),
            Self::Start => playhead.seek_after(0),
            Self::End => playhead.seek_after(playhead.moves()),
            Self::Speed => playhead.change_speed(now),
            Self::Seek(share) => playhead.seek_share(share),
            Self::SeekBefore(count) => playhead.seek_before(count),
            Self::PreviousMoment | Self::NextMoment | Self::PlayOn | Self::Save | Self::Back => {}
        }
    }
}

/// Takes this frame's keys for the controls, so that they work wherever the focus is and do
/// nothing else. Tab and Enter still reach each button.
pub(super) fn take_keys(ui: &Ui) -> Vec<Control> {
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
        if !repeat || matches!(control, Control::Previous | Control::Next) {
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

/// The buttons that every replay has. Play is the obvious next step if it `leads`.
pub(super) fn buttons(
    playhead: &Playhead,
    leads: bool,
    language: Language,
) -> Vec<(Control, Button)> {
    let button = |label| Button::new(label, Tone::Raised);
    let play = if playhead.is_playing() {
        button(t!(language, "pause")).icon(emoji!("⏸"))
    } else {
        let tone = if leads { Tone::Primary } else { Tone::Raised };
        button(t!(language, "replay-play")).icon(emoji!("▶")).tone(tone)
    };
    let previous = button(t!(language, "replay-previous")).icon(emoji!("⏪"));
    let next = button(t!(language, "replay-next")).icon(emoji!("⏩"));
    let times = playhead.speed() as f64 / 100.0;
    vec![
        (Control::Previous, previous.enabled(playhead.count() > 0)),
        (Control::PlayOrPause, play),
        (Control::Next, next.enabled(playhead.count() < playhead.moves())),
        (Control::Speed, button(t!(language, "replay-speed", times = times))),
    ]
}

/// Shows buttons in the dock with their keys, and gives a control for each press.
pub(super) fn dock(
    ui: &mut Ui,
    regions: &Regions,
    buttons: Vec<(Control, Button)>,
    language: Language,
) -> Vec<Control> {
    let (controls, keyed): (Vec<_>, Vec<_>) =
        buttons.into_iter().map(|(control, button)| (control, (button, control.key()))).unzip();
    let presses = controls.into_iter().zip(regions.dock(ui, &keyed, language));
    presses.flat_map(|(control, presses)| std::iter::repeat_n(control, presses)).collect()
}

/// Shows a game's header, marked as a replay's and with Save in its corner.
pub(super) fn header(
    ui: &mut Ui,
    regions: &Regions,
    [title, details]: [&str; 2],
    figures: &Header,
    shell: &Shell,
) -> Option<Control> {
    let key = Control::Save.key().map(|key| key.name(shell.language)).unwrap_or_default();
    let save = Button::new(t!(shell, "replay-save", key = key), Tone::Raised).icon(emoji!("💾"));
    let details = format!("{} · {details}", t!(shell, "replay-title"));
    let pressed =
        regions.header_with(ui, [title, &details], figures, save.without_label(), false, shell);
    pressed.map(|corner| if corner == Corner::Back { Control::Back } else { Control::Save })
}

/// Whether moves pass so fast that their sounds would be a din.
pub(super) fn is_rushing(playhead: &Playhead) -> bool {
    playhead.is_playing() && playhead.speed() > 200
}

/// Lets the player keep a replay as a file. `date` tells it from others of its game.
pub(super) fn save(shell: &Shell, file: &ReplayFile, date: u64) {
    shell.files.save(format!("{}-{date}.{EXTENSION}", stored_name(&file.kind())), file.to_text());
}
