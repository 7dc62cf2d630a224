//! Short messages over any screen.

use std::collections::VecDeque;

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Context, Id, Order, Sense, Vec2, WidgetInfo, vec2};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::{Button, Tone, text};
use crate::look::motion::Motion;
use crate::look::{Palette, icons, regular};

struct Toast {
    text: String,
    /// A warning stays for longer and can be closed. Other toasts let clicks through.
    is_warning: bool,
    shown_at: Option<Millis>,
}

/// Messages waiting their turn.
#[derive(Default)]
pub(crate) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub(crate) fn say(&mut self, text: String) {
        self.0.retain(|toast| toast.is_warning);
        self.0.push_back(Toast { text, is_warning: false, shown_at: None });
    }

    pub(crate) fn warn(&mut self, text: String) {
        if self.0.iter().all(|toast| toast.text != text) {
            self.0.push_back(Toast { text, is_warning: true, shown_at: None });
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context, motion: &Motion, language: Language) {
        let Some(toast) = self.0.front_mut() else { return };
        let stay = Millis::from_secs(if toast.is_warning { 15 } else { 3 });
        let in_time = motion.before(*toast.shown_at.get_or_insert(motion.now) + stay);
        // On a narrow screen the top holds the clock, so a passing remark goes over the dock.
        let is_low = !toast.is_warning && ctx.content_rect().width() < 900.0;
        let (edge, inset) =
            if is_low { (Align2::CENTER_BOTTOM, -6.0) } else { (Align2::CENTER_TOP, 12.0) };
        let area = Area::new(Id::unique(("toast", &toast.text)))
            .order(Order::Tooltip)
            .anchor(edge, vec2(0.0, inset))
            .interactable(toast.is_warning);
        if !in_time || area.show(ctx, |ui| toast.show(ui, language)).inner {
            self.0.pop_front();
            ctx.request_repaint();
        }
    }
}

impl Toast {
    /// Says whether the player closed it.
    fn show(&self, ui: &mut egui::Ui, language: Language) -> bool {
        let palette = Palette::of(ui.ctx());
        let close = if self.is_warning { 44.0 } else { 0.0 };
        let width = (ui.ctx().content_rect().width() - 56.0 - close).min(480.0);
        let galley =
            ui.painter().layout(self.text.clone(), regular(15.0), palette.background, width);
        let (rect, response) =
            ui.allocate_exact_size(galley.size() + vec2(32.0 + close, 28.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, &self.text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        ui.painter().add(palette.shadow.as_shape(rect, 14));
        ui.painter().rect_filled(rect, 14, palette.text);
        text::paint(
            ui.painter(),
            rect.left_center() + Vec2::X * 16.0,
            Align2::LEFT_CENTER,
            galley,
            palette.background,
        );
        let place =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(36.0), rect.shrink(8.0));
        self.is_warning
            && Button::glyph(icons::CROSS, t!(language, "close"), Tone::Soft).at(ui, place)
    }
}
