//! The section of the settings that exports and imports progress.

use egui::Ui;
use sanpan_client::{Export, Imported};
use sanpan_play::t;

use crate::shell::{Route, Shell};
use crate::widgets::{Button, Tone, button_row, form, text};

#[derive(Default)]
pub(super) struct Transfer {
    /// An export waits for what other tabs have stored, and then for its replays.
    is_refreshing: bool,
    export: Option<Export>,
}

impl Transfer {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let exports = form::section(ui, &t!(shell, "transfer"), |ui| {
            text::aside(ui, &t!(shell, "transfer-about"));
            let row = form::row(ui);
            let export = Button::new(t!(shell, "export-progress"), Tone::Soft);
            let import = Button::new(t!(shell, "import-progress"), Tone::Soft);
            button_row(ui, row, vec![(true, export), (false, import)])
        });
        match exports {
            Some(true) => {
                shell.profile.refresh();
                self.is_refreshing = true;
                ui.ctx().request_repaint();
            }
            Some(false) => shell.files.pick(),
            None => {}
        }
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
