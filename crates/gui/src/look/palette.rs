//! The colours of the light and the dark look.

use egui::{Color32, Context, Id, Shadow, Theme};

/// The colour written `#RRGGBB`.
pub(crate) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) struct Palette {
    pub(crate) is_dark: bool,
    pub(crate) background: Color32,
    pub(crate) card: Color32,
    pub(crate) board: Color32,
    /// Secondary buttons and tracks.
    pub(crate) soft: Color32,
    pub(crate) text: Color32,
    pub(crate) quiet: Color32,
    pub(crate) action: Color32,
    /// Text on `action` and on `danger`.
    pub(crate) on_action: Color32,
    pub(crate) danger: Color32,
    pub(crate) tile: Color32,
    pub(crate) lip: Color32,
    pub(crate) shadow: Shadow,
}

const LIGHT: Palette = Palette {
    is_dark: false,
    background: hex(0xF6F1E7),
    card: hex(0xFFFDF8),
    board: hex(0xE7DECB),

    soft: hex(0xE7DECB),
    text: Palette::INK,
    quiet: hex(0x66707A),
    action: hex(0x12805F),
    on_action: Color32::WHITE,
    danger: hex(0xD9432B),
    tile: hex(0xFFFDF8),
    lip: hex(0xCDBF9F),
    shadow: Shadow { offset: [0, 2], blur: 6, spread: 0, color: Color32::from_black_alpha(20) },
};

const DARK: Palette = Palette {
    is_dark: true,
    background: hex(0x161C22),
    card: hex(0x212A33),
    board: hex(0x0F1418),

    soft: hex(0x323E4A),
    text: hex(0xECE7DC),
    quiet: hex(0x9AA5AF),
    action: hex(0x35B98F),
    on_action: hex(0x0B1A15),
    danger: hex(0xFF6B50),
    tile: hex(0xF4EEDF),
    lip: hex(0xA99C7E),
    shadow: Shadow { offset: [0, 2], blur: 6, spread: 0, color: Color32::from_black_alpha(60) },
};

impl Palette {
    /// Text on tiles, which are light in both looks.
    pub(crate) const INK: Color32 = hex(0x25303A);
    /// Stars and hints.
    pub(crate) const GOLD: Color32 = hex(0xFFAC33);

    pub(crate) fn of(ctx: &Context) -> &'static Self {
        Self::for_dark(ctx.theme() == Theme::Dark)
    }

    /// Chooses whether every board of 2048 has the classic colours, in either look.
    pub(crate) fn set_classic_tiles(ctx: &Context, is_on: bool) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("classic tiles"), is_on));
    }

    pub(crate) fn has_classic_tiles(ctx: &Context) -> bool {
        ctx.data(|data| data.get_temp(Id::unique("classic tiles"))).unwrap_or(false)
    }

    pub(super) fn for_dark(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }
}
