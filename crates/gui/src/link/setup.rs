//! Choosing a game of Lianliankan in free play.

use egui::Ui;
use sanpan_grid::{Millis, Size};
use sanpan_link::{Aid, Difficulty, MAX_SIDE, Map, NamedMap, Preset, Setup};
use sanpan_play::link::{self, Mode};
use sanpan_play::{GameId, Language, figures, t};

use super::{Faces, LinkView, map_choice, shift_choice, theme_choice};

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
        form::choice(ui, &t!(language, "difficulty"), &mut self.difficulty, difficulties);
        self.custom.rules.set_difficulty(self.difficulty);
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
        for aid in Aid::ALL.into_iter().filter(|aid| is_limited || *aid != Aid::MoreTime) {
            let mut count = rules.aids[aid].into();
            form::number(ui, language, &link::aid_name(aid, language), &mut count, 0..=99, 1);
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
                let faces = Faces::chosen(self.mode().theme(), shell);
                form::section(ui, &t!(language, "link-map"), |ui| {
                    self.board(ui, faces.kinds(), language);
                });
                shift_choice(ui, &mut self.custom.rules.shift, language);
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
