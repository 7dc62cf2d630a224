//! Choosing a game of Minesweeper in free play.

use egui::Ui;
use sanpan_grid::Size;
use sanpan_mines::{MAX_SIDE, Preset, Setup, Start};
use sanpan_play::mines::{self, Mode};
use sanpan_play::{GameId, Language, figures, t};

use super::MinesView;
use crate::shell::{Screen, Shell};
use crate::solo;
use crate::widgets::{Button, Page, Tone, form, text};

/// The least side at which an opening leaves room for mines.
const MIN_SIDE: u32 = 4;

pub(crate) struct MinesSetup {
    /// `None` is a custom board.
    preset: Option<Preset>,
    setup: Setup,
}

impl MinesSetup {
    pub(crate) fn new(shell: &Shell) -> Self {
        let setup = shell.settings().mines.setup;
        Self { preset: setup.preset(), setup }
    }

    fn custom(&self, ui: &mut Ui, start: Start, language: Language) -> Option<Setup> {
        let size = self.setup.size();
        let (mut rows, mut cols, mut count) =
            (size.rows.into(), size.cols.into(), self.setup.mines());
        form::number(ui, language, &t!(language, "rows"), &mut rows, MIN_SIDE..=MAX_SIDE.into(), 1);
        form::number(
            ui,
            language,
            &t!(language, "columns"),
            &mut cols,
            MIN_SIDE..=MAX_SIDE.into(),
            1,
        );
        let size = Size::new(rows as u16, cols as u16);
        form::number(
            ui,
            language,
            &t!(language, "mines-mines"),
            &mut count,
            1..=Setup::max_mines(size, start),
            1,
        );
        text::aside(ui, &t!(language, "mines-density", percent = count * 100 / size.area() as u32));
        Setup::new(size, count, start).ok()
    }
}

impl Screen for MinesSetup {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let page = Page::new(GameId::Mines.title(language))
            .main_button(Button::new(t!(language, "start"), Tone::Primary));
        let starts = page.show(ui, shell, |ui, shell| {
            let mut start = self.setup.start();
            form::section(ui, "", |ui| {
                let starts = [Start::NoGuess, Start::Opening, Start::Safe]
                    .map(|start| (start, mines::start_name(start, language)));
                form::choice(ui, &t!(language, "mines-start"), &mut start, starts);
                text::aside(ui, &mines::start_promise(start, language));
            });
            form::section(ui, "", |ui| {
                let presets = Preset::ALL.map(Some).into_iter().chain([None]);
                form::choice(
                    ui,
                    &t!(language, "board"),
                    &mut self.preset,
                    presets.map(|preset| (preset, mines::preset_name(preset, language))),
                );
                let chosen = self.preset.map_or_else(
                    || self.custom(ui, start, language),
                    |preset| Some(preset.setup(start)),
                );
                self.setup = chosen.unwrap_or(self.setup);
                let best = shell.profile.records().standing(Mode::Free(self.setup)).best_time;
                let mut parts =
                    vec![sanpan_play::Mode::from(Mode::Free(self.setup)).details(language, false)];
                parts.extend(
                    best.map(|best| t!(language, "best-time", time = figures::exact_seconds(best))),
                );
                text::aside(ui, &parts.join(" · "));
            });
        });
        if starts {
            shell.change_settings(|settings| settings.mines.setup = self.setup);
            solo::start::<MinesView>(shell, Mode::Free(self.setup));
        }
    }

    fn is_passing(&self) -> bool {
        true
    }
}
