//! Lays out the options that the client describes.

use egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};
use sanpan_client::options::{self, Choice, Field, Input, Picture, Section};
use sanpan_link::Kind;
use sanpan_play::Language;

use crate::link::{Faces, paint};
use crate::look::{Palette, icons, regular, scenery};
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
    let is_framed = |it: &Option<Picture>| matches!(it, Some(Picture::Map(_) | Picture::Scene(_)));
    if choice.pictures.iter().any(is_framed) {
        let is_of_maps = matches!(choice.pictures[0], Some(Picture::Map(_)));
        let least = vec2(if is_of_maps { 88.0 } else { 130.0 }, 88.0);
        let rects = form::cells(ui, choice.names.len(), least);
        for ((place, (name, picture)), rect) in values.zip(rects) {
            let button = Button::new(name, Tone::Soft)
                .selected(chosen == Some(place))
                .enabled(!choice.locked[place]);
            let is_pressed = if picture.is_some() { button.blank() } else { button }.at(ui, rect);
            if let Some(picture) = picture.filter(|_| ui.is_rect_visible(rect)) {
                paint_framed(
                    ui.painter(),
                    rect,
                    name,
                    picture,
                    [chosen == Some(place), choice.locked[place]],
                );
            }
            chosen = is_pressed.then_some(place).or(chosen);
        }
    } else {
        let buttons = values.map(|(place, (name, picture))| {
            let icon = match picture {
                Some(Picture::Set(theme)) => Faces::Set(*theme).picture(Kind::FIRST),
                _ => None,
            };
            let button = Button::new(name, Tone::Soft).enabled(!choice.locked[place]);
            (Some(place), icon.into_iter().fold(button, Button::icon))
        });
        // A locked value has a long label, which would cost all the others a column.
        let (locked, open): (Vec<_>, Vec<_>) =
            buttons.partition(|(place, _)| place.is_some_and(|place| choice.locked[place]));
        form::choice_of_buttons(ui, label, &mut chosen, open);
        if !locked.is_empty() {
            form::choice_of_buttons(ui, "", &mut chosen, locked);
        }
    }
    chosen.filter(|_| chosen != choice.chosen)
}

/// Paints a map or a scene over its name, on a button.
fn paint_framed(
    painter: &Painter,
    rect: Rect,
    name: &str,
    picture: Picture,
    [is_on, is_locked]: [bool; 2],
) {
    let palette = Palette::of(painter.ctx());
    let ink = if is_on { palette.on_action } else { palette.text };
    let (frame, caption) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 27.0);
    match picture {
        Picture::Map(named) => {
            let tile = if is_on { palette.on_action } else { palette.action };
            let wall = Palette::INK.lerp_to_gamma(palette.quiet, 0.5);
            paint::map(painter, frame.shrink2(Vec2::Y), &named.map, tile, wall);
        }
        Picture::Scene(scene) => scenery::paint_preview(painter, frame, scene),
        _ => {}
    }
    if is_locked {
        painter.rect_filled(frame, 8, Color32::from_black_alpha(90));
        icons::LOCK.paint(
            painter,
            Rect::from_center_size(frame.center(), Vec2::splat(22.0)),
            Color32::WHITE,
        );
    }
    let galley = text::fit(painter, name, regular(13.0), caption.width());
    text::paint(painter, caption.center(), Align2::CENTER_CENTER, galley, ink);
}

/// The choice of pictures for tiles, with a row of the chosen ones.
pub(crate) fn pictures(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    let stars = shell.profile.records().all_stars();
    let own = shell.own_pictures.pictures().map(Faces::Own);
    shell.change_settings(|settings| {
        let mut themes = options::pictures(&mut settings.link, stars, language);
        if let (Input::Choice(choice), Some(_)) = (&mut themes.input, &own) {
            // While the player's own pictures are in use, no theme is chosen.
            choice.chosen = None;
        }
        if field(ui, themes, language) {
            settings.link.picture_folder = None;
        }
    });
    if let Some(faces) = own.or(shell.settings().link.chosen_pictures().map(Faces::Set)) {
        let count = ((ui.available_width() / 44.0) as u8).clamp(1, 14);
        let row: Vec<_> = Kind::up_to(count).map(|kind| kind.to_string()).collect();
        let height = 2.1 * ui.available_width() / (f32::from(count) + 1.1);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        crate::link::illustration(ui.painter(), room, &row.join(" "), &faces, None);
    }
}
