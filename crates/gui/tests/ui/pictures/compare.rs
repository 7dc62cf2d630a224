//! Compares a screen with its stored picture, or renews that.

use std::fs::{self, File};
use std::path::Path;

use egui::{
    Color32, ColorImage, Event, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest,
    RasterizedGlyph, vec2,
};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::driver::Driver;

const RENEW: &str = "SANPAN_RENEW_PICTURES";
/// Processors round sines and blends differently, by no more than this many levels of 255.
const ROUNDING: u8 = 2;

/// Fails unless the screen looks like `tests/pictures/{name}.png`.
#[track_caller]
pub(super) fn assert_looks_like(name: &str, driver: &mut Driver) {
    let stand_in = GlyphRasterizer::new("stand-in", |request| Some(stand_in_glyph(request)));
    driver.harness().ctx.set_glyph_rasterizers(vec![stand_in]);
    driver.send([Event::PointerGone]);
    let seen = halved(&driver.picture());
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"));
    let expected = image::open(&stored).map(image::DynamicImage::into_rgb8).unwrap_or_default();
    let (wrong, difference) = difference(&expected, &seen);
    if wrong > 0 && std::env::var_os(RENEW).is_some() {
        save(&seen, &stored);
    } else if wrong > 0 {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
        save(&seen, &folder.join(format!("{name}.png")));
        save(&difference, &folder.join(format!("{name}.difference.png")));
        panic!(
            "{wrong} pixels differ from {}. The new picture and the difference are in {}. \
             If the change is meant, run the test again with {RENEW}=1.",
            stored.display(),
            folder.display(),
        );
    }
}

/// Stands in for the system's Chinese font, which differs between machines. A character is a square
/// of its true width, filled with the 16 bits of its code, so wrong words still change the picture.
fn stand_in_glyph(request: &GlyphRasterizerRequest<'_>) -> RasterizedGlyph {
    let code: u32 = request.cluster.chars().map(u32::from).sum();
    let side = (request.font_size_px * 0.85).ceil() as usize;
    let pixel = |index: usize| {
        let bit = index / side * 4 / side * 4 + index % side * 4 / side;
        Color32::from_white_alpha(if code >> bit & 1 == 1 { 255 } else { 70 })
    };
    let image = ColorImage::new([side; 2], (0..side * side).map(pixel).collect());
    let offset_px = vec2(1.0, 1.0 - side as f32);
    let bitmap = GlyphBitmap { image, offset_px, is_color: false };
    RasterizedGlyph { bitmap, advance_px: request.font_size_px }
}

/// Averages each four pixels, which keeps the files small. A shift by one pixel still shows.
fn halved(picture: &RgbImage) -> RgbImage {
    RgbImage::from_fn(picture.width() / 2, picture.height() / 2, |x, y| {
        let [a, b] = [picture[(2 * x, 2 * y)].0, picture[(2 * x + 1, 2 * y)].0];
        let [c, d] = [picture[(2 * x, 2 * y + 1)].0, picture[(2 * x + 1, 2 * y + 1)].0];
        let mean = |i: usize| {
            ((u16::from(a[i]) + u16::from(b[i]) + u16::from(c[i]) + u16::from(d[i]) + 2) / 4) as u8
        };
        Rgb([mean(0), mean(1), mean(2)])
    })
}

/// How many pixels differ, and a pale copy of `seen` with those in red.
fn difference(expected: &RgbImage, seen: &RgbImage) -> (usize, RgbImage) {
    let mut wrong = 0;
    let marked = RgbImage::from_fn(seen.width(), seen.height(), |x, y| {
        let Rgb(new) = seen[(x, y)];
        let is_near = |old: &Rgb<u8>| (0..3).all(|i| old[i].abs_diff(new[i]) <= ROUNDING);
        if expected.dimensions() == seen.dimensions() && is_near(&expected[(x, y)]) {
            return Rgb([191 + new[1] / 4; 3]);
        }
        wrong += 1;
        Rgb([255, 0, 0])
    });
    (wrong, marked)
}

fn save(picture: &RgbImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = File::create(path).unwrap();
    // Screens are mostly flat colour, which packs best without a filter.
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder).unwrap();
}

#[test]
fn only_rounding_is_forgiven() {
    let grey = RgbImage::from_pixel(4, 2, Rgb([100; 3]));
    let wrong_with = |blue| {
        let mut changed = grey.clone();
        changed[(3, 1)][2] = blue;
        difference(&grey, &changed).0
    };
    assert_eq!([97, 98, 102, 103].map(wrong_with), [1, 0, 0, 1]);
    assert_eq!(difference(&RgbImage::default(), &grey).0, 8, "a missing picture matches nothing");
}
