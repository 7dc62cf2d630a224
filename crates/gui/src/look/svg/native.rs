//! Turns SVG into pixels on a desktop.

use egui::{ColorImage, Context, Id};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub(super) fn is_ready(_text: &'static str, _ctx: &Context) -> bool {
    true
}

/// The drawing, centred in a square.
pub(super) fn draw(text: &'static str, pixels: u32) -> Option<ColorImage> {
    let tree = Tree::from_str(text, &Options::default(), &Resolvers::default()).ok()?;
    Some(ColorImage::from_rgba_premultiplied([pixels as usize; 2], &render_svg(&tree, pixels)?))
}

/// The pixels of a drawing that states `size` as its own.
pub(super) fn draw_once(
    _id: Id,
    text: impl FnOnce() -> String,
    size: [usize; 2],
    _ctx: &Context,
) -> Option<ColorImage> {
    let tree = Tree::from_str(&text(), &Options::default(), &Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(size[0] as u32, size[1] as u32)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Some(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
}

/// Premultiplied pixels of a drawing, centred in a square.
pub(crate) fn render_svg(tree: &Tree, pixels: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(pixels, pixels)?;
    let side = pixels as f32;
    let drawn = tree.size();
    let scale = side / drawn.width().max(drawn.height());
    let place = Transform::from_scale(scale, scale).post_translate(
        (side - drawn.width() * scale) / 2.0,
        (side - drawn.height() * scale) / 2.0,
    );
    resvg::render(tree, place, &mut pixmap.as_mut());
    Some(pixmap.take())
}
