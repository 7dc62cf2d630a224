//! Short messages over any screen.

use std::cell::Cell;
use std::collections::VecDeque;

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Context, Id, Order, Rect, Sense, Vec2, WidgetInfo, vec2};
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

/// The height of a toast that is slipped in between a game's header and its board.
const SLIM: f32 = 26.0;
/// The room to both sides of a toast's text, together.
const MARGINS: f32 = 56.0;

#[derive(Default)]
pub(crate) struct Toasts {
    waiting: VecDeque<Toast>,
    /// A gap in this frame's screen, where a slim toast hides no tile. The toast is at least as wide.
    gap: Cell<Option<Rect>>,
}

impl Toasts {
    pub(crate) fn offer_gap(&self, gap: Rect) {
        self.gap.set(Some(gap));
    }

    pub(crate) fn say(&mut self, text: String) {
        self.waiting.retain(|toast| toast.is_warning);
        self.waiting.push_back(Toast { text, is_warning: false, shown_at: None });
    }

    pub(crate) fn warn(&mut self, text: String) {
        if self.waiting.iter().all(|toast| toast.text != text) {
            self.waiting.push_back(Toast { text, is_warning: true, shown_at: None });
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context, motion: &Motion, language: Language) {
        let gap = self.gap.take();
        let Some(toast) = self.waiting.front_mut() else { return };
        let stay = Millis::from_secs(if toast.is_warning { 15 } else { 3 });
        let in_time = motion.before(*toast.shown_at.get_or_insert(motion.now) + stay);
        let area = Area::new(Id::unique(("toast", &toast.text)))
            .order(Order::Tooltip)
            .interactable(toast.is_warning);
        let gap = gap.filter(|_| toast.fits_a_line(ctx));
        let area = match gap {
            Some(gap) => area.pivot(Align2::CENTER_CENTER).fixed_pos(gap.center()),
            // On a narrow screen the top holds a title or a clock.
            None if !toast.is_warning && ctx.content_rect().width() < 900.0 => {
                area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -6.0))
            }
            None => area.anchor(Align2::CENTER_TOP, vec2(0.0, 12.0)),
        };
        if !in_time || area.show(ctx, |ui| toast.show(ui, gap, language)).inner {
            self.waiting.pop_front();
            ctx.request_repaint();
        }
    }
}

impl Toast {
    fn fits_a_line(&self, ctx: &Context) -> bool {
        let width = text::width(&ctx.debug_painter(), &self.text, regular(14.0));
        !self.is_warning && 0.85 * width < ctx.content_rect().width() - MARGINS
    }

    /// Says whether the player closed it.
    fn show(&self, ui: &mut egui::Ui, gap: Option<Rect>, language: Language) -> bool {
        let palette = Palette::of(ui.ctx());
        let close = if self.is_warning { 44.0 } else { 0.0 };
        let width = ui.ctx().content_rect().width() - MARGINS - close;
        let (galley, height);
        if gap.is_some() {
            galley = text::fit(ui.painter(), &self.text, regular(14.0), width);
            height = SLIM;
        } else {
            let text = self.text.clone();
            let ink = palette.background;
            galley = ui.painter().layout(text, regular(15.0), ink, width.min(480.0));
            height = galley.size().y + 28.0;
        }
        let size =
            vec2((galley.size().x + 32.0 + close).max(gap.map_or(0.0, |gap| gap.width())), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, &self.text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        ui.painter().add(palette.shadow.as_shape(rect, 14));
        ui.painter().rect_filled(rect, 14, palette.text);
        let middle = rect.center() - Vec2::X * close / 2.0;
        text::paint(ui.painter(), middle, Align2::CENTER_CENTER, galley, palette.background);
        let place =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(36.0), rect.shrink(8.0));
        self.is_warning
            && Button::glyph(icons::CROSS, t!(language, "close"), Tone::Soft).at(ui, place)
    }
}
