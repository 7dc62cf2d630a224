//! Noto Sans for Latin text. Other scripts come from the system or the browser.

use std::sync::{Arc, LazyLock};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

pub(super) static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", ttf_noto_sans::REGULAR), ("bold", ttf_noto_sans::BOLD)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, name) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (BOLD.clone(), "bold"),
    ] {
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts
}

pub(crate) fn has_chinese_font(ctx: &Context) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&regular(16.0), "连扫盘"))
}
