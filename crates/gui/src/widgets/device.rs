//! What the player is playing with: keys, a mouse or a finger.

use egui::os::OperatingSystem;
use egui::{Context, Event, Id, TouchPhase};

const USES_KEYS: &str = "uses keys";
const TOUCHES: &str = "touches";

/// Keeps what the latest event that `read` knows has to say.
fn track(ctx: &Context, name: &str, read: impl Fn(&Event) -> Option<bool>) {
    if let Some(latest) = ctx.input(|input| input.events.iter().rev().find_map(read)) {
        ctx.data_mut(|data| data.insert_temp(Id::unique(name), latest));
    }
}

/// Notes whether the player last used keys or a pointer. Call it as a frame begins.
pub(crate) fn track_input_device(ctx: &Context) {
    track(ctx, USES_KEYS, |event| match event {
        Event::Key { pressed: true, .. } => Some(true),
        Event::PointerButton { .. } => Some(false),
        _ => None,
    });
}

/// Notes whether the player last used keys or a finger. Call it as a frame ends, so that no button
/// changes its width under the finger.
pub(crate) fn track_touch(ctx: &Context) {
    // A phone's own keyboard sends keys too, but only while a field is being typed in.
    let is_typing = ctx.text_edit_focused();
    let before = shows_keys(ctx);
    track(ctx, TOUCHES, |event| match event {
        Event::Touch { phase: TouchPhase::End, .. } => Some(true),
        Event::Key { pressed: true, .. } if !is_typing => Some(false),
        _ => None,
    });
    if shows_keys(ctx) != before {
        ctx.request_repaint();
    }
}

pub(super) fn uses_keys(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique(USES_KEYS))) == Some(true)
}

/// Whether buttons show their keys, which they do not on a touch screen.
pub(crate) fn shows_keys(ctx: &Context) -> bool {
    let is_phone = matches!(ctx.os(), OperatingSystem::Android | OperatingSystem::IOS);
    !ctx.data(|data| data.get_temp(Id::unique(TOUCHES))).unwrap_or(is_phone)
}
