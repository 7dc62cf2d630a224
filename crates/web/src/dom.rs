//! Short ways to the page's objects.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, HtmlElement, Window};

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(crate) fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

/// An element of `index.html`.
pub(crate) fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

pub(crate) fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect_throw(tag).unchecked_into()
}

/// Listens for as long as `target` lives. It captures, so it hears an event before `eframe` does.
pub(crate) fn listen<E: JsCast>(target: &EventTarget, name: &str, listener: impl Fn(E) + 'static) {
    let listener = move |event: Event| listener(event.unchecked_into());
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    log_failure(target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        Closure::<dyn Fn(Event)>::new(listener).into_js_value().unchecked_ref(),
        &options,
    ));
}

/// For failures that a player can do nothing about.
pub(crate) fn log_failure<T>(result: Result<T, impl Into<JsValue>>) {
    if let Err(error) = result {
        web_sys::console::error_1(&error.into());
    }
}
