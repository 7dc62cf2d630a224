//! The rules and keys of a game.

use sanpan_play::{GameId, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Leaving, Ui};

pub(crate) struct Help(pub(crate) GameId);

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (language, name) = (ui.language, self.0.name());
        ui.scope(name);
        let tab = |(game, key): (GameId, char)| {
            Button::new(game, game.title(language)).letter(key).on(game == self.0)
        };
        let tabs: Vec<_> = GameId::ALL.into_iter().zip('1'..).map(tab).collect();
        let left = ui.page(
            &t!(language, "how-to-play-game", game = self.0.title(language)),
            76,
            &tabs,
            |form| {
                for step in 1..=3 {
                    form.heading(&t!(language, &format!("help-{name}-{step}-title")));
                    form.body(&t!(language, &format!("help-{name}-{step}")));
                }
                form.heading(&t!(language, "controls"));
                form.aside(
                    &[
                        t!(language, &format!("terminal-controls-{name}")),
                        t!(language, "terminal-controls"),
                    ]
                    .join("\n"),
                );
            },
        );
        match left {
            Some(Leaving::By(game)) => self.0 = game,
            Some(Leaving::Back) => shell.go(Route::Back),
            None => {}
        }
    }
}
