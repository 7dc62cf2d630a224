//! The settings that matter in a terminal. They are the window's too.

use sanpan_client::commands::FrontEnd::Terminal;
use sanpan_client::options::{Section, game_settings, general_settings, pictures};
use sanpan_play::{GameId, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::Ui;

pub(crate) struct SettingsPage;

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        let left = ui.page::<()>(&t!(language, "settings"), 66, &[], |form| {
            let stars = shell.profile.records().all_stars();
            shell.profile.change_settings(|settings| {
                let fields = general_settings(settings, Terminal, true, language);
                form.sections([Section { title: String::new(), fields }]);
                let fields = vec![pictures(&mut settings.link, stars, language)];
                form.sections([Section { title: String::new(), fields }]);
                for game in GameId::ALL {
                    let fields = game_settings(game, settings, Terminal, language);
                    form.sections([Section { title: game.title(language), fields }]);
                }
            });
        });
        if left.is_some() {
            shell.go(Route::Back);
        }
    }
}
