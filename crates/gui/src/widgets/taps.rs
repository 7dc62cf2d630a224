//! Keeps the second tap of a double tap from acting on what the first one brought up.
//!
//! At each press this notes the controls around the pointer. A press that follows a tap closely, in
//! time and place, is dropped if another control lies there now. So a double tap on Resume opens no
//! cell, while quick taps on one board or one button all count. It runs before egui reads the input,
//! and so holds for every control on every screen.

use std::collections::BTreeSet;

use egui::{
    Context, Event, Plugin, PointerButton, Pos2, RawInput, Rect, TouchId, TouchPhase, WidgetRect,
};

/// The most seconds from one tap's end to the next one's start in a double tap.
const INTERVAL: f64 = 0.35;
/// How far apart the two may land.
const FINGER_REACH: f32 = 40.0;
const MOUSE_REACH: f32 = 8.0;
/// A press that ends further than this from its start was a drag.
const DRAG: f32 = 12.0;

#[derive(Default)]
pub(crate) struct Taps {
    latest: Option<Press>,
    fingers: BTreeSet<TouchId>,
}

struct Press {
    at: Pos2,
    /// The controls that were near, from the back to the front.
    controls: Vec<WidgetRect>,
    /// When and where it ended.
    end: Option<(f64, Pos2)>,
    is_dropped: bool,
    is_pinch: bool,
    /// The place and words of the button that it pressed.
    button: Option<(Rect, String)>,
    /// The same for the tap before, if this is the second of a double tap.
    first_button: Option<(Rect, String)>,
}

impl Taps {
    /// Whether the click that egui reports on a button was meant. It was not if it is part of a
    /// pinch, or if the first of two taps has just changed the button's `words`.
    pub(super) fn is_meant(ctx: &Context, rect: Rect, words: &str) -> bool {
        let judge = |taps: &mut Self| {
            let press = taps.latest.as_mut()?;
            let first = press.first_button.as_ref().filter(|(place, _)| place.contains(press.at));
            let has_changed = first.is_some_and(|(_, said)| said != words);
            press.button = Some((rect, words.to_owned()));
            Some(!has_changed && !press.is_pinch)
        };
        ctx.with_plugin(judge).flatten().unwrap_or(true)
    }

    /// Takes in a press, unless it is under way: a finger comes both as a touch and as a mouse.
    fn press(&mut self, ctx: &Context, at: Pos2, now: f64, reach: f32) {
        if let Some(press) = self.latest.as_mut().filter(|press| press.end.is_none()) {
            press.is_pinch |= self.fingers.len() > 1;
            return;
        }
        let controls = controls_near(ctx, at);
        let first = self.latest.take().filter(|first| {
            let is_tap =
                |(when, end): (f64, Pos2)| now - when < INTERVAL && end.distance(first.at) < DRAG;
            first.end.is_some_and(is_tap) && first.at.distance(at) < reach
        });
        let is_dropped = first.as_ref().is_some_and(|first| {
            match [&first.controls, &controls].map(|controls| topmost(controls, at)) {
                // A button's id counts the widgets before it, so its place is the surer sign.
                [Some(old), Some(new)] => {
                    old.id != new.id && (old.parent_id, old.rect) != (new.parent_id, new.rect)
                }
                [_, new] => new.is_some(),
            }
        });
        let first_button = first.and_then(|first| first.button);
        let is_pinch = self.fingers.len() > 1;
        self.latest = Some(Press {
            at,
            controls,
            end: None,
            is_dropped,
            is_pinch,
            button: None,
            first_button,
        });
    }
}

impl Plugin for Taps {
    fn debug_name(&self) -> &'static str {
        "taps"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time() + f64::from(input.predicted_dt));
        let is_touch = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        input.events.retain(|event| {
            let (at, is_down) = match *event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    (pos, pressed)
                }
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                    self.fingers.insert(id);
                    (pos, true)
                }
                Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, pos, .. } => {
                    self.fingers.remove(&id);
                    (pos, false)
                }
                _ => return true,
            };
            if is_down {
                self.press(ctx, at, now, if is_touch { FINGER_REACH } else { MOUSE_REACH });
            } else if let Some(press) = &mut self.latest {
                press.end.get_or_insert((now, at));
            }
            // An end is always let through, so that nothing is left thinking that it is held.
            !(is_down && self.latest.as_ref().is_some_and(|press| press.is_dropped))
        });
    }
}

/// The controls of the last frame that a tap near `at` could hit, from the back to the front.
fn controls_near(ctx: &Context, at: Pos2) -> Vec<WidgetRect> {
    let is_near = |widget: &&WidgetRect| {
        let is_control = widget.sense.senses_click() || widget.sense.senses_drag();
        is_control && widget.enabled && widget.interact_rect.distance_to_pos(at) < FINGER_REACH
    };
    let mut near: Vec<WidgetRect> = ctx.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        all.filter(is_near).copied().collect()
    });
    near.sort_by_key(|widget| widget.layer_id.order);
    near
}

/// The control at `at`, or else one that it just misses, which egui would give the tap to.
fn topmost(controls: &[WidgetRect], at: Pos2) -> Option<&WidgetRect> {
    let within = |reach: f32| {
        controls.iter().rfind(|widget| widget.interact_rect.distance_to_pos(at) <= reach)
    };
    within(0.0).or_else(|| within(5.0))
}
