//! Exporting and importing progress, as a file or by the clipboard.

use egui::{Ui, vec2};
use sanpan_client::{Export, Imported};
use sanpan_play::t;

use crate::shell::{Route, Screen, Shell};
use crate::surroundings::Surroundings;
use crate::widgets::{Button, Page, TOUCH, Tone, button_row, form, text};

/// From this many wins on, a player would mind losing their progress.
const WINS_WORTH_KEEPING: usize = 5;

#[derive(Default)]
pub(super) struct Transfer {
    /// An export waits for what other tabs have stored, and then for its replays.
    is_refreshing: bool,
    export: Option<Export>,
}

impl Transfer {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        form::section(ui, &t!(shell, "transfer"), |ui| {
            if shell.surroundings == Surroundings::ChatApp {
                text::aside(ui, &t!(shell, "transfer-chat-app"));
            } else {
                self.show_file_buttons(ui, shell);
            }
            if shell.surroundings != Surroundings::Desktop {
                show_clipboard_buttons(ui, shell);
            }
        });
        if self.is_refreshing && !shell.profile.is_refreshing() {
            self.is_refreshing = false;
            self.export = Some(shell.profile.export());
        }
        if let Some((file, left_out)) = self.export.as_mut().and_then(Export::poll) {
            self.export = None;
            shell.files.save("sanpan-progress.json", file);
            if left_out > 0 {
                shell.toasts.warn(t!(shell, "export-left-out", count = left_out));
            }
        }
        if let Some(file) = shell.files.take() {
            import(&file.bytes, shell);
        }
    }

    fn show_file_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        text::aside(ui, &t!(shell, "transfer-about"));
        let row = form::row(ui);
        let export = Button::new(t!(shell, "export-progress"), Tone::Soft);
        let import = Button::new(t!(shell, "import-progress"), Tone::Soft);
        match button_row(ui, row, vec![(true, export), (false, import)]) {
            Some(true) => {
                shell.profile.refresh();
                self.is_refreshing = true;
                ui.ctx().request_repaint();
            }
            Some(false) => shell.files.pick(),
            None => {}
        }
    }
}

fn show_clipboard_buttons(ui: &mut Ui, shell: &mut Shell) {
    let places = form::cells(ui, 2, vec2(100.0, TOUCH));
    // A browser lets a page copy only during the press, so this cannot wait for replays.
    if Button::new(t!(shell, "copy-progress"), Tone::Soft).at(ui, places[0])
        && let Some((text, _)) = shell.profile.export().without_replays().poll()
    {
        shell.copy(text, t!(shell, "progress-copied"));
    }
    let label = t!(shell, "paste-progress");
    if let Some(text) = form::paste_button(ui, places[1], label, "progress", shell) {
        import(text.as_bytes(), shell);
    }
}

/// Tells a player, once, that a browser may delete their progress, and what to do about it.
#[derive(Default)]
pub(super) struct KeepingPage(Transfer);

impl KeepingPage {
    pub(super) fn open_if_due(shell: &mut Shell) {
        let is_at_risk =
            matches!(shell.surroundings, Surroundings::Browser | Surroundings::ChatApp);
        let wins = shell.profile.records().results().iter().filter(|result| result.is_win());
        if is_at_risk
            && !shell.settings().was_told_to_back_up
            && wins.take(WINS_WORTH_KEEPING).count() == WINS_WORTH_KEEPING
        {
            shell.change_settings(|settings| settings.was_told_to_back_up = true);
            shell.open(Self::default());
        }
    }
}

impl Screen for KeepingPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let done = Button::new(t!(shell, "got-it"), Tone::Primary);
        let page = Page::new(t!(shell, "keeping")).main_button(done);
        let is_done = page.show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| {
                text::paragraph(ui, &t!(shell, "keeping-risk"));
                if shell.surroundings == Surroundings::Browser {
                    text::paragraph(ui, &t!(shell, "keeping-home-screen"));
                }
            });
            self.0.show(ui, shell);
        });
        if is_done {
            shell.go_back();
        }
    }
}

pub(crate) fn import(bytes: &[u8], shell: &mut Shell) {
    match shell.profile.import(bytes) {
        Ok(Imported { results, replays, games, .. }) => {
            shell.toasts.say(t!(
                shell,
                "imported",
                results = results,
                replays = replays,
                games = games
            ));
            // The home screen shows the games that have come.
            shell.go(Route::Home);
        }
        Err(error) => shell.toasts.warn(error.text(shell.language)),
    }
}
