//! Where the parts of a game screen go, and the dock of buttons.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use sanpan_client::{Figure, Role, TimeBar};
use sanpan_play::Language;

use crate::board::Shortcut;
use crate::widgets::{Button, TOUCH, gutter};

/// The figures over a board.
pub(crate) struct Header {
    pub(crate) figures: Vec<Figure>,
    pub(crate) bar: Option<TimeBar>,
}

impl Header {
    pub(super) fn with(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<&Figure> {
        self.figures.iter().filter(|figure| is_wanted(figure.role)).collect()
    }
}

/// How the header is arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrangement {
    OneRow,
    /// The clock and the lesser figures have a row of their own.
    TwoRows,
    /// On a phone held sideways the header and the dock stand beside the board.
    Sideways,
}

/// Where each part of a game screen goes.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    pub(super) arrangement: Arrangement,
    pub(super) header: Rect,
    /// The second row, or on a phone held sideways the strip for the time bar.
    pub(super) strip: Rect,
    pub(crate) board: Rect,
    pub(crate) dock: Rect,
}

impl Regions {
    pub(crate) fn new(screen: Rect, header: &Header) -> Self {
        let arrangement = if screen.height() < 480.0 && screen.width() > screen.height() {
            Arrangement::Sideways
        } else if screen.width() < 900.0 {
            Arrangement::TwoRows
        } else {
            Arrangement::OneRow
        };
        let is_sideways = arrangement == Arrangement::Sideways;
        let margin = if screen.height() < 700.0 { 8.0 } else { 14.0 };
        let mut rest =
            screen.shrink2(vec2(if is_sideways { 10.0 } else { gutter(screen) }, margin));
        let (top, dock);
        if is_sideways {
            (top, rest) = rest.split_left_right_at_x(rest.left() + 2.0 * TOUCH + 8.0);
            (rest, dock) = rest.split_left_right_at_x(rest.right() - 76.0);
            rest = rest.shrink2(vec2(10.0, 0.0));
        } else {
            let height = if arrangement == Arrangement::OneRow { 52.0 } else { 46.0 };
            (top, rest) = rest.split_top_bottom_at_y(rest.top() + height);
            (rest, dock) = rest.split_top_bottom_at_y(rest.bottom() - 50.0);
            rest = rest.shrink2(vec2(0.0, margin.min(12.0)));
        }
        let (lift, height) = match (arrangement, header.bar.is_some()) {
            (Arrangement::TwoRows, true) => (margin - 5.0, 40.0),
            (Arrangement::TwoRows, false) => (margin - 5.0, 26.0),
            (Arrangement::Sideways, true) => (2.0, 16.0),
            _ => (0.0, 0.0),
        };
        let strip =
            Rect::from_min_size(rest.min - Vec2::Y * lift.min(7.0), vec2(rest.width(), height));
        if height > 0.0 {
            rest.min.y = strip.bottom() + 4.0;
        }
        Self { arrangement, header: top, strip, board: rest, dock }
    }

    /// The place of the button at one `end` of the header.
    pub(super) fn corner(&self, end: Align2) -> Rect {
        let side = if self.is_sideways() { TOUCH } else { self.header.height() };
        let row = self.header.with_max_y(self.header.top() + side);
        end.align_size_within_rect(vec2(if side > 48.0 { side } else { TOUCH }, side), row)
    }

    /// The header without its two buttons.
    pub(super) fn between_corners(&self) -> Rect {
        let back = self.corner(Align2::LEFT_CENTER);
        if self.is_sideways() {
            self.header.with_min_y(back.bottom() + 6.0)
        } else {
            self.header.shrink2(Vec2::X * (back.width() + 6.0))
        }
    }

    /// Where a toast hides least. With two rows it is all of the second, so no scraps of that show.
    pub(super) fn gap_over_board(&self) -> Rect {
        if self.arrangement == Arrangement::TwoRows {
            return self.strip;
        }
        let above = if self.is_sideways() { 0.0 } else { self.header.bottom() };
        Rect::from_pos(pos2(self.board.center().x, above.midpoint(self.board.top())))
    }

    fn is_sideways(&self) -> bool {
        self.arrangement == Arrangement::Sideways
    }

    /// Shows the dock's buttons with as much of their labels and keys as fits, and counts the
    /// presses of each.
    pub(crate) fn dock(
        &self,
        ui: &mut Ui,
        buttons: &[(Button, Option<Shortcut>)],
        language: Language,
    ) -> Vec<usize> {
        let dressed = |level: u8| -> Vec<Button> {
            let dress = |(button, key): &(Button, Option<Shortcut>)| {
                let key = key.filter(|_| level.is_multiple_of(2) && self.dock.width() > 580.0);
                let button = button.clone().key(key.map(|key| key.name(language)));
                if level < 2 { button } else { button.stacked() }
            };
            buttons.iter().map(dress).collect()
        };
        let total = |buttons: &[Button]| {
            buttons.iter().map(|button| button.width(ui.painter()) + 8.0).sum::<f32>() - 8.0
        };
        let fitting = (0..3)
            .map(dressed)
            .find(|buttons| !self.is_sideways() && total(buttons) <= self.dock.width());
        let buttons = fitting.unwrap_or_else(|| dressed(3));
        let count = buttons.len() as f32;
        let total = total(&buttons);
        let squeeze = (self.dock.width() / total).min(1.0);
        let pitch = ((self.dock.height() + 8.0) / count).min(56.0);
        let mut corner = if self.is_sideways() {
            pos2(self.dock.left(), self.dock.center().y - (count * pitch - 8.0) / 2.0)
        } else {
            pos2(self.dock.center().x - total * squeeze / 2.0, self.dock.top())
        };
        let show = |button: Button| {
            let along = vec2(button.width(ui.painter()) * squeeze, self.dock.height());
            let rect = Rect::from_min_size(
                corner,
                if self.is_sideways() { vec2(self.dock.width(), pitch - 8.0) } else { along },
            );
            corner += if self.is_sideways() {
                Vec2::Y * pitch
            } else {
                Vec2::X * (along.x + 8.0 * squeeze)
            };
            button.presses_at(ui, rect)
        };
        buttons.into_iter().map(show).collect()
    }
}
