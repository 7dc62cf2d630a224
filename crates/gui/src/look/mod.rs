//! Colours, type, pictures and motion.

mod characters;
pub(crate) mod flourish;
mod fonts;
pub(crate) mod icons;
pub(crate) mod motion;
mod palette;
pub(crate) mod picture;
pub(crate) mod scenery;
mod style;
#[cfg_attr(not(target_arch = "wasm32"), path = "svg/native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "svg/browser.rs")]
pub(crate) mod svg;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod system_fonts;
#[cfg(target_os = "linux")]
pub(crate) mod system_theme;

pub(crate) use fonts::{bold, has_chinese_font, regular};
pub(crate) use palette::{Palette, hex};
pub(crate) use picture::Picture;

/// Gives a context the game's fonts and styles, from its next frame on.
pub(crate) fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.all_styles_mut(style::restyle);
}
