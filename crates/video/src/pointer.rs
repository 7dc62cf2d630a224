//! The pointer's events, in one form for all formats.

use sanpan_grid::Millis;
use sanpan_mines::Button;

use crate::{MAX_EVENTS, VideoError};

/// A clock may be set back a little during a game. A longer step back is damage.
const LONGEST_STEP_BACK: Millis = Millis(1000);

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It only moved.
    Move,
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
}

impl Action {
    /// The action that RMV and EVF both give this number.
    pub(crate) fn numbered(code: u8) -> Result<Self, VideoError> {
        Ok(match code {
            1 => Self::Move,
            2 => Self::Press(Button::Left),
            3 => Self::Release(Button::Left),
            4 => Self::Press(Button::Right),
            5 => Self::Release(Button::Right),
            6 => Self::Press(Button::Middle),
            7 => Self::Release(Button::Middle),
            _ => return Err(VideoError::BadEvents),
        })
    }
}

/// What the mouse did, when and where. The place may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointerEvent {
    /// The time since the video began.
    pub at: Millis,
    /// The pixels from the board's left edge.
    pub x: i32,
    /// The pixels from the board's top edge.
    pub y: i32,
    /// What happened there.
    pub action: Action,
}

/// The events read so far. A reader sets the time and the place, and then adds what happened.
#[derive(Default)]
pub(crate) struct Track {
    pub(crate) at: Millis,
    pub(crate) x: i32,
    pub(crate) y: i32,
    is_down: [bool; 3],
    events: Vec<PointerEvent>,
}

impl Track {
    /// Moves the place by so many pixels.
    pub(crate) fn shift(&mut self, right: i16, down: i16) {
        self.x = self.x.saturating_add(right.into());
        self.y = self.y.saturating_add(down.into());
    }

    pub(crate) fn add(&mut self, action: Action) -> Result<(), VideoError> {
        let latest = self.events.last().map_or(Millis::ZERO, |event| event.at);
        if latest - self.at > LONGEST_STEP_BACK {
            return Err(VideoError::BadEvents);
        }
        if self.events.len() == MAX_EVENTS {
            return Err(VideoError::TooLarge);
        }
        if let Action::Press(button) | Action::Release(button) = action {
            self.is_down[button as usize] = action == Action::Press(button);
        }
        self.events.push(PointerEvent { at: self.at.max(latest), x: self.x, y: self.y, action });
        Ok(())
    }

    pub(crate) fn is_down(&self, button: Button) -> bool {
        self.is_down[button as usize]
    }

    /// Presses `button` if it is up, and releases it if it is down.
    pub(crate) fn toggle(&mut self, button: Button) -> Result<(), VideoError> {
        self.add(if self.is_down(button) { Action::Release(button) } else { Action::Press(button) })
    }

    /// Adds the right click that a flag stands for, where a format lists only the flag.
    pub(crate) fn flag(&mut self) -> Result<(), VideoError> {
        self.add(Action::Press(Button::Right))?;
        self.add(Action::Release(Button::Right))
    }

    pub(crate) fn into_events(self) -> Vec<PointerEvent> {
        self.events
    }
}
