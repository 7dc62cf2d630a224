//! Mends the browser's input before `eframe` reads it.

use wasm_bindgen::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::dom::{self, listen, window};

pub(crate) fn install() {
    // A finger comes as a pointer and then as a touch. `eframe` would draw a frame in between, in
    // which a board takes it for a mouse.
    listen(&window(), "pointerdown", |event: PointerEvent| {
        let has_touches = || JsValue::from("ontouchstart").js_in(&window());
        if event.pointer_type() == "touch" || (event.pointer_type() == "pen" && has_touches()) {
            event.stop_propagation();
        }
    });
    // While one mouse button is down, another's press and release come as moves, which `eframe`
    // ignores. Minesweeper's chords need them.
    listen(&window(), "pointermove", |event: PointerEvent| {
        let bit = usize::try_from(event.button()).ok().and_then(|button| [1, 4, 2].get(button));
        if let Some(bit) = bit.filter(|_| event.pointer_type() == "mouse") {
            let name = if event.buttons() & bit == 0 { "pointerup" } else { "pointerdown" };
            let copy = PointerEvent::new_with_event_init_dict(name, event.unchecked_ref());
            dom::log_failure(copy.and_then(|copy| dom::element("game").dispatch_event(&copy)));
        }
    });
    // The game uses F3, with which a browser starts a search.
    listen(&window(), "keydown", |event: KeyboardEvent| {
        if event.key() == "F3" {
            event.prevent_default();
        }
    });
}
