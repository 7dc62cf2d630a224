//! The settings screen. Each change takes hold and is saved at once.

use egui::Ui;
use sanpan_link::Search;
use sanpan_play::{Appearance, GameId, Language, Settings, link, t};
use sanpan_sound::Effect;

use super::transfer::Transfer;
use crate::link::{folder_choice, theme_choice};

use crate::shell::{Screen, Shell};
use crate::widgets::{Page, form, text};

#[derive(Default)]
pub(crate) struct SettingsPage(Transfer);

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        Page::new(t!(language, "settings")).show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| general(ui, shell));
            form::section(ui, &t!(language, "sound"), |ui| sound(ui, shell));
            form::section(ui, &GameId::Link.title(language), |ui| {
                theme_choice(ui, shell);
                folder_choice(ui, shell);
                ui.add_space(8.0);
                shell.change_settings(|settings| lianliankan(ui, settings, language));
            });
            shell.change_settings(|settings| {
                form::section(ui, &GameId::Mines.title(language), |ui| {
                    form::switch(
                        ui,
                        &t!(language, "mines-question-marks"),
                        &mut settings.mines.question_marks,
                    );
                });
                form::section(ui, &GameId::Merge.title(language), |ui| {
                    form::switch(ui, &t!(language, "undo-and-redo"), &mut settings.merge.undo);
                });
            });
            self.0.show(ui, shell);
            text::aside(ui, &t!(language, "credits", version = env!("CARGO_PKG_VERSION")));
        });
    }
}

fn general(ui: &mut Ui, shell: &mut Shell) {
    let (language, mut chosen) = (shell.language, shell.settings().language);
    let chinese = if shell.can_show_chinese() { "简体中文" } else { "Chinese" };
    let languages = [
        (None, t!(language, "follow-system")),
        (Some(Language::Chinese), chinese.to_owned()),
        (Some(Language::English), "English".to_owned()),
    ];
    form::choice(ui, &t!(language, "language"), &mut chosen, languages);
    if chosen != shell.settings().language {
        shell.choose_language(chosen);
    }
    shell.change_settings(|settings| {
        let looks = [
            (Appearance::System, t!(language, "follow-system")),
            (Appearance::Light, t!(language, "light")),
            (Appearance::Dark, t!(language, "dark")),
        ];
        form::choice(ui, &t!(language, "appearance"), &mut settings.appearance, looks);
        form::switch(ui, &t!(language, "reduce-motion"), &mut settings.reduce_motion);
    });
}

fn sound(ui: &mut Ui, shell: &mut Shell) {
    let (language, mut is_set) = (shell.language, false);
    shell.change_settings(|settings| {
        is_set = form::percentage(ui, &t!(language, "effects"), &mut settings.effects_volume);
        form::percentage(ui, &t!(language, "music"), &mut settings.music_volume);
    });
    if is_set {
        shell.sound(Effect::Link);
    }
}

fn lianliankan(ui: &mut Ui, settings: &mut Settings, language: Language) {
    form::switch(ui, &t!(language, "link-miss-clears"), &mut settings.link.miss_clears_selection);
    let searches = Search::ALL.map(|search| (search, link::search_name(search, language)));
    form::choice(ui, &t!(language, "search-setting"), &mut settings.link.search, searches);
    text::aside(ui, &t!(language, &format!("search-{}-about", settings.link.search.id())));
    form::switch(ui, &t!(language, "search-show"), &mut settings.link.show_search);
}
