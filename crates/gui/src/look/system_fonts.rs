//! Finds the system's Chinese font, in bold too, which egui's own provider never asks for.

use std::sync::{Arc, Mutex};

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider, VariationCoords};
use egui::{Context, FontData};
use egui_system_font_provider::SystemFontProvider;
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, Language, QueryStatus,
    Script, SourceCache,
};

use super::fonts::BOLD;

/// Asked for by name, as a search by language gives the Japanese face, whose 关 and 复 are narrow.
const SIMPLIFIED: [&str; 3] = ["Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC"];

/// Lets the context draw any script that the system has a font for.
pub(crate) fn install(ctx: &Context) {
    ctx.add_font_provider(Arc::new(Chinese::default()));
    ctx.add_font_provider(Arc::new(SystemFontProvider::new().with_locale(Some("zh-Hans"))));
}

#[derive(Default)]
struct Chinese(Mutex<Option<(Collection, SourceCache)>>);

impl FontProvider for Chinese {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let character = request.cluster.chars().next()?;
        let weight = if *request.family == *BOLD { FontWeight::BOLD } else { FontWeight::NORMAL };
        let mut fonts = self.0.lock().ok()?;
        let (collection, sources) = fonts.get_or_insert_with(|| {
            let options = CollectionOptions { shared: false, system_fonts: true };
            (Collection::new(options), SourceCache::default())
        });
        let mut query = collection.query(sources);
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        query.set_families(SIMPLIFIED);
        // fontique answers `zh-CN` with its default for Han, which is often a Japanese font.
        let simplified = Language::parse("zh-SG").ok();
        query.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), simplified.as_ref()));
        let mut found = None;
        query.matches_with(|font| {
            let glyph = font.charmap().and_then(|map| map.map(character)).filter(|&id| id != 0);
            found = glyph.map(|_| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        let font = found?;
        let axes = font.synthesis.variation_settings().iter();
        let coords = VariationCoords::new(axes.map(|(axis, value)| (axis.to_be_bytes(), *value)));
        let mut data = FontData::from_blob(font.blob.into_raw_parts().0, font.index);
        data.tweak.coords = coords;
        Some(FontInsert::new(
            &format!("{weight}:{:?}:{}", font.family, font.index),
            data,
            Vec::new(),
        ))
    }
}
