//! Copying and pasting by button. Nothing is said to be copied unless it was.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod system;

use egui::{Context, Id};
use sanpan_play::{Language, t};

use self::system::Pasting;
use crate::widgets::Toasts;

#[derive(Default)]
pub(crate) struct Clipboard {
    /// A paste that is on its way, and the widget that it is for.
    pasting: Option<(Id, Pasting)>,
    pasted: Option<(Id, String)>,
}

impl Clipboard {
    /// Says whether `text` was copied. If it was not, the player is shown it to copy by hand.
    pub(crate) fn copy(ctx: &Context, text: String, language: Language) -> bool {
        system::copy(ctx, text, language)
    }

    /// Asks for the clipboard's text, which later comes out of [`Self::take`] for `widget`.
    pub(crate) fn paste(&mut self, ctx: &Context, widget: Id, language: Language) {
        self.pasting = Some((widget, Pasting::start(ctx, language)));
    }

    pub(crate) fn take(&mut self, widget: Id) -> Option<String> {
        self.pasted.take_if(|(asker, _)| *asker == widget).map(|(_, text)| text)
    }

    pub(crate) fn begin_frame(&mut self, ctx: &Context, toasts: &mut Toasts, language: Language) {
        self.pasted = None;
        let Some((widget, pasting)) = &mut self.pasting else { return };
        let Some(text) = pasting.poll(ctx) else { return };
        if text.trim().is_empty() {
            toasts.say(t!(language, "paste-nothing"));
        } else {
            self.pasted = Some((*widget, text));
        }
        self.pasting = None;
    }
}
