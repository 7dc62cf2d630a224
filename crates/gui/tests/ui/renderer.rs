//! Draws egui's triangles in software, as its OpenGL shader does, so that no display is needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use egui::epaint::{Primitive, Vertex};
use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureId, TexturesDelta,
};
use egui_kittest::TestRenderer;
use image::{Rgb, RgbImage};

/// Corners are snapped to this many steps a pixel, which makes the test for "inside" exact.
const STEPS: i64 = 256;

/// Keeps a copy of each texture. Its clones share them.
#[derive(Clone, Default)]
pub(crate) struct Renderer {
    textures: Rc<RefCell<HashMap<TextureId, ColorImage>>>,
}

impl TestRenderer for Renderer {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.textures.borrow_mut();
        for (id, changes) in &delta.set {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                let Some([left, top]) = change.pos else {
                    textures.insert(*id, ColorImage::clone(patch));
                    continue;
                };
                let texture = textures.get_mut(id).unwrap();
                for (row, pixels) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                    let start = (top + row) * texture.width() + left;
                    texture.pixels_mut()[start..][..pixels.len()].copy_from_slice(pixels);
                }
            }
        }
        textures.retain(|id, _| !delta.free.contains(id));
        delta.clear();
    }
}

impl Renderer {
    /// The picture of a frame, at one pixel a point.
    pub(crate) fn draw(&self, ctx: &Context, frame: &FullOutput) -> RgbImage {
        let screen = ctx.viewport_rect();
        let mut canvas = RgbImage::new(screen.width() as u32, screen.height() as u32);
        let textures = self.textures.borrow();
        for clipped in ctx.tessellate(frame.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { panic!("only meshes are drawn") };
            for indices in mesh.indices.chunks(3) {
                let corners = [0, 1, 2].map(|corner| mesh.vertices[indices[corner] as usize]);
                let clip = clipped.clip_rect.intersect(screen);
                draw_triangle(&mut canvas, clip, corners, &textures[&mesh.texture_id]);
            }
        }
        canvas
    }
}

/// A side of a triangle, as a linear function of a pixel's centre. It is zero on the side, and
/// grows towards the opposite corner, where it is twice the triangle's area.
struct Side {
    per_column: i64,
    per_row: i64,
    at_first_pixel: i64,
}

impl Side {
    fn new(from: Pos2, to: Pos2) -> Self {
        let snap = |length: f32| (length * STEPS as f32).round() as i64;
        let (x, y) = (snap(from.x), snap(from.y));
        let (dx, dy) = (snap(to.x) - x, snap(to.y) - y);
        let at_first_pixel = dx * (STEPS / 2 - y) - dy * (STEPS / 2 - x);
        Self { per_column: -dy * STEPS, per_row: dx * STEPS, at_first_pixel }
    }

    fn at(&self, column: i64, row: i64) -> i64 {
        self.at_first_pixel + self.per_column * column + self.per_row * row
    }

    /// The part of `start..end` in `row` that is inside. A pixel on the very side is inside only
    /// for a top or a left side, so that two triangles which meet never both draw it.
    fn trim(&self, row: i64, [start, end]: [i64; 2]) -> [i64; 2] {
        let is_top_or_left = (self.per_column, self.per_row) > (0, 0);
        let room = self.at(0, row) - i64::from(!is_top_or_left);
        match self.per_column {
            0 => [start, if room < 0 { start } else { end }],
            1.. => [start.max(-room.div_euclid(self.per_column)), end],
            _ => [start, end.min(room.div_euclid(-self.per_column) + 1)],
        }
    }
}

fn draw_triangle(canvas: &mut RgbImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, mut b, mut c] = corners;
    if (b.pos - a.pos).x * (c.pos - a.pos).y < (b.pos - a.pos).y * (c.pos - a.pos).x {
        std::mem::swap(&mut b, &mut c);
    }
    let sides = [Side::new(b.pos, c.pos), Side::new(c.pos, a.pos), Side::new(a.pos, b.pos)];
    let whole = sides.iter().map(|side| side.at(0, 0)).sum::<i64>() as f32;
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).expand(1.0).intersect(clip);
    let [left, top, right, bottom] =
        [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(|it| it.round() as i64);
    let colours = [a, b, c].map(|corner| corner.color.to_array().map(f32::from));
    let shade = |column, row| {
        let of_b = sides[1].at(column, row) as f32 / whole;
        let of_c = sides[2].at(column, row) as f32 / whole;
        let mut colour = sample(texture, a.uv + (b.uv - a.uv) * of_b + (c.uv - a.uv) * of_c);
        for (channel, value) in colour.iter_mut().enumerate() {
            let from = colours[0][channel];
            let mixed = (colours[1][channel] - from) * of_b + (colours[2][channel] - from) * of_c;
            *value *= (from + mixed) / 255.0;
        }
        colour
    };
    // Most of a screen is triangles of one colour, and shading them once keeps a debug build quick.
    let is_flat = [b, c].iter().all(|corner| (corner.color, corner.uv) == (a.color, a.uv));
    let flat = is_flat.then(|| shade(0, 0));
    for row in top..bottom {
        let [start, end] = sides.iter().fold([left, right], |span, side| side.trim(row, span));
        for column in start..end {
            let colour = if let Some(colour) = flat { colour } else { shade(column, row) };
            blend(canvas.get_pixel_mut(column as u32, row as u32), colour);
        }
    }
}

/// The colour at `uv`, mixed from the four nearest texels.
fn sample(texture: &ColorImage, uv: Pos2) -> [f32; 4] {
    let [width, height] = texture.resolution();
    let x = (uv.x * width as f32 - 0.5).max(0.0);
    let y = (uv.y * height as f32 - 0.5).max(0.0);
    let (across, down) = (x.fract(), y.fract());
    let mut colour = [0.0; 4];
    let mut add = |right: usize, below: usize, share: f32| {
        let place = ((x as usize + right).min(width - 1), (y as usize + below).min(height - 1));
        let texel: Color32 = texture[place];
        colour[0] += f32::from(texel.r()) * share;
        colour[1] += f32::from(texel.g()) * share;
        colour[2] += f32::from(texel.b()) * share;
        colour[3] += f32::from(texel.a()) * share;
    };
    add(0, 0, (1.0 - across) * (1.0 - down));
    add(1, 0, across * (1.0 - down));
    add(0, 1, (1.0 - across) * down);
    add(1, 1, across * down);
    colour
}

/// Lays a colour with premultiplied alpha over a pixel.
fn blend(Rgb([red, green, blue]): &mut Rgb<u8>, colour: [f32; 4]) {
    let kept = 1.0 - colour[3] / 255.0;
    *red = (colour[0] + f32::from(*red) * kept + 0.5) as u8;
    *green = (colour[1] + f32::from(*green) * kept + 0.5) as u8;
    *blue = (colour[2] + f32::from(*blue) * kept + 0.5) as u8;
}
