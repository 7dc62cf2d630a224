//! Cuts the page's fonts down to the characters that the game's own texts use.
//!
//! The browser draws every character that the fonts lack, as it does Chinese, so names in other
//! scripts still show.

use anyhow::{Context, Result, anyhow, ensure};
use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

/// Latin-1, and the punctuation and signs of English texts.
const KEPT: [[u32; 2]; 4] = [[0x20, 0xFF], [0x2010, 0x2026], [0x2190, 0x2193], [0x2212, 0x221A]];

fn subset(font: &[u8]) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let characters = KEPT.into_iter().flat_map(|[first, last]| first..=last).collect();
    let plan = Plan::new(
        &IntSet::empty(),
        &characters,
        &font,
        SubsetFlags::default(),
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // The names hold the fonts' copyright notice.
        &IntSet::all(),
        &IntSet::all(),
    );
    subset_font(&font, &plan).map_err(|error| anyhow!("cannot cut a font down: {error}"))
}

/// Overwrites each font in `module` with its subset. Zeros fill the rest of its place, so that
/// nothing moves, and they take no room once compressed.
pub(crate) fn cut_down(module: &mut [u8]) -> Result<()> {
    for font in [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD] {
        let start = module.windows(font.len()).position(|bytes| bytes == font);
        let start = start.context("a font is not in the module as a whole")?;
        let mut smaller = subset(font)?;
        ensure!(smaller.len() <= font.len(), "a font has grown");
        smaller.resize(font.len(), 0);
        module[start..][..font.len()].copy_from_slice(&smaller);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use read_fonts::TableProvider;

    use super::*;

    #[test]
    fn the_fonts_keep_their_place_and_every_character_of_the_texts() {
        let mut module = [b"head", ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD, b"tail"].concat();
        cut_down(&mut module).unwrap();
        assert!(module.starts_with(b"head") && module.ends_with(b"\0\0\0\0tail"));
        let has = |font, letter: char| {
            FontRef::new(font).unwrap().cmap().unwrap().map_codepoint(letter).is_some()
        };
        let texts = std::fs::read_dir(crate::process::workspace().join("crates/play/texts/en"));
        let texts = texts.unwrap().map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
        for letter in texts.collect::<String>().chars().filter(|it| !it.is_control()) {
            assert_eq!(has(&module[4..], letter), has(ttf_noto_sans::REGULAR, letter), "{letter}");
        }
        assert!(has(ttf_noto_sans::REGULAR, 'Ж') && !has(&module[4..], 'Ж'));
        assert!(cut_down(&mut [0; 9]).is_err());
    }
}
