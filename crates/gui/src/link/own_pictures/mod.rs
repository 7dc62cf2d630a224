//! A theme made from a folder of the player's own pictures, which is read in the background.

mod choice;
mod read;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;
use sanpan_play::Language;

pub(crate) use self::choice::folder_choice;
use self::read::{Problem, Reading};
use crate::look::picture::NamedPicture;

/// Deeply nested drawings are parsed by recursion.
const STACK_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(crate) struct OwnPictures {
    /// The folder that the rest is about.
    folder: Option<String>,
    reading: Option<Receiver<Reading>>,
    pictures: Option<Arc<[NamedPicture]>>,
    problems: Vec<Problem>,
    /// What stands in the text field.
    typed: String,
    browsing: Option<Receiver<Option<String>>>,
}

impl OwnPictures {
    /// Reads the folder in the settings when it changes, and gives the reason if it cannot be used.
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
        self.reading = None;
        self.problems = problems;
        self.pictures = (!pictures.is_empty()).then(|| pictures.into());
        self.problems
            .first()
            .filter(|_| self.pictures.is_none())
            .map(|problem| problem.text(language))
    }

    pub(crate) fn pictures(&self) -> Option<Arc<[NamedPicture]>> {
        self.pictures.clone()
    }
}

fn in_background<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce() -> T + Send + 'static,
) -> Receiver<T> {
    let (reply, answer) = mpsc::channel();
    let ctx = ctx.clone();
    // If the thread cannot start, the receiver finds its sender gone.
    _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        _ = reply.send(work());
        ctx.request_repaint();
    });
    answer
}
