//! Files that the player saves, picks or drops on the window.

mod reply;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod system;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use egui::Context;
use sanpan_play::{Language, t};

pub use self::reply::File;
use self::reply::{MAX_MEGABYTES, Outcome, Reply};
use crate::widgets::Toasts;

/// Where saved files go and picked files come from.
#[derive(Clone)]
pub enum FileDialogs {
    /// The desktop's dialogs, or the browser's downloads and file chooser.
    System,
    /// A pile in memory, for tests. Saving puts a file on top, and picking copies the top one.
    Pile(Rc<RefCell<Vec<File>>>),
}

/// No call waits for the player, and what goes wrong is told in a toast.
pub(crate) struct Files {
    dialogs: FileDialogs,
    reply: Reply,
    outcomes: Receiver<Outcome>,
    opened: Option<File>,
}

impl Files {
    pub(crate) fn new(ctx: &Context, dialogs: FileDialogs) -> Self {
        let (sender, outcomes) = mpsc::channel();
        Self { dialogs, reply: Reply(sender, ctx.clone()), outcomes, opened: None }
    }

    /// Lets the player keep `bytes` as a file, suggesting `name`.
    pub(crate) fn save(&self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let file = File { name: name.into(), bytes: bytes.into() };
        match &self.dialogs {
            FileDialogs::System => system::save(file, self.reply.clone()),
            FileDialogs::Pile(pile) => {
                self.reply.send(Outcome::Saved(file.name.clone()));
                pile.borrow_mut().push(file);
            }
        }
    }

    /// Asks the player for a file, which later comes out of [`Self::take`].
    pub(crate) fn pick(&self) {
        match &self.dialogs {
            FileDialogs::System => system::pick(self.reply.clone()),
            FileDialogs::Pile(pile) => {
                if let Some(file) = pile.borrow().last() {
                    self.reply.send(Outcome::Opened(file.clone()));
                }
            }
        }
    }

    /// The dialog for choosing a folder, unless files come from a pile.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn folder_dialog(
        &self,
    ) -> Option<impl Future<Output = Option<rfd::FileHandle>> + use<>> {
        matches!(self.dialogs, FileDialogs::System)
            .then(|| rfd::AsyncFileDialog::new().pick_folder())
    }

    /// The file that was just picked or dropped. It is on offer for one frame.
    pub(crate) fn take(&mut self) -> Option<File> {
        self.opened.take()
    }

    pub(crate) fn begin_frame(&mut self, toasts: &mut Toasts, language: Language) {
        if let Some(dropped) = self.reply.1.input(|input| input.raw.dropped_files.first().cloned())
        {
            system::read_dropped(dropped, self.reply.clone());
        }
        let Ok(outcome) = self.outcomes.try_recv() else { return };
        self.reply.1.request_repaint();
        match outcome {
            Outcome::Opened(file) => self.opened = Some(file),
            Outcome::Saved(place) => toasts.say(t!(language, "file-saved", place = place)),
            #[cfg(target_arch = "wasm32")]
            Outcome::Offered(name) => toasts.say(t!(language, "file-offered", name = name)),
            #[cfg(target_arch = "wasm32")]
            Outcome::InChatApp => toasts.warn(t!(language, "file-chat-app")),
            Outcome::TooLarge(name) => {
                toasts.warn(t!(language, "file-too-large", name = name, most = MAX_MEGABYTES));
            }
            Outcome::Failed(name, error) => {
                let cause = sanpan_client::system_error_text(&error, language);
                toasts.warn(t!(language, "file-failed", name = name, cause = cause));
            }
            #[cfg(not(target_arch = "wasm32"))]
            Outcome::NoDialog => toasts.warn(t!(language, "file-no-dialog")),
        }
    }

    pub(crate) fn end_frame(&mut self, toasts: &mut Toasts, language: Language) {
        if let Some(file) = self.take() {
            toasts.warn(t!(language, "file-unwanted", name = file.name));
        }
    }
}
