//! Choosing a game of 2048.

use egui::Ui;
use sanpan_grid::Size;
use sanpan_merge::Rules;
use sanpan_play::{GameId, figures, t};

use super::MergeView;
use crate::shell::{Screen, Shell};
use crate::solo;
use crate::widgets::{Button, Page, Tone, form, text};

pub(crate) struct MergeSetup;

impl Screen for MergeSetup {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, mut rules) = (shell.language, shell.settings().merge.rules);
        let page = Page::new(GameId::Merge.title(language))
            .main_button(Button::new(t!(language, "start"), Tone::Primary));
        let starts = page.show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| {
                let (mut side, mut only_twos) = (rules.side(), rules.only_twos());
                let sides = (Rules::MIN_SIDE..=Rules::MAX_SIDE)
                    .map(|side| (side, figures::size(Size::new(side, side))));
                form::choice(ui, &t!(language, "merge-board-size"), &mut side, sides);
                form::switch(ui, &t!(language, "merge-only-twos-switch"), &mut only_twos);
                rules = Rules::new(side, only_twos).unwrap_or(rules);
                let best = figures::grouped(shell.profile.records().standing(rules).best_score);
                text::aside(
                    ui,
                    &t!(language, "merge-summary", goal = rules.goal().to_string(), best = best),
                );
            });
        });
        shell.change_settings(|settings| settings.merge.rules = rules);
        if starts {
            solo::start::<MergeView>(shell, rules);
        }
    }

    fn is_passing(&self) -> bool {
        true
    }
}
