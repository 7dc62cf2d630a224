//! A theme made from a folder of the player's own pictures, which is read in the background.

mod read;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Context, Ui};
use sanpan_play::{Language, t};

use self::read::{Problem, Reading};
use super::Faces;
use super::faces::OwnPicture;
use crate::shell::Shell;
use crate::widgets::{Button, Tone, button_row, form, text};

/// Deeply nested drawings are parsed by recursion.
const STACK_BYTES: usize = 64 << 20;
const MAX_PROBLEMS_SHOWN: usize = 8;

#[derive(Default)]
pub(crate) struct OwnPictures {
    /// The folder that the rest is about.
    folder: Option<String>,
    reading: Option<Receiver<Reading>>,
    pictures: Option<Arc<[OwnPicture]>>,
    problems: Vec<Problem>,
    /// What stands in the text field.
    typed: String,
    browsing: Option<Receiver<Option<String>>>,
}

impl OwnPictures {
    /// Keeps up with the folder in the settings. It gives a message when that has no theme to give.
    pub(crate) fn follow(
        &mut self,
        folder: Option<&str>,
        ctx: &Context,
        language: Language,
    ) -> Option<String> {
        if self.folder.as_deref() != folder {
            let folder = folder.map(str::to_owned);
            let reading = folder
                .clone()
                .map(|folder| in_background(ctx, move || read::folder(folder.as_ref())));
            *self = Self {
                typed: folder.clone().unwrap_or_default(),
                folder,
                reading,
                ..Self::default()
            };
        }
        let Reading { pictures, problems } = match self.reading.as_ref()?.try_recv() {
            Ok(reading) => reading,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Reading::failed(Problem::NoFolder),
        };
        (self.reading, self.problems) = (None, problems);
        self.pictures = (!pictures.is_empty()).then(|| pictures.into());
        self.problems
            .first()
            .filter(|_| self.pictures.is_none())
            .map(|problem| problem.text(language))
    }

    pub(crate) fn faces(&self) -> Option<Faces> {
        self.pictures.clone().map(Faces::Own)
    }
}

fn in_background<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce() -> T + Send + 'static,
) -> Receiver<T> {
    let ((reply, answer), ctx) = (mpsc::channel(), ctx.clone());
    // If the thread cannot start, the receiver finds its sender gone.
    _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        _ = reply.send(work());
        ctx.request_repaint();
    });
    answer
}

/// The controls for typing, browsing to or dropping a folder, and what was found in it.
pub(crate) fn folder_choice(ui: &mut Ui, shell: &mut Shell) {
    let (language, own) = (shell.language, &mut shell.own_pictures);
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
    own.problems
        .iter()
        .take(MAX_PROBLEMS_SHOWN)
        .for_each(|problem| text::aside(ui, &problem.text(language)));
    if own.problems.len() > MAX_PROBLEMS_SHOWN {
        text::aside(
            ui,
            &t!(
                language,
                "own-pictures-more-problems",
                count = own.problems.len() - MAX_PROBLEMS_SHOWN
            ),
        );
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
