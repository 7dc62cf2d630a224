//! Choosing a game in free play.

use egui::Ui;
use sanpan_client::options::SetupForm;
use sanpan_client::solo::Launch;
use sanpan_play::{Mode, t};

use crate::link::{Faces, is_turned};
use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form};

pub(super) struct SetupPage(pub(super) SetupForm);

impl Screen for SetupPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let mode = self.0.mode();
        if let Mode::Link(mode) = &mode {
            self.0.limit_kinds(Faces::chosen(mode.pictures(), shell).kinds());
        }
        let page = Page::new(mode.game().title(language))
            .main_button(Button::new(t!(language, "start"), Tone::Primary));
        let starts = page.show(ui, shell, |ui, shell| {
            let is_turned = is_turned(ui.ctx(), &mode);
            let mut sections =
                self.0.sections(shell.profile.records(), is_turned, language).into_iter();
            options::sections(ui, sections.next(), language);
            if matches!(mode, Mode::Link(_)) {
                form::section(ui, "", |ui| options::pictures(ui, shell));
            }
            options::sections(ui, sections, language);
        });
        if starts {
            shell.change_settings(|settings| settings.remember(&self.0.mode()));
            shell.start(Launch::New(self.0.mode()));
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        // The home screen's new game of 2048 has the size that was chosen here, started or not.
        if let mode @ Mode::Merge(_) = self.0.mode() {
            shell.change_settings(|settings| settings.remember(&mode));
        }
    }

    fn is_replaced_by_game(&self) -> bool {
        true
    }
}
