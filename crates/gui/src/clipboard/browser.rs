//! A browser's clipboard. Where the browser refuses, the player copies or pastes by hand in the
//! page's sheet, which is a real text field and so has the system's own menu.

use std::sync::mpsc::{self, Receiver};

use egui::Context;
use js_sys::futures::spawn_local;
use js_sys::{Function, Promise, Reflect};
use sanpan_play::{Language, t};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

fn document() -> HtmlDocument {
    web_sys::window().and_then(|window| window.document()).unwrap_throw().unchecked_into()
}

/// An element of `index.html`.
fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

/// Shows the sheet with `text` selected.
fn open_sheet(text: &str, advice: &str, button: &str) {
    let field: HtmlTextAreaElement = element("sheet-text");
    element::<HtmlElement>("sheet-advice").set_inner_text(advice);
    element::<HtmlElement>("sheet-done").set_inner_text(button);
    element::<HtmlElement>("sheet").set_hidden(false);
    field.set_value(text);
    // This keeps a phone's keyboard away from a text that is only to be copied.
    field.set_read_only(!text.is_empty());
    _ = field.focus();
    _ = field.set_selection_range(0, u32::MAX >> 1);
}

fn close_sheet() {
    element::<HtmlElement>("sheet-done").click();
}

/// The old copy command works over plain HTTP too, and says at once whether it did.
#[expect(clippy::needless_pass_by_value, reason = "a desktop hands the text on")]
pub(super) fn copy(_: &Context, text: String, language: Language) -> bool {
    open_sheet(&text, &t!(language, "copy-by-hand"), &t!(language, "close"));
    let is_copied = document().exec_command("copy").unwrap_or(false);
    if is_copied {
        close_sheet();
    }
    is_copied
}

/// It fails over plain HTTP, in chat apps, and when the player says no.
async fn read_clipboard() -> Result<JsValue, JsValue> {
    let navigator = web_sys::window().ok_or(JsValue::NULL)?.navigator();
    let clipboard = Reflect::get(&navigator, &"clipboard".into())?;
    let read: Function = Reflect::get(&clipboard, &"readText".into())?.dyn_into()?;
    read.call0(&clipboard)?.dyn_into::<Promise>()?.await
}

async fn read_sheet(language: Language) -> String {
    open_sheet("", &t!(language, "paste-by-hand"), &t!(language, "battle-done"));
    let done: HtmlElement = element("sheet-done");
    _ = Promise::new(&mut |resolve, _| done.set_onclick(Some(&resolve))).await;
    element::<HtmlTextAreaElement>("sheet-text").value()
}

pub(super) struct Pasting(Receiver<String>);

impl Pasting {
    pub(super) fn start(ctx: &Context, language: Language) -> Self {
        let (reply, answer) = mpsc::channel();
        let ctx = ctx.clone();
        spawn_local(async move {
            _ = reply.send(match read_clipboard().await {
                Ok(text) => text.as_string().unwrap_or_default(),
                Err(_) => read_sheet(language).await,
            });
            ctx.request_repaint();
        });
        Self(answer)
    }

    pub(super) fn poll(&mut self, _: &Context) -> Option<String> {
        self.0.try_recv().ok()
    }
}
