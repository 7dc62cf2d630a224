//! A campaign's levels, with their stars.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use sanpan_client::solo::Launch;
use sanpan_link::Chapter;
use sanpan_play::{GameId, Mode, figures, link, t};

use crate::look::{Palette, bold, icons, regular};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, paint_stars, text};

/// A campaign without chapters is shown in groups of this many.
const GROUP: usize = 10;

pub(crate) struct Levels {
    game: GameId,
    has_scrolled: bool,
}

impl Levels {
    pub(crate) fn new(game: GameId) -> Self {
        Self { game, has_scrolled: false }
    }

    /// Each group's name and number of levels.
    fn groups(&self, count: usize, shell: &Shell) -> Vec<(String, usize)> {
        if self.game == GameId::Link {
            return Chapter::all()
                .map(|chapter| {
                    (link::chapter_name(chapter.id, shell.language), chapter.levels.len())
                })
                .collect();
        }
        let group = |first: usize| {
            (
                t!(shell, "level-range", first = first + 1, last = count.min(first + GROUP)),
                GROUP.min(count - first),
            )
        };
        (0..count).step_by(GROUP).map(group).collect()
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let stars = shell.profile.records().stars(self.game);
        let open = shell.profile.records().open_level(self.game);
        let mut levels = Mode::levels(self.game).zip(stars.iter().copied());
        let mut chosen = None;
        Page::new(self.game.title(shell.language)).wide().show(ui, shell, |ui, shell| {
            let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
            text::aside(ui, &t!(shell, "levels-summary", earned = earned, all = 3 * stars.len()));
            for (name, count) in self.groups(stars.len(), shell) {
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
    let (ink, accent) = if number == open {
        (palette.on_action, palette.on_action)
    } else {
        (palette.text, palette.action)
    };
    painter.multiply_opacity(if number > open { 0.45 } else { 1.0 });
    let inside = place.shrink2(vec2(9.0, 7.0));
    let write = |at, anchor, words: &str, font| {
        text::paint(&painter, at, anchor, text::fit(&painter, words, font, inside.width()), ink)
    };
    write(inside.left_top(), Align2::LEFT_TOP, &number.to_string(), bold(18.0));
    write(inside.center_bottom(), Align2::CENTER_BOTTOM, &par, regular(12.0));
    let corner =
        Align2::RIGHT_TOP.align_size_within_rect(vec2(46.0, 15.0), inside.shrink2(Vec2::Y * 5.0));
    if number > open {
        icons::LOCK.paint(&painter, corner.with_min_x(corner.right() - 15.0), ink);
    } else {
        paint_stars(&painter, corner, ink.gamma_multiply(0.25), |star| f32::from(star < stars));
    }
    let middle = inside.with_min_y(inside.top() + 26.0).with_max_y(inside.bottom() - 19.0);
    match mode {
        Mode::Link(mode) => mode.level().into_iter().for_each(|level| {
            crate::link::paint::map(&painter, middle, &level.setup.map, accent, palette.quiet);
        }),
        Mode::Mines(mode) => {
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
        Mode::Merge(_) => {}
    }
    pressed
}
