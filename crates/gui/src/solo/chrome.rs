//! What surrounds a board: the header with its figures, the time bar and the dock of buttons.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use sanpan_play::figures::Stat;
use sanpan_play::{Language, t};

use crate::board::Shortcut;
use crate::look::{Palette, bold, icons, regular};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, gutter, paint_stat, text};

const GAP: f32 = 10.0;
const STAT_HEIGHT: f32 = 50.0;

/// The figures over a board.
pub(crate) struct Header {
    pub(crate) stats: Vec<Stat>,
    /// The share of the time that is left, and whether it is running out.
    pub(crate) bar: Option<(f32, bool)>,
}

/// Where each part of a game screen goes.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    /// On a phone held sideways the header and the dock stand beside the board.
    is_sideways: bool,
    is_narrow: bool,
    header: Rect,
    bar: Rect,
    /// On a narrow screen, a line for the figures that do not fit in the header.
    minor_line: Rect,
    pub(crate) board: Rect,
    pub(crate) dock: Rect,
}

/// A press of one of the header's two buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corner {
    Back,
    /// The pause button, or what stands in its place.
    Other,
}

impl Regions {
    pub(crate) fn new(screen: Rect, header: &Header) -> Self {
        let is_sideways = screen.height() < 480.0 && screen.width() > screen.height();
        let is_narrow = !is_sideways && screen.width() < 640.0;
        let margin = if screen.height() < 700.0 { 8.0 } else { 16.0 };
        let mut rest =
            screen.shrink2(vec2(if is_sideways { 10.0 } else { gutter(screen) }, margin));
        let (top, dock);
        if is_sideways {
            (top, rest) = rest.split_left_right_at_x(rest.left() + 2.0 * TOUCH + 8.0);
            (rest, dock) = rest.split_left_right_at_x(rest.right() - 76.0);
            rest = rest.shrink2(vec2(GAP, 0.0));
        } else {
            (top, rest) = rest.split_top_bottom_at_y(rest.top() + STAT_HEIGHT);
            (rest, dock) = rest.split_top_bottom_at_y(rest.bottom() - 48.0);
            rest = rest.shrink2(vec2(0.0, margin.min(13.0)));
        }
        let mut take = |is_wanted: bool, height: f32, gap: f32| {
            let strip = rest.with_max_y(rest.top() + height);
            rest.min.y += if is_wanted { height + gap } else { 0.0 };
            strip
        };
        let bar = take(header.bar.is_some(), 10.0, if is_narrow { 2.0 } else { margin.min(13.0) });
        let minor_line = take(is_narrow, 20.0, 2.0);
        Self { is_sideways, is_narrow, header: top, bar, minor_line, board: rest, dock }
    }

    /// Shows the header. Its pause button is left out unless `can_pause`.
    pub(crate) fn header(
        &self,
        ui: &mut Ui,
        titles: [&str; 2],
        header: &Header,
        can_pause: bool,
        shell: &Shell,
    ) -> Option<Corner> {
        let pause = Button::glyph(icons::PAUSE, t!(shell, "pause"), Tone::Raised);
        self.header_with(ui, titles, header, pause.enabled(can_pause), can_pause, shell)
    }

    /// Shows the header with `corner` in the place of the pause button.
    pub(crate) fn header_with(
        &self,
        ui: &mut Ui,
        titles: [&str; 2],
        header: &Header,
        corner: Button,
        clock_runs: bool,
        shell: &Shell,
    ) -> Option<Corner> {
        let back = Button::glyph(icons::BACK, t!(shell, "back"), Tone::Raised)
            .at(ui, self.corner(Align2::LEFT_CENTER));
        let pause = corner.at(ui, self.corner(Align2::RIGHT_CENTER));
        if self.is_sideways {
            self.column(ui, titles[0], &header.stats);
        } else {
            self.row(ui, titles, &header.stats);
        }
        if let Some((share, is_urgent)) = header.bar {
            let palette = Palette::of(ui.ctx());
            let colour = if is_urgent { palette.danger } else { palette.action };
            let bar = self.bar.expand2(
                Vec2::Y * if is_urgent && clock_runs { 2.0 * shell.motion.pulse() } else { 0.0 },
            );
            ui.painter().rect_filled(self.bar, 5.0, palette.soft);
            ui.painter().rect_filled(
                bar.with_max_x(bar.left() + bar.width() * share.clamp(0.0, 1.0)),
                6.0,
                colour,
            );
        }
        shell.toasts.offer_gap(self.gap_over_board());
        back.then_some(Corner::Back).or(pause.then_some(Corner::Other))
    }

