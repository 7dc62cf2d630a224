//! A card of a few lines and buttons: a pause, a question or a result.

use ratatui::style::Style;
use sanpan_client::Question;
use sanpan_play::figures::Stat;
use sanpan_play::{Language, t};

use super::{Area, Button, Key, Ui, bold, ink, stars, width, wrap};

pub(crate) struct Card<A> {
    /// Tells it from other cards, so that its first button has the focus when it appears.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) stars: Option<u8>,
    pub(crate) notes: Vec<String>,
    pub(crate) stats: Vec<Stat>,
    pub(crate) buttons: Vec<Button<A>>,
}

impl Card<bool> {
    /// A question. Enter and Escape both decline, so that no stray key agrees.
    pub(crate) fn asking(Question { title, detail, yes }: Question, language: Language) -> Self {
        let buttons = vec![
            Button::new(false, t!(language, "cancel")).key(Key::Escape),
            Button::new(true, yes).letter('y'),
        ];
        Self::new("question", title, vec![detail], buttons)
    }
}

impl<A: Copy> Card<A> {
    pub(crate) const WIDTH: i32 = 34;

    pub(crate) fn new(
        name: &'static str,
        title: String,
        notes: Vec<String>,
        buttons: Vec<Button<A>>,
    ) -> Self {
        Self { name, title, stars: None, notes, stats: Vec::new(), buttons }
    }

    fn heading(&self, ui: &Ui<'_>) -> Vec<(String, Style)> {
        let mut spans = vec![(self.title.clone(), bold(ui.palette.text))];
        spans.extend(self.stars.map(|count| (format!("  {}", stars(count)), bold(ui.palette.key))));
        spans
    }

    fn wrapped_notes(&self, columns: i32) -> Vec<String> {
        self.notes.iter().flat_map(|note| wrap(note, columns)).collect()
    }

    /// Shows it in the middle of `room` with a line for each figure and button, or as a strip if
    /// there are not the rows for that.
    pub(crate) fn show(&self, ui: &mut Ui<'_>, mut room: Area) -> Option<A> {
        let is_wordy = self.notes.iter().any(|note| width(note) > 2 * Self::WIDTH);
        let columns = if is_wordy { Self::WIDTH + 16 } else { Self::WIDTH }.min(room.w);
        let notes = self.wrapped_notes(columns - 4);
        let parts = [notes.len(), self.stats.len(), self.buttons.len()].map(|count| count as i32);
        let height =
            3 + parts.iter().filter(|&&count| count > 0).map(|count| count + 1).sum::<i32>();
        if height > room.h {
            return self.show_strip(ui, &mut room);
        }
        ui.scope(self.name);
        let is_airy = height + parts[2] <= room.h;
        let card = room.centred(columns, height + if is_airy { parts[2] - 1 } else { 0 });
        ui.panel(card);
        let mut rest = card.inset(2, 1);
        ui.centre_spans(rest.take_top(2), &self.heading(ui));
        for note in &notes {
            ui.centre(rest.take_top(1), note, ink(ui.palette.quiet));
        }
        rest.take_top(parts[0].min(1));
        let mut rest = rest.inset((rest.w - 26).max(0) / 2, 0);
        for stat in &self.stats {
            let mut row = rest.take_top(1);
            ui.label(row.take_right(width(&stat.value)), &stat.value, bold(ui.palette.text));
            ui.label(row, &stat.label, ink(ui.palette.quiet));
        }
        rest.take_top(parts[1].min(1));
        self.buttons.iter().fold(None, |pressed, button| {
            ui.button(rest.take_top(1 + i32::from(is_airy)).row(0), button).or(pressed)
        })
    }

    /// Shows it in as few rows as it can, which it takes off the bottom of `room`.
    pub(crate) fn show_strip(&self, ui: &mut Ui<'_>, room: &mut Area) -> Option<A> {
        ui.scope(self.name);
        let stats: Vec<_> =
            self.stats.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect();
        let mut lines = self.wrapped_notes(room.w - 2);
        lines.extend(
            wrap(&stats.join(" · "), room.w - 2).into_iter().filter(|line| !line.is_empty()),
        );
        let button_rows = ui.rows_for(&self.buttons, room.w);
        lines.truncate((room.h - 1 - button_rows).max(0) as usize);
        let mut rest = room.take_bottom(1 + lines.len() as i32 + button_rows);
        ui.fill(rest, ui.palette.card);
        ui.centre_spans(rest.take_top(1), &self.heading(ui));
        for line in &lines {
            ui.centre(rest.take_top(1), line, ink(ui.palette.text));
        }
        ui.buttons(rest, &self.buttons)
    }
}

impl Ui<'_> {
    /// Shows messages under a board, or else beside it, or else over its last rows.
    pub(crate) fn messages(&mut self, messages: &[String], board: Area, room: Area) {
        let lines = |columns: i32| {
            messages.iter().flat_map(|text| wrap(text, columns - 2)).collect::<Vec<_>>()
        };
        let mut rest = room;
        let mut shown = lines(room.w.min(100));
        let side = Area::new(
            board.right() + 1,
            room.y,
            (room.right() - board.right() - 1).min(40),
            room.h,
        );
        let count = shown.len() as i32;
        let area = if count <= room.bottom() - board.bottom() {
            Area { y: (board.bottom() + 1).min(room.bottom() - count), h: count, ..room }
        } else if side.w >= 16 && lines(side.w).len() as i32 <= side.h {
            shown = lines(side.w);
            side.centred(side.w, shown.len() as i32)
        } else {
            rest.take_bottom(count)
        };
        self.fill(area, self.palette.background);
        for (line, row) in shown.iter().zip(0..) {
            self.centre(area.row(row), line, ink(self.palette.key));
        }
    }
}
