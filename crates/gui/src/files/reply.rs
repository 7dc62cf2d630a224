//! What comes back from a file dialog.

use std::sync::mpsc::Sender;

use egui::Context;

/// Over twice the exported progress of 100,000 games.
pub(super) const MAX_MEGABYTES: u64 = 128;

/// A file's name, without its folder, and what is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Such as `sanpan-progress.json`.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

pub(super) enum Outcome {
    Opened(File),
    /// Where it went.
    Saved(String),
    /// A browser was asked to download this file. It does not tell what it did.
    #[cfg(target_arch = "wasm32")]
    Offered(String),
    #[cfg(target_arch = "wasm32")]
    InChatApp,
    TooLarge(String),
    /// The file's name and the cause.
    Failed(String, std::io::Error),
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog,
}

/// Carries an outcome back from a dialog.
#[derive(Clone)]
pub(super) struct Reply(pub(super) Sender<Outcome>, pub(super) Context);

impl Reply {
    pub(super) fn send(&self, outcome: Outcome) {
        // The receiver is gone only when the window is.
        _ = self.0.send(outcome);
        self.1.request_repaint();
    }
}
