//! Lays out the options that the client describes.

use egui::{Align2, Ui, vec2};
use sanpan_client::options::{self, Choice, Field, Input, Picture, Section};
use sanpan_link::{Kind, NamedMap};
use sanpan_play::Language;

use crate::link::{Faces, paint};
use crate::look::{Palette, regular};
use crate::shell::Shell;
use crate::widgets::{Button, Tone, form, text};

/// A card for each section.
pub(crate) fn sections<'a>(
    ui: &mut Ui,
    sections: impl IntoIterator<Item = Section<'a>>,
    language: Language,
) {
    for mut section in sections {
        if let Some(first) = section.fields.first_mut().filter(|it| it.label == section.title) {
            first.label.clear();
        }
        form::section(ui, &section.title, |ui| fields(ui, section.fields, language));
    }
}

pub(crate) fn fields(ui: &mut Ui, fields: Vec<Field<'_>>, language: Language) {
    for each in fields {
        field(ui, each, language);
    }
}

/// Shows one field. Of a choice or a percentage, it says whether the player has settled on a value.
pub(crate) fn field(ui: &mut Ui, Field { label, input }: Field<'_>, language: Language) -> bool {
    match input {
        Input::Choice(mut choice) => {
            let pressed = show_choice(ui, &label, &choice);
            return pressed.map(|place| choice.choose(place)).is_some();
        }
        Input::Percentage(percent) => return form::percentage(ui, &label, percent),
        Input::Switch(is_on) => form::switch(ui, &label, is_on),
        Input::Number(mut number) => {
            let mut value = number.get();
            form::number(ui, language, &label, &mut value, number.range.clone(), number.step);
            number.set(value);
        }
        Input::Note => text::aside(ui, &label),
    }
    false
}

/// Gives the place of a newly chosen value.
fn show_choice(ui: &mut Ui, label: &str, choice: &Choice<'_>) -> Option<usize> {
    let values = choice.names.iter().zip(&choice.pictures).enumerate();
    let mut chosen = choice.chosen;
    if let [Some(Picture::Map(_)), ..] = choice.pictures[..] {
        let rects = form::cells(ui, choice.names.len(), vec2(88.0, 84.0));
        for ((place, (name, picture)), rect) in values.zip(rects) {
            if let Some(Picture::Map(map)) = picture
                && map_button(ui, rect, name, map, chosen == Some(place))
            {
                chosen = Some(place);
            }
        }
    } else {
        let buttons = values.map(|(place, (name, picture))| {
            let icon = match picture {
                Some(Picture::Theme(theme)) => Faces::Theme(*theme).picture(Kind::FIRST),
                _ => None,
            };
            (Some(place), icon.into_iter().fold(Button::new(name, Tone::Soft), Button::icon))
        });
        form::choice_of_buttons(ui, label, &mut chosen, buttons.collect());
    }
    chosen.filter(|_| chosen != choice.chosen)
}

fn map_button(ui: &mut Ui, rect: egui::Rect, name: &str, named: &NamedMap, is_on: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let is_pressed = Button::new(name, Tone::Soft).blank().selected(is_on).at(ui, rect);
    let tile = if is_on { palette.on_action } else { palette.action };
    let ink = if is_on { palette.on_action } else { palette.text };
    let wall = Palette::INK.lerp_to_gamma(palette.quiet, 0.5);
    let (picture, caption) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 24.0);
    paint::map(ui.painter(), picture.shrink2(egui::Vec2::Y), &named.map, tile, wall);
    let galley = text::fit(ui.painter(), name, regular(13.0), caption.width());
    text::paint(ui.painter(), caption.center(), Align2::CENTER_CENTER, galley, ink);
    is_pressed
}

/// The choice of pictures for tiles, with a row of the chosen ones.
pub(crate) fn pictures(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    let own = shell.own_pictures.pictures().map(Faces::Own);
    shell.change_settings(|settings| {
        let mut themes = options::pictures(&mut settings.link.theme, language);
        if let (Input::Choice(choice), Some(_)) = (&mut themes.input, &own) {
            // While the player's own pictures are in use, no theme is chosen.
            choice.chosen = None;
        }
        if field(ui, themes, language) {
            settings.link.picture_folder = None;
        }
    });
    if let Some(faces) = own.or(shell.settings().link.theme.map(Faces::Theme)) {
        let count = ((ui.available_width() / 44.0) as u8).clamp(1, 14);
        let row: Vec<_> = Kind::up_to(count).map(|kind| kind.to_string()).collect();
        let height = 2.1 * ui.available_width() / (f32::from(count) + 1.1);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        crate::link::illustration(ui.painter(), room, &row.join(" "), &faces, None);
    }
}
