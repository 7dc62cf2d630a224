//! The best results in each mode that has been played.

use egui::{Ui, vec2};
use sanpan_play::{GameId, Mode, Standing, figures, t};

use crate::shell::{Screen, Shell};
use crate::solo::Stat;
use crate::solo::chrome::paint_stat;
use crate::widgets::{Page, form, text};

/// The most modes listed for a game, the latest played first.
const MAX_MODES: usize = 50;

pub(crate) struct RecordsPage {
    game: GameId,
    modes: Vec<Mode>,
}

impl Default for RecordsPage {
    fn default() -> Self {
        Self { game: GameId::Link, modes: Vec::new() }
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, shell: &mut Shell) {
        self.modes.clear();
        let played = shell.profile.records().results().iter().rev().map(|result| &result.mode);
        for mode in played.filter(|mode| mode.game() == self.game && mode.level_number().is_none())
        {
            if self.modes.len() < MAX_MODES && !self.modes.contains(mode) {
                self.modes.push(mode.clone());
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        Page::new(t!(language, "records")).show(ui, shell, |ui, shell| {
            let before = self.game;
            form::section(ui, "", |ui| {
                form::choice(
                    ui,
                    "",
                    &mut self.game,
                    GameId::ALL.map(|game| (game, game.title(language))),
                );
            });
            if self.game != before {
                self.enter(shell);
            }
            let stars = shell.profile.records().stars(self.game);
            if !stars.is_empty() {
                let cleared = stars.iter().filter(|&&stars| stars > 0).count();
                let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
                show_stats(
                    ui,
                    &t!(language, "levels"),
                    &[
                        Stat::new(t!(language, "cleared"), format!("{cleared} / {}", stars.len())),
                        Stat::new(
                            t!(language, "records-stars"),
                            format!("{earned} / {}", 3 * stars.len()),
                        ),
                    ],
                );
            }
            for mode in &self.modes {
                let title = format!("{} · {}", mode.title(language), mode.details(language, false));
                show_stats(
                    ui,
                    &title,
                    &stats_of(self.game, shell.profile.records().standing(mode.clone()), shell),
                );
            }
            if self.modes.is_empty() {
                text::aside(ui, &t!(language, "records-none"));
            }
        });
    }
}

fn stats_of(game: GameId, standing: Standing, shell: &Shell) -> Vec<Stat> {
    let time = |show: fn(_) -> String| {
        Stat::new(t!(shell, "records-best-time"), standing.best_time.map_or("–".to_owned(), show))
    };
    let score = |label, score: u128| Stat::new(label, figures::grouped(score));
    let mut stats = match game {
        GameId::Link => vec![
            score(t!(shell, "best"), standing.best_score.max(standing.best_assisted_score)),
            time(figures::minutes),
        ],
        GameId::Mines => vec![time(figures::exact_seconds)],
        GameId::Merge => vec![
            score(t!(shell, "best"), standing.best_score),
            score(t!(shell, "best-assisted"), standing.best_assisted_score),
        ],
    };
    stats.push(Stat::new(t!(shell, "records-games"), figures::grouped(standing.games)));
    stats.push(Stat::new(
        t!(shell, "records-win-rate"),
        format!("{}%", u64::from(standing.wins) * 100 / u64::from(standing.games.max(1))),
    ));
    stats
}

fn show_stats(ui: &mut Ui, title: &str, stats: &[Stat]) {
    form::section(ui, title, |ui| {
        for (stat, place) in stats.iter().zip(form::cells(
            ui,
            stats.len(),
            vec2(if stats.len() == 4 { 120.0 } else { 80.0 }, 50.0),
        )) {
            paint_stat(ui, place, stat, egui::Align2::CENTER_TOP, 24.0);
        }
    });
}
