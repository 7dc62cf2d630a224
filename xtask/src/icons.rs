//! The icons of the site and the desktop, drawn from the logo.

use std::fs;
use std::io::Cursor;

use anyhow::{Context, Result};
use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::process::workspace;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// The logo as it is.
    Own,
    /// Filling the square, with a margin, for systems that cut out a shape of their own.
    Maskable,
}

pub(crate) fn svg() -> Result<Vec<u8>> {
    Ok(fs::read(workspace().join("crates/gui/art/logo.svg"))?)
}

pub(crate) fn png(side: u32, shape: Shape) -> Result<Vec<u8>> {
    let tree = Tree::from_data(&svg()?, &Options::default(), &Resolvers::default())?;
    let mut pixmap = Pixmap::new(side, side).context("an icon cannot be empty")?;
    let fraction = match shape {
        Shape::Own => 1.0,
        Shape::Maskable => {
            pixmap.fill(Color::from_rgba8(0x12, 0x80, 0x5F, 0xFF));
            0.85
        }
    };
    let (scale, margin) =
        (side as f32 * fraction / tree.size().width(), side as f32 * (1.0 - fraction) / 2.0);
    let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
    resvg::render(&tree, place, &mut pixmap.as_mut());
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_raw(side, side, pixmap.take_demultiplied())
        .context("the icon has the wrong size")?
        .write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
