//! The controls for choosing a shift rule, a map and pictures, wherever they are offered.

use egui::{Align2, Ui, vec2};
use sanpan_link::{Kind, NamedMap, Shift};
use sanpan_play::{Language, Theme, link, t};

use super::{Faces, paint};
use crate::look::{Palette, regular};
use crate::shell::Shell;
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

/// The choice of pictures, with a row of the chosen ones.
pub(crate) fn theme_choice(ui: &mut Ui, shell: &mut Shell) {
    let (language, own) = (shell.language, shell.own_pictures.faces());
    let option = |theme: Theme| {
        let button = Button::new(theme.name(language), Tone::Soft);
        (
            Some(Some(theme)),
            Faces::Theme(theme)
                .picture(Kind::FIRST)
                .map_or(button.clone(), |picture| button.icon(picture)),
        )
    };
    let mut options = vec![(Some(None), Button::new(t!(language, "theme-automatic"), Tone::Soft))];
    options.extend(Theme::ALL.map(option));
    // While the player's own pictures are in use, none of these is chosen.
    let before = own.is_none().then_some(shell.settings().link.theme);
    let mut chosen = before;
    form::choice_of_buttons(ui, &t!(language, "pictures"), &mut chosen, options);
    if let Some(theme) = chosen.filter(|_| chosen != before) {
        shell.change_settings(|settings| {
            (settings.link.theme, settings.link.picture_folder) = (theme, None);
        });
    }
    if let Some(faces) = own.or(chosen.flatten().map(Faces::Theme)) {
        let count = ((ui.available_width() / 44.0) as u8).clamp(1, 14);
        let row: Vec<_> = Kind::up_to(count).map(|kind| kind.to_string()).collect();
        let (_, room) = ui.allocate_space(vec2(
            ui.available_width(),
            2.1 * ui.available_width() / (f32::from(count) + 1.1),
        ));
        paint::illustration(ui.painter(), room, &row.join(" "), &faces, None);
    }
}
