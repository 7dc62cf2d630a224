//! How the player has done in each game and mode: totals, a chart, the best and the latest games.

use egui::{Align2, Color32, Context, Painter, Rect, Ui, Vec2, vec2};
use sanpan_play::progress::{self, Category, Measure, Progress};
use sanpan_play::{GameId, GameResult, Language, figures, t};

use super::chart;
use super::results::ResultsPage;
use crate::battle::HistoryPage;
use crate::link::is_turned;
use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};
use crate::shell::{Screen, Shell};
use sanpan_play::figures::Stat;

use crate::widgets::{Button, Page, TOUCH, Tone, button_row, form, stat_row, text};

/// Modes and games are listed this many at a time.
const MODES_AT_ONCE: usize = 6;
const GAMES_AT_ONCE: usize = 5;

/// All that depends on the length of the log is worked out when the choice changes, not each frame.
pub(crate) struct RecordsPage {
    game: GameId,
    categories: Vec<Category>,
    chosen: usize,
    progress: Option<Progress>,
    modes_shown: usize,
    games_shown: usize,
}

impl RecordsPage {
    /// The page, at the game that was played last.
    pub(crate) fn new(shell: &Shell) -> Self {
        let last = shell.profile.records().results().last();
        Self::of(last.map_or(GameId::Link, |result| result.mode.game()), shell)
    }

    fn of(game: GameId, shell: &Shell) -> Self {
        let records = shell.profile.records();
        let categories = records.categories(game);
        let progress = categories.first().map(|category| records.progress(category));
        let modes_shown = MODES_AT_ONCE;
        let games_shown = GAMES_AT_ONCE;
        Self { game, categories, chosen: 0, progress, modes_shown, games_shown }
    }

    fn show_choices(&mut self, ui: &mut Ui, shell: &Shell) {
        let language = shell.language;
        let mut chosen = self.chosen;
        let tab = |game: GameId| {
            (game, Button::new(game.title(language), Tone::Soft).selected(game == self.game))
        };
        let row = form::row(ui);
        let game = button_row(ui, row, GameId::ALL.map(tab).into()).unwrap_or(self.game);
        if !self.categories.is_empty() {
            ui.separator();
            let shown = self.categories.iter().take(self.modes_shown);
            let names: Vec<_> = shown.map(|category| name(category, ui.ctx(), language)).collect();
            form::choice(ui, "", &mut chosen, names.into_iter().enumerate());
        }
        if self.categories.len() > self.modes_shown && form::button(ui, t!(shell, "records-more")) {
            self.modes_shown *= 3;
        }
        if game != self.game {
            *self = Self::of(game, shell);
        } else if chosen != self.chosen {
            self.progress = Some(shell.profile.records().progress(&self.categories[chosen]));
            (self.chosen, self.games_shown) = (chosen, GAMES_AT_ONCE);
        }
    }

    fn stats(&self, progress: &Progress, shell: &Shell) -> Vec<Stat> {
        let mut stats = if progress.measure == Measure::Stars {
            let stars = shell.profile.records().stars(self.game);
            let cleared = stars.iter().filter(|&&stars| stars > 0).count();
            let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
            vec![
                Stat::new(t!(shell, "records-cleared"), format!("{cleared} / {}", stars.len())),
                Stat::new(t!(shell, "records-stars"), format!("{earned} / {}", 3 * stars.len())),
            ]
        } else {
            best_stats(self.game, progress, shell)
        };
        let rate = progress.wins * 100 / progress.games.max(1);
        stats.push(Stat::new(t!(shell, "records-games"), figures::grouped(progress.games as u64)));
        stats.push(match self.categories.get(self.chosen) {
            Some(Category::Daily(_)) => Stat::new(t!(shell, "daily-solved"), progress.wins),
            _ => Stat::new(t!(shell, "records-win-rate"), format!("{rate}%")),
        });
        stats
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, shell: &mut Shell) {
        let category = self.categories.get(self.chosen);
        self.progress = category.map(|category| shell.profile.records().progress(category));
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut watched = None;
        let mut watched_best = None;
        Page::new(t!(shell, "records")).wide().show(ui, shell, |ui, shell| {
            offer_matches(ui, shell);
            form::section(ui, "", |ui| self.show_choices(ui, shell));
            crate::battle::own_ranks(ui, self.game, shell);
            let Some(progress) = &self.progress else {
                return text::aside(ui, &t!(shell, "records-empty"));
            };
            form::section(ui, "", |ui| {
                stat_row(ui, &self.stats(progress, shell), 24.0);
                chart::show(ui, progress, shell.language);
                if form::button(ui, t!(shell, "table-title")) {
                    shell.open(ResultsPage::new(
                        self.game,
                        self.categories[self.chosen].clone(),
                        shell,
                    ));
                }
            });
            let mut recent = |ui: &mut Ui| {
                form::section(ui, &t!(shell, "records-recent"), |ui| {
                    watched = show_games(ui, progress.recent.iter().take(self.games_shown), shell);
                    if progress.recent.len() > self.games_shown
                        && form::button(ui, t!(shell, "records-more"))
                    {
                        self.games_shown *= 3;
                    }
                });
            };
            let best = |ui: &mut Ui| {
                form::section(ui, &t!(shell, "records-best"), |ui| {
                    watched_best = show_games(ui, &progress.best, shell);
                });
            };
            if progress.best.is_empty() { recent(ui) } else { form::beside(ui, best, recent) }
        });
        if let Some(id) = watched.or(watched_best) {
            crate::replay::open_kept(shell, id);
        }
    }
}

