//! The controls for choosing a shift rule, a map and pictures, wherever they are offered.

use egui::{Align2, Ui, vec2};
use sanpan_link::{NamedMap, Shift};
use sanpan_play::{Language, link, t};

use super::paint;
use crate::look::{Palette, regular};
use crate::widgets::{Button, Tone, form, text};

pub(crate) fn shift_choice(ui: &mut Ui, shift: &mut Shift, language: Language) {
    let caption = |shift| (shift, link::shift_caption(shift, language, false, false));
    form::section(ui, &t!(language, "link-shift"), |ui| {
        form::choice(ui, "", shift, Shift::ALL.map(caption));
    });
}

pub(crate) fn map_choice(
    ui: &mut Ui,
    maps: &[&'static NamedMap],
    mut chosen: &'static NamedMap,
    language: Language,
) -> &'static NamedMap {
    let palette = Palette::of(ui.ctx());
    for (named, place) in maps.iter().zip(form::cells(ui, maps.len(), vec2(88.0, 84.0))) {
        let (name, is_chosen) = (link::map_name(named.id, language), named.id == chosen.id);
        if Button::new(&name, Tone::Soft).blank().selected(is_chosen).at(ui, place) {
            chosen = named;
        }
        let (tile, ink) = if is_chosen {
            (palette.on_action, palette.on_action)
        } else {
            (palette.action, palette.text)
        };
        let (picture, caption) = place.shrink(7.0).split_top_bottom_at_y(place.bottom() - 24.0);
        paint::map(
            ui.painter(),
            picture.shrink2(egui::Vec2::Y),
            &named.map,
            tile,
            Palette::INK.lerp_to_gamma(palette.quiet, 0.5),
        );
        text::paint(
            ui.painter(),
            caption.center(),
            Align2::CENTER_CENTER,
            text::fit(ui.painter(), &name, regular(13.0), caption.width()),
            ink,
        );
    }
    chosen
}