    /// Shows how a game ended in the header's place, and says whether Back was pressed.
    pub(super) fn result_header(
        &self,
        ui: &mut Ui,
        title: &str,
        notes: &[String],
        stats: &[Stat],
        shell: &Shell,
    ) -> bool {
        let palette = Palette::of(ui.ctx());
        let back = self.corner(Align2::LEFT_CENTER);
        let goes_back = Button::glyph(icons::BACK, t!(shell, "back"), Tone::Raised).at(ui, back);
        let figures: Vec<_> = stats.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
        let mut notes = notes.to_vec();
        let mut room = self.header.expand2(Vec2::Y * 2.0).with_min_x(back.right() + 12.0);
        if self.is_sideways {
            room = self.header.with_min_y(back.bottom() + 8.0);
            notes.extend(figures);
        } else if self.is_narrow {
            let all = figures.join(" · ");
            text::line(ui, self.minor_line, Align2::CENTER_CENTER, &all, bold(13.0), palette.text);
        } else {
            let width = (room.width() * 0.55 / stats.len() as f32).min(112.0);
            for stat in stats.iter().rev() {
                let place =
                    self.header.with_max_x(room.right()).with_min_x(room.right() - width + GAP);
                paint_stat(
                    ui,
                    place,
                    stat,
                    Align2::RIGHT_TOP,
                    (width * 0.3).clamp(18.0, 28.0).round(),
                );
                room.max.x -= width;
            }
        }
        let (size, height) = if self.is_sideways {
            (18.0, 50.0)
        } else if self.is_narrow {
            (19.0, 26.0)
        } else {
            (22.0, 30.0)
        };
        let heading = text::fit_block(ui.painter(), title, bold(size), vec2(room.width(), height));
        let anchor = if notes.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP };
        let heading =
            text::paint(ui.painter(), anchor.pos_in_rect(&room), anchor, heading, palette.text);
        text::status(ui, heading, "result", title);
        room.min.y = heading.bottom();
        let notes = notes.join(if self.is_sideways { "\n" } else { " " });
        let galley = text::fit_block(ui.painter(), &notes, regular(14.0), room.size());
        text::paint(ui.painter(), room.min, Align2::LEFT_TOP, galley, palette.text);
        text::announce(ui, room, &notes);
        shell.toasts.offer_gap(self.gap_over_board());
        goes_back
    }

    /// The place of the button at one `end` of the header.
    fn corner(&self, end: Align2) -> Rect {
        let height = if self.is_sideways { TOUCH } else { STAT_HEIGHT };
        end.align_size_within_rect(
            Vec2::splat(TOUCH),
            self.header.with_max_y(self.header.top() + height),
        )
    }

    /// On a narrow screen it is the whole minor line, so that no scraps of that show.
    fn gap_over_board(&self) -> Rect {
        if self.is_narrow {
            return self.minor_line;
        }
        let above = if self.is_sideways { 0.0 } else { self.header.bottom() };
        Rect::from_pos(pos2(self.board.center().x, above.midpoint(self.board.top())))
    }

    fn row(&self, ui: &mut Ui, [title, subtitle]: [&str; 2], stats: &[Stat]) {
        let palette = Palette::of(ui.ctx());
        let (gap, size) = if self.is_narrow { (12.0, 23.0) } else { (26.0, 28.0) };
        let mut room = self.header.shrink2(vec2(TOUCH + gap, 0.0));
        let (main, minor): (Vec<_>, Vec<_>) =
            stats.iter().partition(|stat| stat.is_main || !self.is_narrow);
        let most = (room.width() - 48.0) / main.len() as f32 - gap;
        for stat in main.into_iter().rev() {
            let width = text::width(ui.painter(), &stat.value, bold(size))
                .max(text::width(ui.painter(), &stat.label, regular(14.0)))
                .min(most);
            paint_stat(ui, room.with_min_x(room.right() - width), stat, Align2::RIGHT_TOP, size);
            room.max.x -= width + gap;
        }
        let (upper, lower) = room.split_top_bottom_at_fraction(0.58);
        // A narrow header has little room for the subtitle, so a long one goes on the minor line.
        let fits =
            !self.is_narrow || text::width(ui.painter(), subtitle, regular(14.0)) <= lower.width();
        text::line(
            ui,
            if fits { upper } else { room },
            Align2::LEFT_CENTER,
            title,
            bold(if self.is_narrow { 19.0 } else { 22.0 }),
            palette.text,
        );
        let minor: Vec<_> =
            minor.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect();
        let minor = minor.join(" · ");
        let (left, right) = self.minor_line.split_left_right_at_x(
            self.minor_line.right() - text::width(ui.painter(), &minor, bold(13.0)) - GAP,
        );
        text::line(
            ui,
            if fits { lower } else { left },
            Align2::LEFT_CENTER,
            subtitle,
            regular(14.0),
            palette.quiet,
        );
        if !minor.is_empty() {
            text::line(ui, right, Align2::RIGHT_CENTER, &minor, bold(13.0), palette.quiet);
        }
    }

    fn column(&self, ui: &mut Ui, title: &str, stats: &[Stat]) {
        let room = self.header.with_min_y(self.header.top() + TOUCH + 8.0);
        let (top, room) = room.split_top_bottom_at_y(room.top() + 32.0);
        text::line(ui, top, Align2::CENTER_CENTER, title, bold(18.0), Palette::of(ui.ctx()).text);
        let pitch = (room.height() / stats.len() as f32).min(STAT_HEIGHT + 8.0);
        for (index, stat) in stats.iter().rev().enumerate() {
            let place = Rect::from_min_size(
                room.min + Vec2::Y * pitch * index as f32,
                vec2(room.width(), STAT_HEIGHT),
            );
            paint_stat(ui, place, stat, Align2::CENTER_TOP, 23.0);
        }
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
                let key = key.filter(|_| level.is_multiple_of(2) && !self.is_narrow);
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
            .find(|buttons| !self.is_sideways && total(buttons) <= self.dock.width());
        let buttons = fitting.unwrap_or_else(|| dressed(3));
        let count = buttons.len() as f32;
        let total = total(&buttons);
        let squeeze = (self.dock.width() / total).min(1.0);
        let pitch = ((self.dock.height() + 8.0) / count).min(56.0);
        let mut corner = if self.is_sideways {
            pos2(self.dock.left(), self.dock.center().y - (count * pitch - 8.0) / 2.0)
        } else {
            pos2(self.dock.center().x - total * squeeze / 2.0, self.dock.top())
        };
        let show = |button: Button| {
            let along = vec2(button.width(ui.painter()) * squeeze, self.dock.height());
            let rect = Rect::from_min_size(
                corner,
                if self.is_sideways { vec2(self.dock.width(), pitch - 8.0) } else { along },
            );
            corner += if self.is_sideways {
                Vec2::Y * pitch
            } else {
                Vec2::X * (along.x + 8.0 * squeeze)
            };
            button.presses_at(ui, rect)
        };
        buttons.into_iter().map(show).collect()
    }
}
