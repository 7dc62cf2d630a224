//! A campaign's levels, with their stars and locks.

use ratatui::style::Style;
use sanpan_client::solo::Launch;
use sanpan_play::{GameId, Mode, figures, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Area, Key, Ui, bold, ink, stars};

const PITCH: i32 = 7;

pub(super) struct Levels(pub(super) GameId);

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        let records = shell.profile.records();
        let earned = records.stars(self.0);
        let open = records.open_level(self.0);
        let total: usize = earned.iter().map(|&count| usize::from(count)).sum();
        let title = format!(
            "{} · {}  ★ {total} / {}",
            self.0.title(language),
            t!(language, "levels"),
            3 * earned.len()
        );
        let mut focused = open;
        let mut chosen = None;
        let left = ui.page::<()>(&title, 10 * PITCH, &[], |form| {
            let across = (form.columns() / PITCH).max(1) as usize;
            for (line, counts) in earned.chunks(across).enumerate() {
                let mut row = form.rows(3);
                for (&count, number) in counts.iter().zip(line * across + 1..) {
                    if number == open {
                        form.ui.prefer_next();
                    }
                    let area = Area { w: PITCH - 2, h: 2, x: row.take_left(PITCH).x + 1, ..row };
                    let is_focused = form.ui.stop(area);
                    paint_level(
                        form.ui,
                        area,
                        number,
                        (number <= open).then_some(count),
                        is_focused,
                    );
                    focused = if is_focused { number } else { focused };
                    if form.ui.take_click(area) || (is_focused && form.ui.take_key(Key::Enter)) {
                        chosen = Some(number).filter(|_| number <= open);
                    }
                }
            }
        });
        if let Some(mode) = Mode::levels(self.0).nth(focused - 1) {
            let mut parts = vec![mode.title(language), mode.details(language, false)];
            parts.extend(mode.par().map(|par| t!(language, "par", time = figures::minutes(par))));
            parts.extend((focused > open).then(|| t!(language, "locked")));
            ui.footnote(Some(&parts.join(" · ")));
        }
        if let Some(mode) = chosen.and_then(|number| Mode::levels(self.0).nth(number - 1)) {
            shell.start(Launch::Mode(mode));
        } else if left.is_some() {
            shell.go(Route::Back);
        }
    }
}

/// `earned` is `None` for a level that is locked.
fn paint_level(ui: &mut Ui<'_>, area: Area, number: usize, earned: Option<u8>, is_focused: bool) {
    let palette = ui.palette;
    let (face, figure, marks) = match earned {
        _ if is_focused => (palette.action, bold(palette.on_action), palette.on_action),
        Some(_) => (palette.soft, bold(palette.text), palette.key),
        None => (palette.card, ink(palette.quiet).dim(), palette.quiet),
    };
    let ground =
        if is_focused && ui.is_mono() { Style::new().reversed() } else { Style::new().bg(face) };
    ui.pattern(area, " ", ground);
    ui.centre(area, &number.to_string(), ground.patch(figure));
    ui.centre(area.row(1), &earned.map_or_else(|| "─".to_owned(), stars), ground.fg(marks));
}
