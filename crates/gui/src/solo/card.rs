//! The cards of the solo screen: a pause, a lesson and a result.

use egui::{Align2, Rect, Ui, vec2};
use sanpan_grid::Millis;
use sanpan_play::Language;

use super::{Command, Illustration, Stat, Tool};

use crate::look::Palette;
use crate::look::motion::{Motion, bump};
use crate::widgets::{TOUCH, Tone, floating_card, form, paint_stars, stat_row, text};

pub(super) const WIDTH: f32 = 350.0;

/// A card with one obvious way on, which is its first tool.
pub(super) struct Card<A> {
    pub(super) title: String,
    pub(super) picture: Option<Illustration>,
    /// The stars earned, and when they began to show.
    pub(super) stars: Option<(u8, Millis)>,
    pub(super) notes: Vec<String>,
    pub(super) stats: Vec<Stat>,
    pub(super) tools: Vec<Tool<A>>,
}

impl<A> Card<A> {
    pub(super) fn show(
        self,
        ui: &mut Ui,
        room: Rect,
        anchor: Align2,
        motion: &Motion,
        language: Language,
    ) -> (Rect, Option<Command<A>>) {
        let (palette, mut pressed) = (Palette::of(ui.ctx()), None);
        let shows_keys = ui.ctx().content_rect().size().min_elem() >= 480.0;
        let rect = floating_card(ui, &self.title.clone(), room, anchor, WIDTH, |ui| {
            ui.vertical_centered(|ui| {
                text::heading(ui, &self.title, 25.0);
                if let Some(picture) = self.picture.filter(|_| room.height() > 400.0) {
                    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 124.0));
                    picture(ui.painter(), place);
                }
                if let Some((stars, since)) = self.stars {
                    let (_, row) = ui.allocate_space(vec2(128.0, 40.0));
                    let grown =
                        |star: u8| motion.progress(since + Millis(200 * u64::from(star)), 300);
                    paint_stars(ui.painter(), row, palette.soft, |star| {
                        if star < stars { grown(star) + 0.5 * bump(grown(star)) } else { 0.0 }
                    });
                    text::announce(ui, row, &sanpan_play::t!(language, "stars", count = stars));
                }
                self.notes.iter().for_each(|note| text::paragraph(ui, note));
            });
            if !self.stats.is_empty() {
                stat_row(ui, &self.stats, 25.0);
            }
            ui.add_space(2.0);
            let mut places = form::cells(ui, 1, vec2(0.0, TOUCH + 2.0));
            for pair in self.tools[1..].chunks(2) {
                places.extend(form::cells(ui, pair.len(), vec2(0.0, TOUCH)));
            }
            for (index, (tool, place)) in self.tools.into_iter().zip(places).enumerate() {
                let button =
                    tool.button.key(tool.key.filter(|_| shows_keys).map(|key| key.name(language)));
                let button = if index == 0 {
                    button.tone(Tone::Primary).default_action()
                } else {
                    button.tone(Tone::Soft)
                };
                if button.at(ui, place) {
                    pressed = Some(tool.command);
                }
            }
        });
        (rect, pressed)
    }
}
