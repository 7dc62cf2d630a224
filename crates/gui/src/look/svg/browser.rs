//! Has the browser turn SVG into pixels, which spares the page a renderer of its own.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::{ColorImage, Context};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

thread_local! {
    /// Each drawing that has been asked for, by the address of its text.
    static IMAGES: RefCell<HashMap<usize, Option<HtmlImageElement>>> = RefCell::default();
}

/// Whether the drawing can be drawn. A browser reads it in the background, once, and then `ctx`
/// gets another frame.
pub(super) fn is_ready(text: &'static str, ctx: &Context) -> bool {
    IMAGES.with_borrow_mut(|images| {
        let image = images.entry(text.as_ptr().addr()).or_insert_with(|| load(text, ctx.clone()));
        image.as_ref().is_some_and(|image| image.complete() && image.natural_width() > 0)
    })
}

fn load(text: &str, ctx: Context) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_onload(Some(Closure::once_into_js(move || ctx.request_repaint()).unchecked_ref()));
    // Firefox puts no drawing on a canvas unless it states a size. Any square one will do.
    let sized = text.replacen("<svg ", r#"<svg width="512" height="512" "#, 1);
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&sized)));
    Some(image)
}

/// The drawing, centred in a square.
pub(super) fn draw(text: &'static str, pixels: u32) -> Option<ColorImage> {
    let image = IMAGES.with_borrow(|images| images.get(&text.as_ptr().addr())?.clone())?;
    let canvas = web_sys::window()?.document()?.create_element("canvas").ok()?;
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    // Without this, reading the pixels back would wait for the graphics card.
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    let pad = canvas.get_context_with_context_options("2d", &options).ok()??;
    let pad: CanvasRenderingContext2d = pad.unchecked_into();
    let side = f64::from(pixels);
    pad.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, side, side).ok()?;
    let rgba = pad.get_image_data(0.0, 0.0, side, side).ok()?.data();
    // Safari limits the memory of all canvases, and counts those that await the garbage collector.
    canvas.set_width(0);
    Some(ColorImage::from_rgba_unmultiplied([pixels as usize; 2], &rgba))
}
