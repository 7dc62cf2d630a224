//! Pictures, drawn to the exact pixel size at which they are shown so that they stay sharp.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureId, TextureOptions, pos2,
};

use super::svg;

/// Resizing a window makes a texture for each size on the way, so idle ones go past this count.
const MAX_TEXTURES: usize = 400;
const MAX_PIXELS: u32 = 512;

#[derive(Clone)]
pub(crate) enum Picture {
    /// SVG text that is part of the program.
    Svg(&'static str),
    /// A square of premultiplied pixels that the player supplied, with a hash of them.
    #[cfg(not(target_arch = "wasm32"))]
    Loaded(u64, std::sync::Arc<image::RgbaImage>),
}

/// A picture from the player's folder, named after its file.
pub(crate) struct NamedPicture {
    pub(crate) name: String,
    pub(crate) picture: Picture,
}

#[derive(Clone, Default)]
struct Cache {
    /// By picture and side in pixels, with the frame of the last use.
    textures: HashMap<(u64, u32), (TextureHandle, u64)>,
}

impl Picture {
    /// The part of a texture that is all of it.
    pub(crate) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

    /// Draws the picture into a square, multiplied by `tint`.
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect, tint: Color32) {
        use egui::emath::GuiRounding;
        let scale = painter.pixels_per_point();
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(scale),
            rect.size().round_to_pixels(scale),
        );
        painter.image(self.texture(painter.ctx(), rect.width()), rect, Self::WHOLE, tint);
    }

    /// A texture for showing the picture `side` points wide. Animations stretch the one at rest.
    pub(crate) fn texture(&self, ctx: &Context, side: f32) -> TextureId {
        let pixels = ((side * ctx.pixels_per_point()).round() as u32).clamp(1, MAX_PIXELS);
        // Until it can be drawn it has no pixels, which makes a blank.
        let is_ready = !matches!(self, Self::Svg(text) if !svg::is_ready(text, ctx));
        let pixels = if is_ready { pixels } else { 0 };
        let key = (self.id(), pixels);
        let frame = ctx.cumulative_frame_nr();
        let cached = with_cache(ctx, |cache| {
            let (texture, used) = cache.textures.get_mut(&key)?;
            *used = frame;
            Some(texture.id())
        });
        cached.unwrap_or_else(|| {
            let texture = ctx.load_texture("picture", self.image(pixels), TextureOptions::LINEAR);
            let id = texture.id();
            with_cache(ctx, |cache| {
                if cache.textures.len() >= MAX_TEXTURES {
                    cache.textures.retain(|_, (_, used)| *used + 1 >= frame);
                }
                cache.textures.insert(key, (texture, frame));
            });
            id
        })
    }

    /// The picture's pixels, centred in a square.
    pub(crate) fn image(&self, pixels: u32) -> ColorImage {
        let image = match self {
            _ if pixels == 0 => None,
            Self::Svg(text) => svg::draw(text, pixels),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Loaded(_, square) => {
                let filter = image::imageops::Triangle;
                let rgba = image::imageops::resize(&**square, pixels, pixels, filter).into_raw();
                Some(ColorImage::from_rgba_premultiplied([pixels as usize; 2], &rgba))
            }
        };
        image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT))
    }

    fn id(&self) -> u64 {
        match self {
            Self::Svg(text) => text.as_ptr() as u64,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Loaded(hash, _) => *hash,
        }
    }
}

fn with_cache<R>(ctx: &Context, work: impl FnOnce(&mut Cache) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}
