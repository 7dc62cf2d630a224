//! Has the browser turn SVG into pixels, which spares the page a renderer of its own.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::{ColorImage, Context, Id};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

thread_local! {
    /// Each drawing that has been asked for, by the address of its text.
    static IMAGES: RefCell<HashMap<usize, Option<HtmlImageElement>>> = RefCell::default();
    /// The drawings that are needed once and are still being read, each with its size.
    static LOADING: RefCell<HashMap<Id, (HtmlImageElement, [usize; 2])>> = RefCell::default();
}

/// Whether the drawing can be drawn. A browser reads it in the background, once, and then `ctx`
/// gets another frame.
pub(super) fn is_ready(text: &'static str, ctx: &Context) -> bool {
    // Firefox puts no drawing on a canvas unless it states a size. Any square one will do.
    let start = || load(&text.replacen("<svg ", r#"<svg width="512" height="512" "#, 1), ctx);
    IMAGES.with_borrow_mut(|images| {
        images.entry(text.as_ptr().addr()).or_insert_with(start).as_ref().is_some_and(is_read)
    })
}

fn is_read(image: &HtmlImageElement) -> bool {
    image.complete() && image.natural_width() > 0
}

fn load(text: &str, ctx: &Context) -> Option<HtmlImageElement> {
    let (image, ctx) = (HtmlImageElement::new().ok()?, ctx.clone());
    image.set_onload(Some(Closure::once_into_js(move || ctx.request_repaint()).unchecked_ref()));
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(text)));
    Some(image)
}

/// The drawing, centred in a square.
pub(super) fn draw(text: &'static str, pixels: u32) -> Option<ColorImage> {
    let image = IMAGES.with_borrow(|images| images.get(&text.as_ptr().addr())?.clone())?;
    pixels_of(&image, [pixels as usize; 2])
}

/// The pixels of a drawing that states `size` as its own. Until the browser has read it there are
/// none, and then `ctx` gets another frame in which to ask again.
pub(super) fn draw_once(
    id: Id,
    text: impl FnOnce() -> String,
    size: [usize; 2],
    ctx: &Context,
) -> Option<ColorImage> {
    let started = LOADING.with_borrow_mut(|images| images.remove(&id)).filter(|it| it.1 == size);
    let image = started.map(|(image, _)| image).or_else(|| load(&text(), ctx))?;
    if is_read(&image) {
        return pixels_of(&image, size);
    }
    LOADING.with_borrow_mut(|images| images.insert(id, (image, size)));
    None
}

fn pixels_of(image: &HtmlImageElement, size: [usize; 2]) -> Option<ColorImage> {
    let canvas = web_sys::window()?.document()?.create_element("canvas").ok()?;
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    canvas.set_width(size[0] as u32);
    canvas.set_height(size[1] as u32);
    // Without this, reading the pixels back would wait for the graphics card.
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    let context = canvas.get_context_with_context_options("2d", &options).ok()??;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    let [width, height] = size.map(|side| side as f64);
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
        .ok()?;
    let rgba = context.get_image_data(0.0, 0.0, width, height).ok()?.data();
    // Safari limits the memory of all canvases, and counts those that await the garbage collector.
    canvas.set_width(0);
    Some(ColorImage::from_rgba_unmultiplied(size, &rgba))
}
