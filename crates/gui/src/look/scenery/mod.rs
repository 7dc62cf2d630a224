//! The landscapes behind the screens. Each is drawn once for a window's size and kept as a texture,
//! so a frame pays for one rectangle.

mod ink;
mod sketch;

use std::collections::HashMap;
use std::time::Duration;

use egui::epaint::RectShape;
use egui::{Color32, Context, Id, Painter, Rect, TextureHandle, TextureId, TextureOptions, Vec2};
use sanpan_play::Scene;

pub(crate) use self::sketch::Sketch;
use super::{Palette, Picture, hex, svg};

/// A larger picture is stretched. Flat shapes bear that well, and phones have little memory.
const MAX_PIXELS: f32 = 2_200_000.0;
/// The least side that graphics cards must support.
const MAX_SIDE: f32 = 2048.0;
/// Past this many pixels in all, the pictures that are not on the screen go.
const KEPT_PIXELS: usize = 7_000_000;
/// A window that is being resized stretches its picture until it has rested for this long.
const SETTLING: Duration = Duration::from_millis(150);

#[derive(Clone)]
struct Drawn {
    texture: TextureHandle,
    /// The size that was last asked for, and since when.
    wanted: ([usize; 2], f64),
    used_in_frame: u64,
}

#[derive(Clone, Default)]
struct Cache {
    drawn: HashMap<Id, Drawn>,
    /// The last frame that had a landscape behind it, and which.
    backdrop: Option<(u64, Scene)>,
}

fn with_cache<R>(ctx: &Context, work: impl FnOnce(&mut Cache) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether a landscape lies behind this frame, so that words need something to stand on.
pub(crate) fn is_shown(ctx: &Context) -> bool {
    glass(ctx).is_some()
}

/// The colour of a board that this frame's landscape shows through. It is deep by day too, so that
/// light tiles stand out, and in the scene's own hue, so that it does not look grey.
pub(crate) fn glass(ctx: &Context) -> Option<Color32> {
    let frame = ctx.cumulative_frame_nr();
    let (_, scene) = with_cache(ctx, |cache| cache.backdrop).filter(|it| it.0 == frame)?;
    let hue = match scene {
        _ if Palette::of(ctx).is_dark => return Some(hex(0x060C1E).gamma_multiply(0.5)),
        Scene::Castle => 0x7A3A66,
        Scene::Harbour => 0x0B55A8,
        Scene::Festival => 0xA8323C,
        Scene::Sky => 0x4F3FB8,
        _ => 0x0A6E82,
    };
    Some(hex(hue).gamma_multiply(0.42))
}

/// Fills the window with a scene.
pub(crate) fn paint_behind(painter: &Painter, scene: Scene) {
    paint_window(painter, scene, "window", Sketch::landscape);
}

/// Fills the window with what `draw` makes of a scene's parts. `name` tells it from other drawings.
pub(crate) fn paint_window(
    painter: &Painter,
    scene: Scene,
    name: &str,
    draw: impl FnOnce(&mut Sketch),
) {
    let ctx = painter.ctx();
    let frame = ctx.cumulative_frame_nr();
    with_cache(ctx, |cache| cache.backdrop = Some((frame, scene)));
    paint(painter, ctx.viewport_rect(), 0.0, (scene, name), draw);
}

/// Paints a scene in a small frame with round corners.
pub(crate) fn paint_preview(painter: &Painter, rect: Rect, scene: Scene) {
    paint(painter, rect, 8.0, (scene, "preview"), Sketch::landscape);
}

/// Paints the two tiles that spell the game's name.
pub(crate) fn paint_logo(painter: &Painter, rect: Rect) {
    let scale = (rect.size() / Vec2::new(228.0, 128.0)).min_elem();
    paint(painter, rect, 0.0, (Scene::Orchard, "logo"), |sketch| {
        sketch.put("logo", (rect.size() / 2.0).to_pos2(), scale);
    });
}

fn paint(
    painter: &Painter,
    rect: Rect,
    radius: f32,
    (scene, name): (Scene, &str),
    draw: impl FnOnce(&mut Sketch),
) {
    let ctx = painter.ctx();
    let is_night = Palette::of(ctx).is_dark;
    let most = (MAX_PIXELS / rect.area()).sqrt().min(MAX_SIDE / rect.size().max_elem());
    let pixels = (rect.size() * ctx.pixels_per_point().min(most)).round().max(Vec2::splat(1.0));
    let pixels = [pixels.x as usize, pixels.y as usize];
    let text = || {
        let mut sketch = Sketch::new(scene, is_night, rect.size());
        draw(&mut sketch);
        sketch.into_svg(pixels)
    };
    if let Some(texture) = texture(ctx, Id::unique((scene, name, is_night)), pixels, text) {
        let shape = RectShape::filled(rect, radius, Color32::WHITE);
        painter.add(shape.with_texture(texture, Picture::WHOLE));
    }
}

fn texture(
    ctx: &Context,
    id: Id,
    size: [usize; 2],
    text: impl FnOnce() -> String,
) -> Option<TextureId> {
    let (now, frame) = (ctx.time(), ctx.cumulative_frame_nr());
    let kept = with_cache(ctx, |cache| {
        let drawn = cache.drawn.get_mut(&id)?;
        // Only a picture that is on the screen can be in the middle of a resize.
        if drawn.wanted.0 != size && drawn.used_in_frame + 1 >= frame {
            drawn.wanted = (size, now);
        }
        drawn.used_in_frame = frame;
        Some(drawn.clone())
    });
    match &kept {
        Some(kept) if kept.texture.resolution() == size => return Some(kept.texture.id()),
        Some(kept) if now < kept.wanted.1 + SETTLING.as_secs_f64() => {
            ctx.request_repaint_after(SETTLING);
            return Some(kept.texture.id());
        }
        _ => {}
    }
    let Some(image) = svg::draw_once(id, text, size, ctx) else {
        return kept.map(|kept| kept.texture.id());
    };
    let texture = ctx.load_texture("scene", image, TextureOptions::LINEAR);
    let fresh = texture.id();
    with_cache(ctx, |Cache { drawn, .. }| {
        let area = |it: &Drawn| it.texture.resolution().iter().product::<usize>();
        if drawn.values().map(area).sum::<usize>() > KEPT_PIXELS {
            drawn.retain(|_, it| it.used_in_frame + 1 >= frame);
        }
        drawn.insert(id, Drawn { texture, wanted: (size, f64::MIN), used_in_frame: frame });
    });
    Some(fresh)
}
