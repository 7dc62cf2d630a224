//! A page that scrolls, and the rows of text and choices on it.

use ratatui::style::Style;
use sanpan_client::options::{self, Field, Section};
use sanpan_grid::Direction;
use sanpan_play::figures::Stat;
use sanpan_play::t;

use super::{Area, Button, Input, Key, Ui, bold, ink, width, wrap};

/// The rows of a page, filled from the top.
pub(crate) struct Form<'u, 'a> {
    pub(crate) ui: &'u mut Ui<'a>,
    rest: Area,
}

impl<'a> Ui<'a> {
    /// Takes the top row of `room` for a title and figures, and says whether the way back was clicked.
    pub(crate) fn header(
        &mut self,
        room: &mut Area,
        title: &str,
        mut details: &[String],
        stats: &[Stat],
    ) -> bool {
        let mut row = room.take_top(1);
        let palette = self.palette;
        self.fill(row, palette.card);
        let back = row.take_left(3);
        self.centre(back, "‹", bold(palette.key));
        let span = |stat: &Stat| width(&stat.label) + width(&stat.value).max(4) + 3;
        // Minor figures give way to the title and the first detail, which may be a rule of play.
        let spare = row.w - width(title) - 2 - details.first().map_or(0, |first| width(first));
        let mut stats = Vec::from_iter(stats);
        while stats.iter().copied().map(span).sum::<i32>() > spare
            && let Some(minor) = stats.iter().rposition(|stat| !stat.is_main)
        {
            stats.remove(minor);
        }
        for stat in stats.into_iter().rev() {
            let place = row.take_right(span(stat));
            let x = self.text((place.x + 1, place.y), &stat.label, ink(palette.quiet));
            self.text(
                (x + 1, place.y),
                &stat.value,
                bold(if stat.is_hot { palette.danger } else { palette.text }),
            );
        }
        let x = self.label(row, title, bold(palette.text)) + 2;
        let rest = Area::new(x, row.y, row.right() - x, 1);
        while details.len() > 1 && width(&details.join(" · ")) > rest.w {
            details = &details[..details.len() - 1];
        }
        self.label(rest, &details.join(" · "), ink(palette.quiet));
        self.take_click(back)
    }

    /// A page `columns` wide, with `tools` under it.
    pub(crate) fn page<A: Copy>(
        &mut self,
        title: &str,
        columns: i32,
        tools: &[Button<A>],
        fill: impl FnOnce(&mut Form<'_, 'a>),
    ) -> Option<Leaving<A>> {
        let mut room = self.screen;
        let went_back = self.header(&mut room, title, &[], &[]);
        let mut dock = vec![Button::new(Leaving::Back, t!(self.language, "back")).key(Key::Escape)];
        dock.extend(tools.iter().map(|tool| tool.clone().map(Leaving::By)));
        let mut bottom = room.take_bottom(self.rows_for(&dock, room.w));
        let height = self.memory.page_height;
        let body = room.inset(1, i32::from(height + 2 <= room.h)).centred(columns, room.h);
        let top = body.y + (body.h - height).max(0) / 3 - self.memory.scroll;
        self.memory.page_height = self.clipped(room, |ui| {
            let mut form = Form { ui, rest: Area { y: top, ..body } };
            fill(&mut form);
            form.rest.y - top
        });
        // If the height has changed, the next pass lays the page out again, so scrolling waits.
        if self.memory.page_height == height {
            self.scroll(body);
        }
        self.dock(&mut bottom, &dock).or(went_back.then_some(Leaving::Back))
    }

    /// A line at the foot of a page, which does not scroll.
    pub(crate) fn footnote(&mut self, text: Option<&str>) {
        if let Some(text) = text {
            let row = self.screen.row(self.screen.h - 2);
            self.fill(row, self.palette.background);
            self.centre(row, text, ink(self.palette.key));
        }
    }

    fn scroll(&mut self, body: Area) {
        let has_stops = !self.stops.is_empty();
        let step = self.take(|input| match input {
            Input::Wheel(way) => Some(3 * i32::from(way.offset().0)),
            Input::Key(Key::Leap(way)) => Some(body.h * i32::from(way.offset().0)),
            Input::Key(key) if !has_stops => key.direction().map(|way| way.offset().0.into()),
            _ => None,
        });
        let memory = &mut *self.memory;
        memory.scroll += step.unwrap_or(0);
        if memory.followed.replace(memory.focus) != Some(memory.focus)
            && let Some(stop) = self.stops.get(memory.focus)
        {
            memory.scroll +=
                (stop.bottom() + 1 - body.bottom()).max(0) + (stop.y - 1 - body.y).min(0);
        }
        let most = (memory.page_height - body.h).max(0);
        memory.scroll = memory.scroll.clamp(0, most);
        let scroll = memory.scroll;
        let x = self.screen.right() - 1;
        for (is_more, y, sign) in
            [(scroll > 0, body.y, "▲"), (scroll < most, body.bottom() - 1, "▼")]
        {
            self.text((x, y), if is_more { sign } else { "" }, bold(self.palette.key));
        }
    }
}

/// How a player leaves a page.
#[derive(Clone, Copy)]
pub(crate) enum Leaving<A> {
    Back,
    By(A),
}

impl Form<'_, '_> {
    pub(crate) fn rows(&mut self, count: i32) -> Area {
        self.rest.take_top(count)
    }

    pub(crate) fn columns(&self) -> i32 {
        self.rest.w
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        for line in wrap(text, self.rest.w) {
            let row = self.rows(1);
            self.ui.label(row, &line, style);
        }
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.paragraph(text, bold(self.ui.palette.action));
    }

