//! The plates over a board: its name, its clock and its figures.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_client::Role;
use sanpan_play::t;

use super::chrome::{Arrangement, Header, Regions};
use super::gauges;
use crate::look::{Palette, bold, flourish, icons, regular};
use crate::shell::Shell;
use crate::widgets::{Button, Tone, paint_plate, text};

/// A press of one of the header's two buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corner {
    Back,
    /// The pause button, or what stands in its place.
    Other,
}

impl Regions {
    /// Shows the header. Its pause button is disabled unless `can_pause`.
    pub(crate) fn header(
        &self,
        ui: &mut Ui,
        titles: [&str; 2],
        header: &Header,
        can_pause: bool,
        shell: &Shell,
    ) -> Option<Corner> {
        let pause = Button::glyph(icons::PAUSE, t!(shell, "pause"), Tone::Raised);
        self.header_with(ui, titles, header, Some(pause.enabled(can_pause)), can_pause, shell)
    }

    /// Shows the header with `corner` in the place of the pause button.
    pub(crate) fn header_with(
        &self,
        ui: &mut Ui,
        titles: [&str; 2],
        header: &Header,
        corner: Option<Button>,
        clock_runs: bool,
        shell: &Shell,
    ) -> Option<Corner> {
        let back = self.back_button(ui, shell);
        let other = corner.is_some_and(|button| button.at(ui, self.corner(Align2::RIGHT_CENTER)));
        flourish::set_score_place(ui.ctx(), None);
        let mut motion = shell.motion.clone();
        motion.reduced |= !clock_runs;
        let gauges = &mut gauges::Gauges { ui, motion, language: shell.language };
        let bar = match self.arrangement {
            Arrangement::OneRow => self.one_row(gauges, titles, header),
            Arrangement::TwoRows => self.two_rows(gauges, titles, header),
            Arrangement::Sideways => self.column(gauges, titles[0], header),
        };
        if let Some(time) = header.bar {
            gauges.time_bar(bar, time);
        }
        shell.toasts.offer_gap(self.gap_over_board());
        back.then_some(Corner::Back).or(other.then_some(Corner::Other))
    }

    pub(super) fn back_button(&self, ui: &mut Ui, shell: &Shell) -> bool {
        Button::glyph(icons::BACK, t!(shell, "back"), Tone::Raised)
            .at(ui, self.corner(Align2::LEFT_CENTER))
    }

    /// The name at the left, the clock in the middle and the figures at the right. Each of these
    /// three arrangements gives the place of the time bar.
    fn one_row(&self, gauges: &mut gauges::Gauges<'_>, titles: [&str; 2], header: &Header) -> Rect {
        let row = self.between_corners();
        let clocks = header.with(|role| role == Role::Clock);
        let figures = header.with(|role| role != Role::Clock);
        let widths: Vec<_> =
            figures.iter().map(|it| gauges.stacked_width(it, 22.0) + 20.0).collect();
        let right = row.with_min_x(row.right() - widths.iter().sum::<f32>() - 12.0);
        paint_plate(gauges.ui.painter(), right);
        let mut left = right.left() + 6.0;
        for (figure, width) in figures.into_iter().zip(widths) {
            gauges.stacked(row.with_min_x(left).with_max_x(left + width), figure, 22.0);
            left += width;
        }
        let width = match (clocks.first(), header.bar) {
            (None, _) => 0.0,
            (_, None) => 140.0,
            _ => (row.width() * 0.36).min(480.0),
        };
        let middle = Rect::from_center_size(row.center(), vec2(width, row.height()));
        let middle = middle.translate(Vec2::X * (right.left() - 8.0 - middle.right()).min(0.0));
        let mut bar = middle.shrink2(vec2(20.0, row.height() / 2.0 - 7.0));
        if let Some(clock) = clocks.first() {
            paint_plate(gauges.ui.painter(), middle);
            gauges.inline(middle.shrink2(Vec2::X * 16.0), Align2::LEFT_CENTER, clock, 23.0);
            bar.min.x += 96.0;
        }
        let painter = gauges.ui.painter();
        let needed = text::width(painter, titles[0], bold(19.0)).max(text::width(
            painter,
            titles[1],
            regular(13.0),
        ));
        let plate = row.with_max_x((row.left() + needed + 33.0).min(middle.left() - 8.0));
        paint_plate(painter, plate);
        show_titles(gauges.ui, plate.shrink2(Vec2::X * 16.0), titles, 19.0);
        bar
    }

