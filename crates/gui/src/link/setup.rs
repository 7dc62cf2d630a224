//! Choosing a game of Lianliankan in free play.

use egui::{Align2, Ui, Vec2, vec2};
use sanpan_grid::{Millis, Size};
use sanpan_link::{Aid, Aids, Difficulty, Kind, MAX_SIDE, Map, NamedMap, Preset, Setup, Shift};
use sanpan_play::link::{self, Mode};
use sanpan_play::{GameId, Language, Theme, figures, t};

use super::{Faces, LinkView, paint};
use crate::look::{Palette, regular};
use crate::shell::{Screen, Shell};
use crate::solo;
use crate::widgets::{Button, Page, Tone, form, text};

const MAX_SECONDS: u32 = 36_000;

pub(crate) struct LinkSetup {
    /// `None` is a custom game.
    preset: Option<Preset>,
    difficulty: Difficulty,
    custom: Setup,
}

impl LinkSetup {
    pub(crate) fn new(shell: &Shell) -> Self {
        let usual = Preset::Pets.setup(Difficulty::Normal);
        match shell.settings().link.mode.clone() {
            Mode::Custom(custom) => {
                Self { preset: None, difficulty: custom.rules.difficulty, custom }
            }
            Mode::Preset(preset, difficulty) => {
                Self { preset: Some(preset), difficulty, custom: usual }
            }
            Mode::Level(_) => {
                Self { preset: Some(Preset::Fruit), difficulty: Difficulty::Easy, custom: usual }
            }
        }
    }

    fn mode(&self) -> Mode {
        self.preset.map_or_else(
            || Mode::Custom(self.custom.clone()),
            |preset| Mode::Preset(preset, self.difficulty),
        )
    }

    fn basics(&mut self, ui: &mut Ui, language: Language) {
        let presets = Preset::ALL.map(|preset| (Some(preset), link::preset_name(preset, language)));
        form::choice(
            ui,
            &t!(language, "board"),
            &mut self.preset,
            presets.into_iter().chain([(None, t!(language, "custom"))]),
        );
        let difficulties =
            Difficulty::ALL.map(|level| (level, link::difficulty_name(level, language)));
        let before = self.difficulty;
        form::choice(ui, &t!(language, "difficulty"), &mut self.difficulty, difficulties);
        self.custom.rules.difficulty = self.difficulty;
        if self.difficulty != before && self.custom.rules.aids == Aids::standard(before) {
            self.custom.rules.aids = Aids::standard(self.difficulty);
        }
        if let Some(Setup { map, kinds, rules }) = self.mode().setup() {
            let clock = rules.limit.map_or_else(|| t!(language, "link-no-limit"), figures::minutes);
            text::aside(
                ui,
                &t!(
                    language,
                    "link-summary",
                    size = figures::size(map.size()),
                    kinds = kinds,
                    clock = clock
                ),
            );
        }
    }

    fn board(&mut self, ui: &mut Ui, most_kinds: u8, language: Language) {
        let named = NamedMap::all().iter().find(|named| named.map == self.custom.map);
        let mut is_shaped = named.is_some();
        form::choice(
            ui,
            "",
            &mut is_shaped,
            [(false, t!(language, "link-rectangle")), (true, t!(language, "link-shaped"))],
        );
        if is_shaped {
            let maps: Vec<_> = NamedMap::all().iter().collect();
            let named = named.unwrap_or(maps[0]);
            self.custom.map = map_choice(ui, &maps, named, language).map.clone();
        } else {
            let size = self.custom.map.size();
            let (mut rows, mut cols) = (u32::from(size.rows), u32::from(size.cols));
            form::number(ui, language, &t!(language, "rows"), &mut rows, 1..=MAX_SIDE.into(), 1);
            form::number(ui, language, &t!(language, "columns"), &mut cols, 2..=MAX_SIDE.into(), 1);
            if let Ok(map) = Map::rectangle(Size::new(rows as u16, cols as u16)) {
                self.custom.map = map;
            }
        }
        let (mut kinds, most) = (
            u32::from(self.custom.kinds),
            self.custom.map.pair_count().clamp(1, most_kinds.into()),
        );
        form::number(ui, language, &t!(language, "link-kinds"), &mut kinds, 1..=most as u32, 1);
        self.custom.kinds = kinds as u8;
    }

    fn clock_and_aids(&mut self, ui: &mut Ui, language: Language) {
        let rules = &mut self.custom.rules;
        let mut is_limited = rules.limit.is_some();
        let mut seconds =
            rules.limit.map_or(240, |limit| limit.secs().min(MAX_SECONDS.into()) as u32);
        form::switch(ui, &t!(language, "link-time-limit"), &mut is_limited);
        if is_limited {
            form::number(
                ui,
                language,
                &t!(language, "link-seconds"),
                &mut seconds,
                10..=MAX_SECONDS,
                10,
            );
        }
        rules.limit = is_limited.then_some(Millis::from_secs(seconds.into()));
        form::switch(ui, &t!(language, "undo-and-redo"), &mut rules.undo);
        let labels = [
            t!(language, "hint"),
            t!(language, "link-shuffle"),
            t!(language, "link-bomb"),
            t!(language, "link-more-time"),
        ];
        for (aid, label) in
            Aid::ALL.into_iter().zip(labels).filter(|(aid, _)| is_limited || *aid != Aid::MoreTime)
        {
            let mut count = rules.aids[aid].into();
            form::number(ui, language, &label, &mut count, 0..=99, 1);
            rules.aids[aid] = count as u8;
        }
    }
}

impl Screen for LinkSetup {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let page = Page::new(GameId::Link.title(language))
            .main_button(Button::new(t!(language, "start"), Tone::Primary));
        let starts = page.show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| self.basics(ui, language));
            form::section(ui, "", |ui| theme_choice(ui, shell));
            if self.preset.is_none() {
                let faces = shell.own_pictures.faces().unwrap_or(Faces::Theme(
                    shell.settings().link.theme.unwrap_or(self.mode().theme()),
                ));
                form::section(ui, &t!(language, "link-map"), |ui| {
                    self.board(ui, faces.kinds(), language);
                });
                form::section(ui, &t!(language, "link-shift"), |ui| {
                    let shifts = Shift::ALL
                        .map(|shift| (shift, link::shift_caption(shift, language, false, false)));
                    form::choice(ui, "", &mut self.custom.rules.shift, shifts);
                });
                form::section(ui, &t!(language, "link-clock-and-aids"), |ui| {
                    self.clock_and_aids(ui, language);
                });
            }
        });
        if starts {
            shell.change_settings(|settings| settings.link.mode = self.mode());
            solo::start::<LinkView>(shell, self.mode());
        }
    }

    fn is_passing(&self) -> bool {
        true
    }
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
            picture.shrink2(Vec2::Y),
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
