//! Short messages over any screen.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Arc;

use egui::accesskit::{Live, Role};
use egui::{
    Align2, Area, Color32, Context, Galley, Id, Order, Rect, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::button::MainButtons;
use super::{Button, Tone, text};
use crate::look::motion::Motion;
use crate::look::{Palette, icons, regular};

struct Toast {
    text: String,
    /// A warning stays for longer and has a button to close it. Any other goes at a tap.
    is_warning: bool,
    shown_at: Option<Millis>,
    /// Whether it has been up long enough to be read, so that newer news takes its place.
    is_read: bool,
}

const READING_TIME: Millis = Millis::from_secs(2);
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
        self.waiting.retain(|toast| toast.is_warning && !toast.is_read);
        self.waiting.push_back(Toast { text, is_warning: false, shown_at: None, is_read: false });
    }

    /// Drops the messages about the screen that is being left. Warnings stay, and so do messages
    /// that have only just appeared, since those are about the change of screen.
    pub(crate) fn forget_screen(&mut self, now: Millis) {
        let is_old = |toast: &Toast| toast.shown_at.is_some_and(|at| now - at > Millis(250));
        self.waiting.retain(|toast| toast.is_warning || !is_old(toast));
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.waiting.retain(|toast| !toast.is_read);
        if self.waiting.iter().all(|toast| toast.text != text) {
            self.waiting.push_back(Toast {
                text,
                is_warning: true,
                shown_at: None,
                is_read: false,
            });
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context, motion: &Motion, language: Language) {
        let gap = self.gap.take();
        let MainButtons(buttons) =
            ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        let Some(toast) = self.waiting.front_mut() else { return };
        let stay = Millis::from_secs(if toast.is_warning { 15 } else { 3 });
        let shown_at = *toast.shown_at.get_or_insert(motion.now);
        let in_time = motion.before(shown_at + stay);
        toast.is_read = motion.now >= shown_at + READING_TIME;
        let gap = gap.filter(|_| toast.fits_a_line(ctx));
        let (galley, size) = toast.lay_out(ctx, gap);
        let place = match gap {
            Some(gap) => Rect::from_center_size(gap.center(), size),
            None => toast.place(size, ctx.content_rect(), buttons),
        };
        let area = Area::new(Id::unique(("toast", &toast.text))).order(Order::Tooltip);
        let area = area.default_size(size).fixed_pos(place.min);
        if !in_time || area.show(ctx, |ui| toast.show(ui, galley, size, language)).inner {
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

    /// The room at its right end for the button that closes it.
    fn close_width(&self) -> f32 {
        if self.is_warning { 44.0 } else { 0.0 }
    }

    /// Its text, and its whole size.
    fn lay_out(&self, ctx: &Context, gap: Option<Rect>) -> (Arc<Galley>, Vec2) {
        let painter = ctx.debug_painter();
        let width = ctx.content_rect().width() - MARGINS - self.close_width();
        let galley = match gap {
            Some(_) => text::fit(&painter, &self.text, regular(14.0), width),
            None => painter.layout(
                self.text.clone(),
                regular(15.0),
                Color32::PLACEHOLDER,
                width.min(480.0),
            ),
        };
        let size = galley.size() + vec2(32.0 + self.close_width(), 28.0);
        (galley, gap.map_or(size, |gap| vec2(size.x.max(gap.width()), SLIM)))
    }

    /// Its place at the top or the bottom of the screen, moved inwards past any of the `buttons`.
    fn place(&self, size: Vec2, screen: Rect, mut buttons: Vec<Rect>) -> Rect {
        // On a narrow screen the top holds a title or a clock.
        let is_low = !self.is_warning && screen.width() < 900.0;
        let (edge, gap) =
            if is_low { (Align2::CENTER_BOTTOM, 6.0) } else { (Align2::CENTER_TOP, 12.0) };
        let mut place = edge.align_size_within_rect(size, screen.shrink2(Vec2::Y * gap));
        while let Some(index) = buttons.iter().position(|button| button.intersects(place)) {
            let button = buttons.swap_remove(index).expand(gap);
            let step =
                if is_low { button.top() - place.bottom() } else { button.bottom() - place.top() };
            place = place.translate(Vec2::Y * step);
        }
        place
    }

    /// Says whether the player closed it.
    fn show(&self, ui: &mut Ui, galley: Arc<Galley>, size: Vec2, language: Language) -> bool {
        let palette = Palette::of(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, &self.text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        ui.painter().add(palette.shadow.as_shape(rect, 14));
        ui.painter().rect_filled(rect, 14, palette.text);
        let middle = rect.center() - Vec2::X * self.close_width() / 2.0;
        text::paint(ui.painter(), middle, Align2::CENTER_CENTER, galley, palette.background);
        let place =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(36.0), rect.shrink(8.0));
        if self.is_warning {
            Button::glyph(icons::CROSS, t!(language, "close"), Tone::Soft).at(ui, place)
        } else {
            response.clicked()
        }
    }
}
