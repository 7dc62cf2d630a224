//! The settings that matter in a terminal. They are the window's too.

use sanpan_play::{Appearance, Language, Theme, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::Ui;

pub(crate) struct SettingsPage;

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (language, mut settings) = (ui.language, shell.settings().clone());
        let left = ui.page::<()>(&t!(language, "settings"), 66, &[], |form| {
            let languages = [
                (None, t!(language, "follow-system")),
                (Some(Language::English), "English".to_owned()),
                (Some(Language::Chinese), "中文".to_owned()),
            ];
            form.choice(&t!(language, "language"), &mut settings.language, languages);
            let looks = [
                (Appearance::System, t!(language, "follow-system")),
                (Appearance::Light, t!(language, "light")),
                (Appearance::Dark, t!(language, "dark")),
            ];
            form.choice(&t!(language, "appearance"), &mut settings.appearance, looks);
            let automatic = [(None, t!(language, "theme-automatic"))].into_iter();
            let themes =
                automatic.chain(Theme::ALL.map(|theme| (Some(theme), theme.name(language))));
            form.choice(&t!(language, "pictures"), &mut settings.link.theme, themes);
            form.switch(&t!(language, "terminal-plain-tiles"), &mut settings.plain_tiles);
            form.switch(&t!(language, "reduce-motion"), &mut settings.reduce_motion);
            form.switch(
                &t!(language, "link-miss-clears"),
                &mut settings.link.miss_clears_selection,
            );
            form.switch(&t!(language, "mines-question-marks"), &mut settings.mines.question_marks);
            form.switch(
                &format!("2048: {}", t!(language, "undo-and-redo")),
                &mut settings.merge.undo,
            );
        });
        shell.profile.change_settings(|stored| *stored = settings);
        if left.is_some() {
            shell.go(Route::Back);
        }
    }
}
