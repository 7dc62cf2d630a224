//! A desktop's clipboard, which egui reaches.

use egui::{Context, Event, ViewportCommand};
use sanpan_play::Language;

pub(super) fn copy(ctx: &Context, text: String, _: Language) -> bool {
    ctx.copy_text(text);
    true
}

/// The text comes as an event of the next frame, and an empty clipboard gives no event.
pub(super) struct Pasting {
    asked_in_frame: u64,
}

impl Pasting {
    pub(super) fn start(ctx: &Context, _: Language) -> Self {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        Self { asked_in_frame: ctx.cumulative_frame_nr() }
    }

    pub(super) fn poll(&mut self, ctx: &Context) -> Option<String> {
        ctx.request_repaint();
        // The event is taken away, or a field with the focus would get the text a second time.
        let is_paste = |event: &mut Event| matches!(event, Event::Paste(_));
        match ctx.input_mut(|input| input.events.extract_if(.., is_paste).next()) {
            Some(Event::Paste(text)) => Some(text),
            _ => (ctx.cumulative_frame_nr() > self.asked_in_frame + 2).then(String::new),
        }
    }
}
