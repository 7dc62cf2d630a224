//! A column that scrolls, by keys too.

use egui::scroll_area::ScrollAreaOutput;
use egui::{Id, Key, ScrollArea, Ui, Vec2};

/// How far an arrow key scrolls.
const LINE: f32 = 60.0;

/// Fills `ui` with a column that scrolls if it must.
pub(crate) fn scrolling<R>(
    ui: &mut Ui,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ScrollAreaOutput<R> {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let inner = contents(ui);
        let is_free = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if is_free && !ui.ctx().text_edit_focused() {
            let distance = page_keys(ui) + arrow_keys(ui);
            if distance != 0.0 {
                ui.scroll_with_delta(Vec2::Y * -distance);
            }
        }
        inner
    })
}

fn page_keys(ui: &Ui) -> f32 {
    let page = ui.clip_rect().height() - LINE;
    let all = ui.min_rect().height();
    let keys = [(Key::PageDown, page), (Key::PageUp, -page), (Key::End, all), (Key::Home, -all)];
    ui.input(|input| keys.iter().map(|(key, step)| input.num_presses(*key) as f32 * step).sum())
}

/// The arrows move the focus, and scroll only where it has nowhere to go. egui moves it at the end
/// of a frame, so that is known in the next one.
fn arrow_keys(ui: &Ui) -> f32 {
    let id = ui.scope_id().with("arrow");
    let focus = ui.memory(egui::Memory::focused);
    let last: Option<(f32, Option<Id>)> = ui.data_mut(|data| data.remove_temp(id));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let distance = LINE * (presses(Key::ArrowDown) - presses(Key::ArrowUp));
    if distance != 0.0 {
        ui.data_mut(|data| data.insert_temp(id, (distance, focus)));
        ui.ctx().request_repaint();
    }
    last.filter(|(_, focused)| *focused == focus).map_or(0.0, |(distance, _)| distance)
}