    pub(crate) fn body(&mut self, text: &str) {
        self.paragraph(text, ink(self.ui.palette.text));
        self.rows(1);
    }

    pub(crate) fn aside(&mut self, text: &str) {
        self.paragraph(text, ink(self.ui.palette.quiet));
        self.rows(1);
    }

    pub(crate) fn warning(&mut self, text: Option<&str>) {
        if let Some(text) = text {
            self.paragraph(text, bold(self.ui.palette.danger));
            self.rows(1);
        }
    }

    pub(crate) fn buttons<A: Copy>(&mut self, buttons: &[Button<A>]) -> Option<A> {
        let area = self.rows(self.ui.rows_for(buttons, self.rest.w) + 1);
        self.ui.buttons(area, buttons)
    }

    /// A labelled row that can have the focus. It gives the place of its value, and that value's style.
    fn field(&mut self, label: &str) -> (Area, bool, Style) {
        let mut row = self.rows(2).row(0);
        let palette = self.ui.palette;
        let is_focused = self.ui.stop(row);
        let place = row.take_right((row.w - width(label) - 1).min(row.w * 3 / 5).max(row.w / 4));
        self.ui.label(row, label, if is_focused { bold(palette.text) } else { ink(palette.text) });
        let style = match is_focused {
            true if self.ui.is_mono() => Style::new().reversed(),
            true => bold(palette.on_action).bg(palette.action),
            false => ink(palette.text).bg(palette.soft),
        };
        self.ui.pattern(place, " ", style);
        (place, is_focused, style)
    }

    /// A value between two arrows. It gives the step asked for, and whether it has the focus.
    fn stepper(&mut self, label: &str, value: impl FnOnce(Option<u32>) -> String) -> (i32, bool) {
        let (place, is_focused, style) = self.field(label);
        let ui = &mut *self.ui;
        let mut rest = place;
        let less = rest.take_left(3);
        ui.centre(less, "‹", style);
        ui.centre(Area { x: place.right() - 3, ..less }, "›", style);
        ui.centre(place.inset(2, 0), &value(ui.memory.digits.filter(|_| is_focused)), style);
        let by_key = |input| match input {
            Input::Key(key) if is_focused && key.plain() == Key::SPACE => Some(1),
            Input::Key(key) if is_focused => key
                .direction()
                .filter(|way| matches!(way, Direction::Left | Direction::Right))
                .map(|way| way.offset().1.into()),
            _ => None,
        };
        let step = ui
            .take(by_key)
            .unwrap_or_else(|| i32::from(ui.take_click(rest)) - i32::from(ui.take_click(less)));
        (step, is_focused)
    }

    /// Sections of options, each under its heading.
    pub(crate) fn sections<'f>(&mut self, sections: impl IntoIterator<Item = Section<'f>>) {
        for Section { title, fields } in sections {
            if !title.is_empty() && fields.iter().all(|field| field.label != title) {
                self.heading(&title);
            }
            for field in fields {
                self.option(field);
            }
        }
    }

    fn option(&mut self, Field { label, input }: Field<'_>) {
        match input {
            options::Input::Choice(mut choice) => {
                let place = choice.chosen.unwrap_or(0);
                let (step, _) = self.stepper(&label, |_| choice.names[place].clone());
                if step != 0 {
                    let count = choice.names.len() as i32;
                    choice.choose((place as i32 + step).rem_euclid(count) as usize);
                }
            }
            options::Input::Switch(is_on) => {
                let language = self.ui.language;
                let state =
                    if *is_on { t!(language, "terminal-on") } else { t!(language, "terminal-off") };
                *is_on ^= self.stepper(&label, |_| state).0 != 0;
            }
            options::Input::Number(mut number) => {
                number.set(self.number(&label, number.get(), number.step, *number.range.end()));
            }
            options::Input::Percentage(percent) => {
                *percent = self.number(&label, (*percent).into(), 5, 100) as u8;
            }
            options::Input::Note => self.aside(&label),
        }
    }

    /// A number of at most `most` that is stepped or typed.
    fn number(&mut self, label: &str, value: u32, stride: u32, most: u32) -> u32 {
        let (step, is_focused) = self.stepper(label, |digits| digits.unwrap_or(value).to_string());
        let digits = self.ui.memory.digits;
        let typed = self.ui.take(|input| match input {
            Input::Key(key) if is_focused => match key.plain() {
                Key::Char(digit) => Some(digits.unwrap_or(0) * 10 + digit.to_digit(10)?),
                Key::Backspace => Some(digits.unwrap_or(value) / 10),
                _ => None,
            },
            _ => None,
        });
        if typed.is_some() || step != 0 {
            self.ui.memory.digits = typed.map(|typed| typed.min(most));
        }
        typed.unwrap_or(value.saturating_add_signed(step * stride as i32)).min(most)
    }

    /// A line of text of at most `most` characters.
    pub(crate) fn entry(&mut self, label: &str, text: &mut String, most: usize) {
        let (place, is_focused, style) = self.field(label);
        let edit = |input| match input {
            Input::Key(Key::Backspace) if is_focused => text.pop().map(drop),
            Input::Key(Key::Char(letter)) if is_focused => {
                text.extend(
                    (text.chars().count() < most && !letter.is_control()).then_some(letter),
                );
                Some(())
            }
            _ => None,
        };
        self.ui.take(edit);
        let shown = format!("{text}{}", if is_focused { "_" } else { "" });
        let inner = place.inset(1, 0);
        let x = inner.x.min(inner.right() - width(&shown));
        self.ui.clipped(inner, |ui| ui.text((x, inner.y), &shown, style));
    }
}