    /// The name and one figure, over a row with the clock and the rest.
    fn two_rows(
        &self,
        gauges: &mut gauges::Gauges<'_>,
        titles: [&str; 2],
        header: &Header,
    ) -> Rect {
        let mut row = self.between_corners();
        paint_plate(gauges.ui.painter(), row);
        row = row.shrink2(Vec2::X * 11.0);
        let lead = header.with(|role| matches!(role, Role::Score(_))).pop();
        let lead = lead.or_else(|| header.with(|role| role == Role::Count).pop());
        if let Some(figure) = lead {
            let width = gauges.stacked_width(figure, 19.0).min(row.width() * 0.55);
            gauges.stacked(row.with_min_x(row.right() - width), figure, 19.0);
            row.max.x -= width + 8.0;
        }
        show_titles(gauges.ui, row, titles, 17.0);

        let mut rest = header.with(|role| role == Role::Clock);
        rest.extend(header.with(|role| matches!(role, Role::Combo { .. })));
        rest.extend(
            header.with(|role| role == Role::Count).into_iter().filter(|it| Some(*it) != lead),
        );
        let mut plate = self.strip;
        if rest.len() == 1 && header.bar.is_none() {
            plate = Rect::from_center_size(plate.center(), vec2(150.0, plate.height()));
        }
        if !rest.is_empty() {
            paint_plate(gauges.ui.painter(), plate);
        }
        let line = plate.shrink2(Vec2::X * 11.0).with_max_y(plate.top() + 26.0);
        let share = line.width() / rest.len() as f32;
        for (index, figure) in rest.iter().enumerate() {
            let anchor = match (index == 0, index + 1 == rest.len()) {
                (true, false) => Align2::LEFT_CENTER,
                (false, true) => Align2::RIGHT_CENTER,
                _ => Align2::CENTER_CENTER,
            };
            let start = line.left() + share * index as f32;
            gauges.inline(line.with_min_x(start).with_max_x(start + share), anchor, figure, 17.0);
        }
        line.with_min_y(plate.bottom() - 14.0).with_max_y(plate.bottom() - 6.0)
    }

    fn column(&self, gauges: &mut gauges::Gauges<'_>, title: &str, header: &Header) -> Rect {
        let room = self.between_corners();
        let pitch = ((room.height() - 36.0) / header.figures.len().max(1) as f32).min(52.0);
        let plate = room.with_max_y(room.top() + 36.0 + pitch * header.figures.len() as f32);
        paint_plate(gauges.ui.painter(), plate);
        let mut slot = plate.shrink2(Vec2::X * 6.0).with_max_y(plate.top() + 32.0);
        let ink = Palette::of(gauges.ui.ctx()).text;
        text::line(gauges.ui, slot, Align2::CENTER_CENTER, title, bold(16.0), ink);
        for figure in header.figures.iter().rev() {
            slot = slot.with_min_y(slot.bottom()).with_max_y(slot.bottom() + pitch);
            gauges.stacked(slot, figure, 20.0);
        }
        if header.bar.is_some() {
            paint_plate(gauges.ui.painter(), self.strip);
        }
        self.strip.shrink(4.0)
    }
}

fn show_titles(ui: &mut Ui, room: Rect, [title, subtitle]: [&str; 2], size: f32) {
    let palette = Palette::of(ui.ctx());
    let (upper, lower) = room.shrink2(Vec2::Y * 4.0).split_top_bottom_at_fraction(0.58);
    let upper = if subtitle.is_empty() { room } else { upper };
    text::line(ui, upper, Align2::LEFT_CENTER, title, bold(size), palette.text);
    text::line(ui, lower, Align2::LEFT_CENTER, subtitle, regular(13.0), palette.quiet);
}