/// The way to the player's battles, once there are any.
fn offer_matches(ui: &mut Ui, shell: &mut Shell) {
    if !shell.profile.battle().matches.lines().is_empty() {
        let place = form::row(ui);
        if Button::new(t!(shell, "battle-history"), Tone::Raised).icon(emoji!("⚔")).at(ui, place)
        {
            shell.open(HistoryPage::default());
        }
        ui.add_space(6.0);
    }
}

fn name(category: &Category, ctx: &Context, language: Language) -> String {
    match category {
        Category::Levels(_) => t!(language, "levels"),
        Category::Daily(_) => t!(language, "daily"),
        Category::Mode(mode) => progress::mode_name_as_seen(mode, language, is_turned(ctx, mode)),
    }
}

fn best_stats(game: GameId, progress: &Progress, shell: &Shell) -> Vec<Stat> {
    let time = |show: fn(_) -> String| {
        Stat::new(t!(shell, "records-best-time"), progress.best_time.map_or("–".to_owned(), show))
    };
    let score = |label, score: u128| Stat::new(label, figures::grouped(score));
    let [unaided, aided] = progress.best_scores;
    match game {
        GameId::Link if unaided == 0 && aided > 0 => {
            vec![score(t!(shell, "best-assisted"), aided), time(figures::minutes)]
        }
        GameId::Link => vec![score(t!(shell, "best"), unaided), time(figures::minutes)],
        GameId::Mines => vec![time(figures::exact_seconds)],
        GameId::Merge if progress.measure == Measure::Time => vec![time(figures::exact_seconds)],
        GameId::Merge => {
            vec![score(t!(shell, "best"), unaided), score(t!(shell, "best-assisted"), aided)]
        }
    }
}

/// A row for each game. It gives the id of the one whose replay the player asked for.
fn show_games<'a>(
    ui: &mut Ui,
    results: impl IntoIterator<Item = &'a GameResult>,
    shell: &Shell,
) -> Option<u64> {
    let palette = Palette::of(ui.ctx());
    let mut pressed = None;
    for result in results {
        let place = form::cells(ui, 1, vec2(0.0, TOUCH + 8.0))[0];
        let words = progress::describe(result, shell.language);
        let mut when = sanpan_client::local_time(result.date).format("%Y-%m-%d %H:%M").to_string();
        if result.mode.level_number().is_some() {
            when = format!("{} · {when}", result.mode.title(shell.language));
        }
        let inside = place.shrink2(vec2(14.0, 7.0));
        let label = format!("{words} · {when}");
        if shell.profile.has_replay(result.id) {
            let watch = Button::new(t!(shell, "records-replay", result = label), Tone::Soft);
            pressed = pressed.or(watch.blank().at(ui, place).then_some(result.id));
            let sign = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(22.0), inside);
            emoji!("▶").paint(ui.painter(), sign, Color32::WHITE);
        } else {
            ui.painter().rect_filled(place, 12, palette.soft.gamma_multiply(0.35));
            text::announce(ui, place, &label);
        }
        paint_two_lines(ui.painter(), inside, [&words, &when]);
    }
    pressed
}

/// A row's name over its details, with room left for a sign at the right.
pub(super) fn paint_two_lines(painter: &Painter, inside: Rect, [name, details]: [&str; 2]) {
    let palette = Palette::of(painter.ctx());
    let write = |anchor: Align2, words: &str, font, colour| {
        let galley = text::fit(painter, words, font, inside.width() - 26.0);
        text::paint(painter, anchor.pos_in_rect(&inside), anchor, galley, colour);
    };
    write(Align2::LEFT_TOP, name, bold(15.0), palette.text);
    write(Align2::LEFT_BOTTOM, details, regular(13.0), palette.quiet);
}
