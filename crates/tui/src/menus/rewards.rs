//! The achievements, and how near each is.

use sanpan_play::rewards::Rewards;
use sanpan_play::{GameId, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::Ui;

pub(super) struct RewardsPage(pub(super) Rewards);

impl Screen for RewardsPage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        let left = ui.page::<()>(&t!(language, "rewards"), 76, &[], |form| {
            for game in GameId::ALL.map(Some).into_iter().chain([None]) {
                let all = || t!(language, "rewards-all-games");
                form.heading(&game.map_or_else(all, |game| game.title(language)));
                for reward in self.0.achievements(game, language) {
                    let line = format!("{} · {}", reward.title, reward.detail);
                    if reward.is_earned() {
                        form.body(&format!("★ {line}"));
                    } else {
                        form.aside(&format!("☆ {line} · {}", reward.progress()));
                    }
                }
            }
        });
        if left.is_some() {
            shell.go(Route::Back);
        }
    }
}
