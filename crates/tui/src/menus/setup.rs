//! Choosing a game in free play.

use sanpan_client::options::SetupForm;
use sanpan_client::solo::Launch;
use sanpan_play::t;

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Key, Leaving, Ui};

pub(crate) struct SetupPage(pub(crate) SetupForm);

impl Screen for SetupPage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        let start = Button::new((), t!(language, "start")).key(Key::Enter).on(true);
        let left = ui.page(&self.0.mode().game().title(language), 56, &[start], |form| {
            form.sections(self.0.sections(shell.profile.records(), false, language));
        });
        match left {
            Some(Leaving::By(())) => {
                shell.profile.change_settings(|settings| settings.remember(&self.0.mode()));
                shell.start(Launch::New(self.0.mode()));
            }
            Some(Leaving::Back) => shell.go(Route::Back),
            None => {}
        }
    }
}
