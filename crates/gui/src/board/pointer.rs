//! Tells clicks, taps, holds, swipes, pans and pinches apart.

use egui::{Event, PointerButton, Pos2, TouchId, TouchPhase, Vec2};
use sanpan_grid::{Direction, Millis};

use super::camera::Camera;
use super::{Input, Layout};
use crate::look::motion::Motion;

/// A finger may wander this far and still tap.
const TOUCH_SLOP: f32 = 12.0;
const SWIPE: f32 = 24.0;

/// A finger, or the mouse with a button down.
#[derive(Clone, Copy)]
struct Contact {
    start: Pos2,
    latest: Pos2,
    since: Millis,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It may still be a click or a tap.
    Undecided,
    /// It has rested, and is a hold if it comes up here.
    Resting,
    /// It moves the camera.
    Panning,
    /// It has given its input, or began beside the board.
    Spent,
}

/// What the pointer's events act on.
pub(super) struct Scene<'a> {
    pub(super) layout: &'a Layout,
    pub(super) camera: &'a mut Camera,
    pub(super) inputs: &'a mut Vec<Input>,
    pub(super) has_cursor: bool,
    pub(super) now: Millis,
}

#[derive(Default)]
pub(super) struct Pointer {
    fingers: Vec<(TouchId, Contact)>,
    mouse: Option<Contact>,
    /// The mouse buttons that are down, each with the button that it counts as.
    buttons: Vec<(PointerButton, PointerButton)>,
    /// Platforms follow a touch event with mouse events of their own making.
    echo_expected: bool,
}

impl Pointer {
    /// Takes in one event. `may_start` says whether a press at a place belongs to the board.
    pub(super) fn read(
        &mut self,
        event: &Event,
        may_start: impl Fn(Pos2) -> bool,
        scene: &mut Scene<'_>,
    ) {
        let is_echo = self.echo_expected || !self.fingers.is_empty();
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                self.touch(id, phase, pos, may_start(pos), scene);
            }
            Event::PointerButton { .. } | Event::PointerMoved(_) if is_echo => {}
            Event::PointerButton { pos, button, pressed: true, modifiers } if may_start(pos) => {
                // As on a Mac, whose mouse may have one button.
                let is_control_click = button == PointerButton::Primary && modifiers.ctrl;
                let meant = if is_control_click { PointerButton::Secondary } else { button };
                self.buttons.push((button, meant));
                self.mouse = Some(Contact::new(pos, scene.now));
                scene.inputs.push(Input::Press(pos, meant));
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                let Some(&(_, meant)) = self.buttons.iter().find(|(held, _)| *held == button)
                else {
                    return;
                };
                self.drag_mouse(pos, scene);
                self.buttons.retain(|(held, _)| *held != button);
                self.mouse = None;
                scene.inputs.push(Input::Release(pos, meant));
            }
            Event::PointerMoved(pos) => self.drag_mouse(pos, scene),
            Event::WindowFocused(false) => self.cancel(scene.inputs),
            _ => {}
        }
    }

    /// Starts a frame whose events may or may not include a touch.
    pub(super) fn begin(&mut self, events: &[Event]) {
        self.echo_expected = events.iter().any(|event| matches!(event, Event::Touch { .. }));
    }

    /// Ends a frame: notices a finger that has rested for `hold`.
    pub(super) fn end(&mut self, motion: &Motion, hold: Millis, scene: &mut Scene<'_>) {
        if let [(_, finger)] = &mut self.fingers[..]
            && finger.state == State::Undecided
            && scene.has_cursor
            && !motion.before(finger.since + hold)
        {
            finger.state = State::Resting;
            scene.inputs.push(Input::Rest(finger.start));
        }
    }

    pub(super) fn cancel(&mut self, inputs: &mut Vec<Input>) {
        *self = Self::default();
        inputs.push(Input::Cancel);
    }

    fn drag_mouse(&mut self, to: Pos2, scene: &mut Scene<'_>) {
        // Holding the right button and moving on to a number is the start of a chord.
        let may_drag =
            matches!(self.buttons[..], [(_, meant)] if meant != PointerButton::Secondary);
        // On a board with nowhere to pan, a held button may go on to any cell.
        let has_use = !scene.has_cursor || scene.layout.is_zoomed();
        if let Some(mouse) = self.mouse.as_mut().filter(|_| may_drag && has_use) {
            mouse.drag(to, scene.layout.pitch.max(SWIPE), scene);
        }
    }

    fn touch(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        at: Pos2,
        may_start: bool,
        scene: &mut Scene<'_>,
    ) {
        let index = self.fingers.iter().position(|(known, _)| *known == id);
        match (phase, index) {
            (TouchPhase::Start, None) if self.fingers.is_empty() && may_start => {
                self.fingers.push((id, Contact::new(at, scene.now)));
                scene.inputs.push(Input::Touch(at));
            }
            // It is kept, since a second finger would make it half of a pinch.
            (TouchPhase::Start, None) if self.fingers.is_empty() => {
                self.fingers
                    .push((id, Contact { state: State::Spent, ..Contact::new(at, scene.now) }));
            }
            (TouchPhase::Start, None) => {
                self.fingers.push((id, Contact::new(at, scene.now)));
                self.fingers.iter_mut().for_each(|(_, finger)| finger.state = State::Panning);
                scene.inputs.push(Input::Cancel);
            }
            (TouchPhase::Move, Some(index)) if self.fingers.len() > 1 => {
                self.pinch(index, at, scene);
            }
            (TouchPhase::Move, Some(index)) => self.fingers[index].1.drag(at, TOUCH_SLOP, scene),
            (TouchPhase::End, Some(index)) => {
                let (_, mut finger) = self.fingers.remove(index);
                finger.drag(at, TOUCH_SLOP, scene);
                scene.inputs.push(match finger.state {
                    State::Undecided => Input::Tap(finger.start),
                    State::Resting => Input::Hold(finger.start),
                    State::Panning | State::Spent => Input::Cancel,
                });
            }
            (TouchPhase::Cancel, Some(_)) => self.cancel(scene.inputs),
            _ => {}
        }
    }

    fn pinch(&mut self, moved: usize, to: Pos2, scene: &mut Scene<'_>) {
        let still = self.fingers[usize::from(moved == 0)].1.latest;
        let from = std::mem::replace(&mut self.fingers[moved].1.latest, to);
        scene.camera.zoom(
            to.distance(still).max(1.0) / from.distance(still).max(1.0),
            from.lerp(still, 0.5),
            scene.layout,
        );
        scene.camera.pan((to - from) / 2.0);
    }
}

impl Contact {
    fn new(at: Pos2, now: Millis) -> Self {
        Self { start: at, latest: at, since: now, state: State::Undecided }
    }

    fn drag(&mut self, to: Pos2, slop: f32, scene: &mut Scene<'_>) {
        let way = to - self.start;
        match self.state {
            State::Undecided if !scene.has_cursor && way.length() > SWIPE => {
                self.state = State::Spent;
                scene.inputs.push(Input::Push(direction_of(way)));
            }
            State::Undecided | State::Resting if scene.has_cursor && way.length() > slop => {
                self.state = State::Panning;
                scene.inputs.push(Input::Cancel);
                scene.camera.pan(way);
            }
            State::Panning => scene.camera.pan(to - self.latest),
            State::Undecided | State::Resting | State::Spent => {}
        }
        self.latest = to;
    }
}

fn direction_of(way: Vec2) -> Direction {
    match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
