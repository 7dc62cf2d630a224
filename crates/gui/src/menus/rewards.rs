//! All that can be earned, with how near each thing is, and the choice of an avatar.

use egui::{Ui, vec2};
use sanpan_play::rewards::{Reward, Rewards};
use sanpan_play::{GameId, t};

use crate::battle::avatar_choice;
use crate::look::icons::emoji;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, reward_row, text};

pub(super) struct RewardsPage(Rewards);

impl RewardsPage {
    pub(super) fn new(shell: &Shell) -> Self {
        Self(Rewards::of(shell.profile.records()))
    }
}

/// The button that leads here, which shows a count of `stars`.
pub(super) fn stars_button(stars: String, shell: &Shell) -> Button {
    let spoken = t!(shell, "rewards-stars", count = &stars);
    Button::new(stars, Tone::Raised).icon(emoji!("⭐")).spoken(spoken)
}

impl Screen for RewardsPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let title = t!(language, "rewards-stars", count = shell.profile.records().all_stars());
        Page::new(title).wide().show(ui, shell, |ui, shell| {
            form::section(ui, &t!(language, "avatar"), |ui| avatar_choice(ui, shell));
            form::section(ui, &t!(language, "rewards-for-stars"), |ui| {
                text::aside(ui, &t!(language, "rewards-about"));
                list(ui, &self.0.prizes(language));
            });
            for game in GameId::ALL.map(Some).into_iter().chain([None]) {
                let all = self.0.achievements(game, language);
                let name =
                    game.map_or_else(|| t!(language, "rewards-all-games"), |it| it.title(language));
                let earned = all.iter().filter(|it| it.is_earned()).count();
                form::section(ui, &format!("{name} · {earned} / {}", all.len()), |ui| {
                    list(ui, &all);
                });
            }
        });
    }
}

fn list(ui: &mut Ui, rewards: &[Reward]) {
    for (reward, place) in rewards.iter().zip(form::cells(ui, rewards.len(), vec2(340.0, 66.0))) {
        reward_row(ui, place, reward, &reward.title);
    }
}
