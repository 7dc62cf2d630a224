//! A browser's downloads and file chooser.

use egui::DroppedFileHandle;
use js_sys::futures::spawn_local;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Document, HtmlElement, HtmlInputElement, Url};

use super::reply::{File, MAX_MEGABYTES, Outcome, Reply};
use crate::surroundings::Surroundings;

const CHOOSER: &str = "file-chooser";

fn document() -> Result<Document, JsValue> {
    web_sys::window().and_then(|window| window.document()).ok_or("there is no page".into())
}

fn failed(name: String, error: &JsValue) -> Outcome {
    let cause = String::from(error.unchecked_ref::<js_sys::Object>().to_string());
    Outcome::Failed(name, std::io::Error::other(cause))
}

#[expect(clippy::needless_pass_by_value, reason = "a desktop hands the reply to a thread")]
pub(super) fn save(file: File, reply: Reply) {
    if Surroundings::detect() == Surroundings::ChatApp {
        return reply.send(Outcome::InChatApp);
    }
    reply.send(match download(&file) {
        Ok(()) => Outcome::Offered(file.name),
        Err(error) => failed(file.name, &error),
    });
}

fn download(file: &File) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&file.bytes[..])))?;
    let link: HtmlElement = document()?.create_element("a")?.unchecked_into();
    // The address lives as long as the page, since there is no telling when a download is over.
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", &file.name)?;
    link.click();
    Ok(())
}

pub(super) fn pick(reply: Reply) {
    let chooser = document().ok().and_then(|document| document.get_element_by_id(CHOOSER));
    let Some(chooser) = chooser.map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    // Emptying it lets the same file be chosen twice.
    chooser.set_value("");
    let chosen = Promise::new(&mut |resolve, _| chooser.set_onchange(Some(&resolve)));
    chooser.click();
    spawn_local(async move {
        if let Some(file) = chosen.await.ok().and_then(|_| chooser.files()?.get(0)) {
            reply.send(read(&file).await);
        }
    });
}

pub(super) fn read_dropped(dropped: DroppedFileHandle, reply: Reply) {
    spawn_local(async move {
        if let Some(file) = dropped.web_file() {
            reply.send(read(file).await);
        }
    });
}

async fn read(file: &web_sys::File) -> Outcome {
    let name = file.name();
    if file.size() > (MAX_MEGABYTES << 20) as f64 {
        return Outcome::TooLarge(name);
    }
    match file.array_buffer().await {
        Ok(buffer) => Outcome::Opened(File { name, bytes: Uint8Array::new(&buffer).to_vec() }),
        Err(error) => failed(name, &error),
    }
}
