//! A game's daily puzzle, with the streak and the calendar.

use egui::Ui;
use sanpan_play::daily::{self, Day};
use sanpan_play::{GameId, t};

use super::calendar;
use super::share::{copy, link_to};
use crate::link::is_turned;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, stat_row, text};
use sanpan_play::figures::Stat;

pub(crate) struct DailyPage {
    game: GameId,
    chosen: Day,
    /// The date in the last frame.
    today: Option<Day>,
    /// The days of the attempts that are saved and can be played on.
    unfinished: Vec<Day>,
}

#[derive(Clone, Copy)]
enum Step {
    Play,
    Copy,
}

impl DailyPage {
    pub(crate) fn new(game: GameId, chosen: Day) -> Self {
        Self { game, chosen, today: None, unfinished: Vec::new() }
    }

    /// The obvious next step for the chosen day, and how that day stands.
    fn state(&self, today: Day, shell: &Shell) -> (Step, String, String) {
        match shell.profile.records().attempt(self.game, self.chosen) {
            _ if self.unfinished.contains(&self.chosen) => {
                (Step::Play, t!(shell, "daily-continue"), t!(shell, "daily-in-progress"))
            }
            Some(attempt) => (Step::Copy, t!(shell, "daily-copy"), attempt.text(shell.language)),
            None if self.chosen == today => {
                (Step::Play, t!(shell, "daily-play"), t!(shell, "daily-rule"))
            }
            None => (Step::Play, t!(shell, "daily-practise"), t!(shell, "daily-not-played")),
        }
    }

    /// The chosen day and the streak. It says whether the player asked to practise.
    fn show_summary(
        &self,
        ui: &mut Ui,
        step: Step,
        words: &str,
        today: Day,
        shell: &Shell,
    ) -> bool {
        let streak = shell.profile.records().streak(self.game, today);
        let stats = [
            Stat::new(t!(shell, "daily-streak"), streak.current),
            Stat::new(t!(shell, "daily-longest"), streak.longest),
            Stat::new(t!(shell, "daily-solved"), streak.solved),
        ];
        form::section(ui, "", |ui| stat_row(ui, &stats, 28.0));
        form::section(ui, &daily::day_name(self.chosen, shell.language), |ui| {
            let mode = daily::puzzle(self.game, self.chosen).mode();
            text::aside(ui, &mode.details(shell.language, is_turned(ui.ctx(), &mode)));
            text::paragraph(ui, words);
            matches!(step, Step::Copy) && form::button(ui, t!(shell, "daily-practise"))
        })
    }

    fn take(&self, step: Step, shell: &mut Shell) {
        let game = self.game;
        let day = self.chosen;
        let puzzle = daily::puzzle(game, day);
        match step {
            Step::Play => shell.play(puzzle),
            Step::Copy => {
                let invitation = link_to(&puzzle, shell).unwrap_or(puzzle.to_string());
                let records = shell.profile.records();
                if let Some(message) = records.daily_message(game, day, &invitation, shell.language)
                {
                    copy(message, shell);
                }
            }
        }
    }
}

impl Screen for DailyPage {
    fn enter(&mut self, shell: &mut Shell) {
        self.unfinished = shell
            .profile
            .open_attempts(self.game)
            .iter()
            .filter_map(sanpan_play::AnySession::day)
            .collect();
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let today = (shell.today)();
        // A page that was left open overnight moves on to the new day, unless its game is unfinished.
        if self.today.replace(today) == Some(self.chosen) && !self.unfinished.contains(&self.chosen)
        {
            self.chosen = today;
        }
        let (step, label, words) = self.state(today, shell);
        let mut chosen = self.chosen;
        let mut practises = false;
        let page = Page::new(t!(shell, "daily-title", game = self.game.title(shell.language)));
        let page = page.wide().main_button(Button::new(label, Tone::Primary));
        let goes_on = page.show(ui, shell, |ui, shell| {
            form::beside(
                ui,
                |ui| practises = self.show_summary(ui, step, &words, today, shell),
                |ui| {
                    form::section(ui, "", |ui| {
                        calendar::show(ui, self.game, &mut chosen, today, &self.unfinished, shell);
                    });
                },
            );
        });
        if goes_on || practises {
            self.take(if practises { Step::Play } else { step }, shell);
        }
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            ui.ctx().request_repaint();
        }
    }
}
