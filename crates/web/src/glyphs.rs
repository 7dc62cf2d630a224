//! Lets the browser draw the characters that the game has no font for.
//!
//! `eframe` does that too, but never in bold, and often in the Japanese forms of Chinese characters.

use egui::{
    Color32, ColorImage, Context, FontFamily, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest,
    MAX_GLYPH_SIZE, RasterizedGlyph, has_emoji_presentation, vec2,
};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom;

const FONTS: &str = r#""PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif"#;
/// Pixels around the ink, for its soft edge.
const MARGIN: f64 = 1.0;

thread_local! {
    static CANVAS: Option<CanvasRenderingContext2d> = new_canvas();
}

pub(crate) fn install(ctx: &Context) {
    ctx.set_glyph_rasterizers(vec![GlyphRasterizer::new("sanpan", |request| {
        CANVAS.with(|canvas| draw(canvas.as_ref()?, request))
    })]);
}

fn new_canvas() -> Option<CanvasRenderingContext2d> {
    let canvas = dom::create::<HtmlCanvasElement>("canvas");
    let options = Object::new();
    canvas.set_lang("zh-CN");
    canvas.set_width(MAX_GLYPH_SIZE as u32);
    canvas.set_height(MAX_GLYPH_SIZE as u32);
    Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

fn draw(
    canvas: &CanvasRenderingContext2d,
    request: &GlyphRasterizerRequest<'_>,
) -> Option<RasterizedGlyph> {
    // The bold family is the only one that the game names.
    let weight = if matches!(request.family, FontFamily::Name(_)) { "bold" } else { "normal" };
    canvas.set_font(&format!("{weight} {}px {FONTS}", request.font_size_px));
    canvas.set_fill_style_str("white");
    let ink = canvas.measure_text(request.cluster).ok()?;
    let pen_x = (ink.actual_bounding_box_left() + MARGIN).ceil();
    let pen_y = (ink.actual_bounding_box_ascent() + MARGIN).ceil();
    let shift = f64::from(request.subpixel_offset_px);
    let width = (pen_x + shift + ink.actual_bounding_box_right() + MARGIN).ceil();
    let height = (pen_y + ink.actual_bounding_box_descent() + MARGIN).ceil();
    if width.max(height) > MAX_GLYPH_SIZE as f64 {
        return None;
    }
    canvas.clear_rect(0.0, 0.0, width, height);
    canvas.fill_text(request.cluster, pen_x + shift, pen_y).ok()?;
    let rgba = canvas.get_image_data(0.0, 0.0, width, height).ok()?.data();

    let size = [width as usize, height as usize];
    let is_color = has_emoji_presentation(request.cluster);
    let image = if is_color {
        ColorImage::from_rgba_unmultiplied(size, &rgba)
    } else {
        let coverage = rgba.chunks(4).map(|pixel| Color32::from_white_alpha(pixel[3]));
        ColorImage::new(size, coverage.collect())
    };
    let bitmap = GlyphBitmap { image, offset_px: -vec2(pen_x as f32, pen_y as f32), is_color };
    Some(RasterizedGlyph { bitmap, advance_px: ink.width() as f32 })
}
