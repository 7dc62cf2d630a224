//! The map of Lianliankan: one chapter at a time, with its road of levels and its side trails.

mod plan;
mod stops;

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use sanpan_client::solo::Launch;
use sanpan_link::{Chapter, Level};
use sanpan_play::{GameId, Mode, link, t};

use self::plan::Plan;
use self::stops::mode_of;
use super::rewards::{RewardsPage, stars_button};
use crate::look::{Palette, bold, icons, scenery};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, TOUCH, Tone, back_button, gutter, paint_plate, text};

pub(crate) struct Journey {
    /// The place of the chapter on show among all of them.
    place: usize,
    /// The highest open level when the map was last left.
    reached: Option<usize>,
}

impl Journey {
    /// The map at the chapter with this id.
    pub(crate) fn at(chapter: &str) -> Self {
        Self { place: Chapter::all().position(|it| it.id == chapter).unwrap_or(0), reached: None }
    }

    fn show_top(&self, ui: &mut Ui, row: Rect, chapter: Chapter, shell: &mut Shell) {
        let back = Rect::from_min_size(row.min, Vec2::splat(TOUCH));
        if back_button(ui, back, shell) {
            shell.go_back();
        }
        let all = 3 * (chapter.levels.len() + chapter.trails().count());
        let stars = format!("{}/{all}", shell.profile.records().chapter_stars(chapter));
        let button = stars_button(stars, shell);
        let chip = row.with_min_x(row.right() - button.width(ui.painter()) + 8.0);
        if button.at(ui, chip) {
            shell.open(RewardsPage::new(shell));
        }
        let name = link::chapter_name(chapter.id, shell.language);
        let title = t!(shell, "chapter-title", number = self.place + 1, name = name);
        let room = row.with_min_x(back.right() + 6.0).with_max_x(chip.left() - 6.0);
        let width = (text::width(ui.painter(), &title, bold(20.0)) + 26.0).min(room.width());
        let plate = room.with_max_x(room.left() + width);
        paint_plate(ui.painter(), plate);
        let ink = Palette::of(ui.ctx()).text;
        text::line(
            ui,
            plate.shrink2(Vec2::X * 10.0),
            Align2::CENTER_CENTER,
            &title,
            bold(20.0),
            ink,
        );
    }

    /// Shows the ways to other chapters around the obvious step, and gives that if it is taken.
    fn show_bottom(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        chapter: Chapter,
        shell: &Shell,
    ) -> Option<Mode> {
        let row = Rect::from_center_size(row.center(), row.size().min(vec2(420.0, 50.0)));
        let next = next_step(chapter, shell);
        let play =
            Button::new(t!(shell, "play-mode", what = next.title(shell.language)), Tone::Primary);
        let is_taken = play.default_action().at(ui, row.shrink2(Vec2::X * 58.0));
        let turns = [
            (
                icons::BACK,
                "chapter-previous",
                Key::PageUp,
                self.place.checked_sub(1),
                Align2::LEFT_TOP,
            ),
            (
                icons::FORWARD,
                "chapter-next",
                Key::PageDown,
                Some(self.place + 1),
                Align2::RIGHT_TOP,
            ),
        ];
        for (glyph, label, key, place, end) in turns {
            let place = place.filter(|&place| place < Chapter::all().count());
            let button =
                Button::glyph(glyph, t!(shell, label), Tone::Raised).enabled(place.is_some());
            let is_pressed = button.at(ui, end.align_size_within_rect(Vec2::splat(50.0), row));
            if is_pressed || ui.input(|input| input.key_pressed(key)) {
                self.place = place.unwrap_or(self.place);
                ui.ctx().request_repaint();
            }
        }
        is_taken.then_some(next)
    }
}

/// The chapter's level that is still to be cleared, or else its waiting side trail, or else wherever
/// the player has come to.
fn next_step(chapter: Chapter, shell: &Shell) -> Mode {
    let records = shell.profile.records();
    let open = &Level::all()[records.open_level(GameId::Link) - 1];
    let is_waiting = open.chapter == chapter.id && records.level_stars(open) == 0;
    mode_of(records.waiting_trail(chapter.id).filter(|_| !is_waiting).unwrap_or(open))
}

impl Screen for Journey {
    /// A player who has played on into another chapter comes back to that one.
    fn enter(&mut self, shell: &mut Shell) {
        let records = shell.profile.records();
        let open = records.open_level(GameId::Link);
        if self.reached.replace(open).is_some_and(|reached| reached != open) {
            self.place = Self::at(records.open_chapter()).place;
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(chapter) = Chapter::all().nth(self.place) else { return };
        let screen = ui.max_rect();
        let inside =
            screen.shrink2(vec2(gutter(screen), if screen.height() < 700.0 { 8.0 } else { 16.0 }));
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + TOUCH);
        let (room, bottom) = rest.split_top_bottom_at_y(rest.bottom() - 50.0);
        let plan = Plan::new(ui.ctx().viewport_rect(), room.shrink2(Vec2::Y * 4.0));
        if let Some(scene) = shell.settings().backdrop.in_chapter(chapter.id) {
            scenery::paint_window(ui.painter(), scene, "map", |sketch| {
                plan.draw(sketch, scene as u64);
            });
            shell.play_tune_of(scene);
        } else {
            plan.paint_plain(ui.painter());
        }
        let picked = stops::show(ui, &plan, chapter, shell);
        let chosen = self.show_bottom(ui, bottom, chapter, shell).or(picked);
        self.show_top(ui, top, chapter, shell);
        if let Some(mode) = chosen {
            shell.start(Launch::Mode(mode));
        }
    }
}
