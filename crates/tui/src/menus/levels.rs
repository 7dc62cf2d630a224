//! A campaign's levels, with their stars and locks.

use ratatui::style::Style;
use sanpan_client::solo::Launch;
use sanpan_link::Level;
use sanpan_play::{GameId, Language, Mode, Records, figures, link, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Area, Key, Ui, bold, ink, stars};

const PITCH: i32 = 7;

pub(crate) struct Levels(pub(crate) GameId);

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
        let levels: Vec<_> = Mode::levels(self.0).collect();
        let trails = Level::trails().iter().filter(|_| self.0 == GameId::Link);
        let trails: Vec<_> =
            trails.map(|trail| Mode::from(link::Mode::Level(trail.number))).collect();
        let mut focused = levels.get(open - 1);
        let mut chosen = None;
        let left = ui.page::<()>(&title, 10 * PITCH, &[], |form| {
            let across = (form.columns() / PITCH).max(1) as usize;
            for (modes, across) in [(&levels, across), (&trails, across.min(6))] {
                if modes.first().is_some_and(|mode| mode.trail().is_some()) {
                    form.heading(&t!(language, "trails"));
                }
                for (line, modes) in modes.chunks(across).enumerate() {
                    let mut row = form.rows(3);
                    for (mode, number) in modes.iter().zip(line * across + 1..) {
                        if mode.level_number() == Some(open) {
                            form.ui.prefer_next();
                        }
                        let area =
                            Area { w: PITCH - 2, h: 2, x: row.take_left(PITCH).x + 1, ..row };
                        let is_focused = form.ui.stop(area);
                        let earned =
                            records.is_open(mode).then(|| records.standing(mode.clone()).stars);
                        paint_level(form.ui, area, number, earned, is_focused);
                        focused = if is_focused { Some(mode) } else { focused };
                        if form.ui.take_click(area) || (is_focused && form.ui.take_key(Key::Enter))
                        {
                            chosen = earned.map(|_| mode.clone());
                        }
                    }
                }
            }
        });
        ui.footnote(focused.map(|mode| describe(mode, records, language)).as_deref());
        if let Some(mode) = chosen {
            shell.start(Launch::Mode(mode));
        } else if left.is_some() {
            shell.go(Route::Back);
        }
    }
}

fn describe(mode: &Mode, records: &Records, language: Language) -> String {
    let mut parts = vec![mode.title(language)];
    match mode.trail() {
        Some(trail) if !records.is_open(mode) => {
            parts.push(link::chapter_name(trail.chapter, language));
            parts.push(t!(language, "trail-stars", count = records.stars_to_open(trail)));
        }
        _ => {
            parts.push(mode.details(language, false));
            parts.extend(mode.par().map(|par| t!(language, "par", time = figures::minutes(par))));
        }
    }
    parts.extend((!records.is_open(mode)).then(|| t!(language, "locked")));
    parts.join(" · ")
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
