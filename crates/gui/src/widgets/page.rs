//! A menu page: a back button, a title, a column that scrolls, and perhaps one main button.

use egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};
use sanpan_play::t;

use super::{Button, TOUCH, Tone, paint_plate, scrolling, text};
use crate::look::{Palette, bold, icons, scenery};
use crate::shell::Shell;

/// The space kept clear at the sides of a screen.
pub(crate) fn gutter(screen: Rect) -> f32 {
    if screen.width() < 600.0 { 12.0 } else { 28.0 }
}

/// Shows a screen's back button, and says whether it or Escape was pressed.
pub(crate) fn back_button(ui: &mut Ui, place: Rect, shell: &Shell) -> bool {
    let button = Button::glyph(icons::BACK, t!(shell, "back"), Tone::Raised);
    button.at(ui, place) || shell.escape_pressed()
}

/// A way off a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Back,
    Main,
}

pub(crate) struct Page {
    title: String,
    width: f32,
    main: Option<Button>,
    is_pinned: bool,
}

impl Page {
    pub(crate) fn new(title: String) -> Self {
        Self { title, width: 660.0, main: None, is_pinned: false }
    }

    pub(crate) fn wide(self) -> Self {
        Self { width: 940.0, ..self }
    }

    pub(crate) fn widest(self) -> Self {
        Self { width: 1200.0, ..self }
    }

    /// Keeps the main button at the bottom, for a column that changes height by itself.
    pub(crate) fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    /// A button that stays in view under the column.
    pub(crate) fn main_button(self, button: Button) -> Self {
        Self { main: Some(button.default_action()), ..self }
    }

    /// Shows the page, and says whether its main button was pressed.
    pub(crate) fn show(
        self,
        ui: &mut Ui,
        shell: &mut Shell,
        contents: impl FnOnce(&mut Ui, &mut Shell),
    ) -> bool {
        let exit = self.show_within(ui, shell, contents);
        if exit == Some(Exit::Back) {
            shell.go_back();
        }
        exit == Some(Exit::Main)
    }

    /// Shows the page for a screen that decides for itself what going back means.
    pub(crate) fn show_within(
        self,
        ui: &mut Ui,
        shell: &mut Shell,
        contents: impl FnOnce(&mut Ui, &mut Shell),
    ) -> Option<Exit> {
        let screen = ui.max_rect();
        let margin = if screen.height() < 480.0 { 8.0 } else { 16.0 };
        let width = self.width.min(screen.width() - 2.0 * gutter(screen));
        let column =
            Rect::from_center_size(screen.center(), vec2(width, screen.height() - 2.0 * margin));
        let (top, rest) = column.split_top_bottom_at_y(column.top() + TOUCH);

        let goes_back = back_button(ui, Rect::from_min_size(top.min, Vec2::splat(TOUCH)), shell);
        let colour = Palette::of(ui.ctx()).text;
        let mut title = top.with_min_x(top.left() + TOUCH + 16.0);
        if scenery::is_shown(ui.ctx()) {
            let width = text::width(ui.painter(), &self.title, bold(24.0)) + 29.0;
            let plate =
                Rect::from_min_size(title.min - Vec2::X * 8.0, vec2(width, TOUCH)).intersect(top);
            paint_plate(ui.painter(), plate);
            title = plate.shrink2(Vec2::X * 14.0);
        }
        text::line(ui, title, Align2::LEFT_CENTER, &self.title, bold(24.0), colour);

        let footer = rest.with_min_y(rest.bottom() - 50.0);
        let bottom = if self.main.is_some() { footer.top() - 10.0 } else { screen.bottom() };
        let body = screen.with_min_y(rest.top() + 8.0).with_max_y(bottom);
        let shown = ui.scope_builder(UiBuilder::new().max_rect(body), |ui| {
            scrolling(ui, |ui| {
                let inside = Rect::from_x_y_ranges(column.x_range(), ui.max_rect().y_range());
                ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| {
                    ui.add_space(6.0);
                    contents(ui, shell);
                    ui.add_space(6.0);
                });
            })
        });
        // Under a short column the button follows it, instead of waiting far below.
        let spare = (body.height() - shown.inner.content_size.y + 10.0).max(0.0);
        let footer = footer.translate(-Vec2::Y * if self.is_pinned { 0.0 } else { spare });
        let goes_on = self.main.is_some_and(|button| button.at(ui, footer));
        goes_back.then_some(Exit::Back).or(goes_on.then_some(Exit::Main))
    }
}
