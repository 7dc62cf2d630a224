//! Copying, which `eframe` refuses over plain HTTP.

use egui::OutputCommand;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlDocument, HtmlElement, HtmlTextAreaElement};

use crate::dom::{self, document, window};

/// Carries out a frame's copying where the browser withholds its clipboard interface.
pub(crate) fn copy_if_insecure(commands: &mut Vec<OutputCommand>) {
    commands.retain(|command| match command {
        OutputCommand::CopyText(text) if !window().is_secure_context() => {
            dom::log_failure(copy(text));
            false
        }
        _ => true,
    });
}

fn copy(text: &str) -> Result<(), JsValue> {
    // The frame may be running inside the browser's own copy command.
    if let Some(data) = window().event().dyn_ref().and_then(ClipboardEvent::clipboard_data) {
        return data.set_data("text/plain", text);
    }
    let area = dom::create::<HtmlTextAreaElement>("textarea");
    let focused = document().active_element();
    area.set_value(text);
    area.set_class_name("unseen");
    // This keeps a phone's keyboard away.
    area.set_read_only(true);
    dom::element("game").after_with_node_1(&area)?;
    area.select();
    area.set_selection_range(0, u32::MAX >> 1)?;
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    area.remove();
    focused.map(|element| element.unchecked_into::<HtmlElement>().focus()).transpose()?;
    if !copied? {
        window().prompt_with_message_and_default("复制 Copy", text)?;
    }
    Ok(())
}
