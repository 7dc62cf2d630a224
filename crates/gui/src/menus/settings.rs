//! The settings screen. Each change takes hold and is saved at once.

use egui::Ui;
use sanpan_client::commands::FrontEnd::Window;
use sanpan_client::options::{backdrop, game_settings, general_settings, sound_settings};
use sanpan_play::{GameId, t};
use sanpan_sound::Effect;

use super::transfer::Transfer;
use crate::link::folder_choice;
use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Page, form, text};

#[derive(Default)]
pub(crate) struct SettingsPage(Transfer);

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        Page::new(t!(language, "settings")).show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| general(ui, shell));
            let stars = shell.profile.records().all_stars();
            shell.change_settings(|settings| {
                let scenes = backdrop(&mut settings.backdrop, stars, language);
                form::section(ui, &scenes.label.clone(), |ui| options::field(ui, scenes, language));
            });
            form::section(ui, &t!(language, "sound"), |ui| sound(ui, shell));
            for game in GameId::ALL {
                form::section(ui, &game.title(language), |ui| of_game(ui, game, shell));
            }
            self.0.show(ui, shell);
            text::aside(ui, &t!(language, "credits", version = env!("CARGO_PKG_VERSION")));
        });
    }
}

fn general(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    let has_chinese = shell.can_show_chinese();
    shell.change_settings(|settings| {
        options::fields(ui, general_settings(settings, Window, has_chinese, language), language);
    });
}

fn sound(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    let mut has_set_effects = false;
    shell.change_settings(|settings| {
        let [effects, music] = sound_settings(settings, language);
        has_set_effects = options::field(ui, effects, language);
        options::field(ui, music, language);
    });
    if has_set_effects {
        shell.sound(Effect::Link);
    }
}

fn of_game(ui: &mut Ui, game: GameId, shell: &mut Shell) {
    let language = shell.language;
    if game == GameId::Link {
        options::pictures(ui, shell);
        folder_choice(ui, shell);
        ui.add_space(8.0);
    }
    shell.change_settings(|settings| {
        options::fields(ui, game_settings(game, settings, Window, language), language);
    });
}
