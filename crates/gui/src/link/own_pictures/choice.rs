//! Choosing the folder of pictures.

use egui::Ui;
use sanpan_play::t;

use super::in_background;
use crate::shell::Shell;
use crate::widgets::{Button, Tone, button_row, form, text};

const MAX_PROBLEMS_SHOWN: usize = 8;

/// The controls for typing, browsing to or dropping a folder, and what was found in it.
pub(crate) fn folder_choice(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    let own = &mut shell.own_pictures;
    text::aside(ui, &t!(language, "own-pictures-how"));
    let entered = form::text_field(ui, &t!(language, "own-pictures-folder"), &mut own.typed, 4096);
    let row = form::row(ui);
    let browse = Button::new(t!(language, "own-pictures-browse"), Tone::Soft);
    let apply = Button::new(t!(language, "own-pictures-use"), Tone::Soft)
        .enabled(!own.typed.trim().is_empty());
    let wants_dialog = button_row(ui, row, vec![(true, browse), (false, apply)]);
    if wants_dialog == Some(true)
        && let Some(dialog) = shell.files.folder_dialog()
    {
        let pick =
            move || pollster::block_on(dialog).map(|folder| folder.path().display().to_string());
        own.browsing = Some(in_background(ui.ctx(), pick));
    }
    if let Some(pictures) = &own.pictures {
        text::paragraph(ui, &t!(language, "own-pictures-count", count = pictures.len()));
    }
    for problem in own.problems.iter().take(MAX_PROBLEMS_SHOWN) {
        text::aside(ui, &problem.text(language));
    }
    let unshown = own.problems.len().saturating_sub(MAX_PROBLEMS_SHOWN);
    if unshown > 0 {
        text::aside(ui, &t!(language, "own-pictures-more-problems", count = unshown));
    }

    let typed = (entered || wants_dialog == Some(false))
        .then(|| own.typed.trim().trim_matches(['"', '\'']).to_owned());
    let picked = own.browsing.as_ref().and_then(|answer| answer.try_recv().ok()).flatten();
    let dropped = ui.input(|input| {
        let mut paths = input.raw.dropped_files.iter().map(|file| file.path());
        paths.find(|path| path.is_dir()).map(|folder| folder.display().to_string())
    });
    if let Some(folder) = typed.or(picked).or(dropped).filter(|folder| !folder.is_empty()) {
        // Choosing the same folder again reads it again.
        own.folder = None;
        shell.change_settings(|settings| settings.link.picture_folder = Some(folder));
        ui.ctx().request_repaint();
    }
}
