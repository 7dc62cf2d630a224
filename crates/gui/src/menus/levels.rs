//! The levels of Minesweeper, with their stars.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_client::solo::Launch;

use sanpan_play::{GameId, Mode, figures, t};

use crate::look::{Palette, bold, icons, regular};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, paint_stars, text};

/// They are shown in groups of this many.
const GROUP: usize = 10;

#[derive(Default)]
pub(crate) struct Levels {
    has_scrolled: bool,
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let stars = shell.profile.records().stars(GameId::Mines);
        let open = shell.profile.records().open_level(GameId::Mines);
        let mut levels = Mode::levels(GameId::Mines).zip(stars.iter().copied());
        let mut chosen = None;
        Page::new(GameId::Mines.title(shell.language)).wide().show(ui, shell, |ui, shell| {
            let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
            text::aside(ui, &t!(shell, "levels-summary", earned = earned, all = 3 * stars.len()));
            for first in (0..stars.len()).step_by(GROUP) {
                let count = GROUP.min(stars.len() - first);
                let name = t!(shell, "level-range", first = first + 1, last = first + count);
                form::section(ui, &name, |ui| {
                    let least = if ui.available_width() < 600.0 {
                        vec2(88.0, 104.0)
                    } else {
                        vec2(120.0, 112.0)
                    };
                    for (place, (mode, stars)) in
                        form::cells(ui, count, least).into_iter().zip(levels.by_ref())
                    {
                        let number = mode.level_number().unwrap_or_default();
                        if number == open && !std::mem::replace(&mut self.has_scrolled, true) {
                            ui.scroll_to_rect(place.expand(60.0), None);
                        }
                        if show_level(ui, place, &mode, stars, open, shell) {
                            chosen = Some(mode);
                        }
                    }
                });
            }
        });
        if let Some(mode) = chosen {
            shell.start(Launch::Mode(mode));
        }
    }
}

fn show_level(
    ui: &mut Ui,
    place: Rect,
    mode: &Mode,
    stars: u8,
    open: usize,
    shell: &Shell,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let number = mode.level_number().unwrap_or_default();
    let par = t!(shell, "par", time = figures::minutes(mode.par().unwrap_or_default()));
    let state = if number > open { t!(shell, "locked") } else { t!(shell, "stars", count = stars) };
    let button =
        Button::new(format!("{} · {state} · {par}", mode.title(shell.language)), Tone::Soft)
            .blank()
            .enabled(number <= open);
    let pressed = if number == open { button.tone(Tone::Primary).default_action() } else { button }
        .at(ui, place);
    if !ui.is_rect_visible(place) {
        return pressed;
    }

    let mut painter = ui.painter().clone();
    let ink = if number == open { palette.on_action } else { palette.text };
    painter.multiply_opacity(if number > open { 0.45 } else { 1.0 });
    let inside = place.shrink2(vec2(9.0, 7.0));
    let write = |at, anchor, words: &str, font| {
        text::paint(&painter, at, anchor, text::fit(&painter, words, font, inside.width()), ink)
    };
    write(inside.left_top(), Align2::LEFT_TOP, &number.to_string(), bold(18.0));
    write(inside.center_bottom(), Align2::CENTER_BOTTOM, &par, regular(12.0));
    let corner =
        Align2::RIGHT_TOP.align_size_within_rect(vec2(50.0, 18.0), inside.shrink2(Vec2::Y * 3.0));
    if number > open {
        icons::LOCK.paint(&painter, corner.with_min_x(corner.right() - 18.0), ink);
    } else {
        paint_stars(&painter, corner, ink.gamma_multiply(0.25), stars);
    }
    let middle = inside.with_min_y(inside.top() + 26.0).with_max_y(inside.bottom() - 19.0);
    if let Mode::Mines(mode) = mode {
        write(
            middle.center(),
            Align2::CENTER_BOTTOM,
            &figures::size(mode.setup().size()),
            bold(15.0),
        );
        write(
            middle.center(),
            Align2::CENTER_TOP,
            &t!(shell, "mines-count", count = mode.setup().mines()),
            regular(13.0),
        );
    }
    pressed
}
