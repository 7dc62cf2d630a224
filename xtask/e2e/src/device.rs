//! The screens that the page is played on.

use sanpan_play::Language;

#[derive(Clone, Copy)]
pub(crate) struct Device {
    pub(crate) size: [u16; 2],
    pub(crate) has_touch: bool,
    pub(crate) is_dark: bool,
    pub(crate) language: Language,
}

pub(crate) const DESKTOP: Device =
    Device { size: [1180, 740], has_touch: false, is_dark: false, language: Language::English };
pub(crate) const PHONE: Device =
    Device { size: [360, 640], has_touch: true, is_dark: false, language: Language::Chinese };
pub(crate) const SIDEWAYS: Device =
    Device { size: [640, 360], has_touch: true, is_dark: true, language: Language::English };

pub(crate) type Point = [f64; 2];

impl Device {
    pub(crate) fn locale(self) -> &'static str {
        if self.language == Language::Chinese { "zh-CN" } else { "en-GB" }
    }
}
