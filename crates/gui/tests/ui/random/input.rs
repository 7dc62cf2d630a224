//! Random keys, clicks and touches, mostly on the controls that are there.

use egui::accesskit::Role;
use egui::{Event, Key, PointerButton, Pos2, TouchPhase, vec2};
use sanpan_grid::Rng;

use crate::driver::{Driver, button_event, click_events, key_events, touch_event};

const KEYS: &str = "A S D W A S D W Left Right Up Down Enter Enter Space Space Escape Tab F F2 F3 \
    1 2 3 4 0 U Y R O M V N B P X T E Home End Plus Minus";

pub(super) struct Hands<'a> {
    pub(super) driver: &'a mut Driver,
    pub(super) rng: &'a mut Rng,
}

impl Hands<'_> {
    fn anywhere(&mut self) -> Pos2 {
        let size = self.driver.harness().ctx.viewport_rect().size();
        [size.x, size.y].map(|side| self.rng.below(side as usize) as f32).into()
    }

    fn on_a(&mut self, role: Role) -> Pos2 {
        let controls = self.driver.controls(role);
        self.rng.pick(&controls).map(|(_, place)| place.center()).unwrap_or_else(|| self.anywhere())
    }

    /// A cell if the screen has any, and otherwise a button.
    fn on_the_board(&mut self) -> Pos2 {
        self.on_a(if self.driver.cells().is_empty() { Role::Button } else { Role::GridCell })
    }

    /// One frame of input from a mouse or a keyboard.
    pub(super) fn use_desk(&mut self) {
        let buttons = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];
        let button = buttons[self.rng.below(6).saturating_sub(3)];
        let events: Vec<Event> = match self.rng.below(40) {
            0..8 => click_events(self.on_a(Role::Button), PointerButton::Primary).into(),
            8..11 => click_events(self.anywhere(), button).into(),
            11..22 => (0..=self.rng.below(8))
                .flat_map(|_| click_events(self.on_a(Role::GridCell), button))
                .collect(),
            22..24 => vec![button_event(self.anywhere(), button, self.rng.chance(1, 2))],
            24 => vec![Event::Text((*self.rng.pick(&["7", "小明", "kq70m1"]).unwrap()).to_owned())],
            _ => {
                let keys: Vec<_> =
                    KEYS.split_whitespace().map(|name| Key::from_name(name).unwrap()).collect();
                (0..=self.rng.below(4))
                    .flat_map(|_| key_events(*self.rng.pick(&keys).unwrap()))
                    .collect()
            }
        };
        self.driver.frame(events);
    }

    /// One gesture, or a stray part of one.
    pub(super) fn use_fingers(&mut self) {
        let button = self.on_a(Role::Button);
        let cell = self.on_the_board();
        let far = cell + vec2(self.rng.below(241) as f32, self.rng.below(241) as f32)
            - vec2(120.0, 120.0);
        match self.rng.below(14) {
            0..3 => self.driver.tap(button),
            3..5 => self.driver.double_tap(button),
            5..8 => self.driver.tap(cell),
            8 => {
                self.driver.finger_down(1, cell);
                self.driver.wait(0.7);
                self.driver.finger_up(1, cell);
            }
            9..12 => {
                self.driver.finger_down(1, cell);
                self.driver.finger_to(1, far);
                self.driver.finger_up(1, far);
            }
            12 => {
                self.driver.finger_down(1, cell);
                self.driver.finger_down(2, button);
                self.driver.finger_to(2, far);
                self.driver.finger_up(1, cell);
                self.driver.finger_up(2, far);
            }
            _ => {
                let phases =
                    [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel];
                let stray = touch_event(self.rng.below(2) as u64, phases[self.rng.below(4)], far);
                self.driver.frame([stray]);
            }
        }
    }
}
