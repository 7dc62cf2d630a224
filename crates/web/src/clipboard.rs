//! Copying from a text field by its keys, which `eframe` refuses over plain HTTP.

use egui::OutputCommand;
use wasm_bindgen::prelude::*;
use web_sys::ClipboardEvent;

use crate::dom::{self, window};

/// Hands copied text to the browser's copy event, inside which `eframe` runs this frame.
pub(crate) fn answer_copy_event(commands: &mut Vec<OutputCommand>) {
    commands.retain(|command| {
        let OutputCommand::CopyText(text) = command else { return true };
        let data = window().event().dyn_ref().and_then(ClipboardEvent::clipboard_data);
        data.map(|data| dom::log_failure(data.set_data("text/plain", text))).is_none()
    });
}
