//! Touches as a browser reports them: each comes with mouse events that imitate it.

use egui::{Event, PointerButton, Pos2, TouchPhase};

use crate::driver::{Driver, button_event, touch_event};

impl Driver {
    pub(crate) fn finger_down(&mut self, finger: u64, at: Pos2) {
        let press = button_event(at, PointerButton::Primary, true);
        self.frame([press, touch_event(finger, TouchPhase::Start, at)]);
    }

    pub(crate) fn finger_to(&mut self, finger: u64, at: Pos2) {
        self.frame([Event::PointerMoved(at), touch_event(finger, TouchPhase::Move, at)]);
    }

    pub(crate) fn finger_up(&mut self, finger: u64, at: Pos2) {
        let release = button_event(at, PointerButton::Primary, false);
        self.send([release, Event::PointerGone, touch_event(finger, TouchPhase::End, at)]);
    }

    pub(crate) fn tap(&mut self, at: Pos2) {
        self.finger_down(1, at);
        self.frame([]);
        self.finger_up(1, at);
    }

    /// Two taps 0.15 s apart, which like a real finger's do not land on quite the same spot.
    pub(crate) fn double_tap(&mut self, at: Pos2) {
        self.tap(at);
        self.skip(0.1);
        self.tap(at + egui::vec2(7.0, 5.0));
        self.wait(0.5);
    }
}
