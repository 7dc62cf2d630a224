//! The rules and keys of a game.

use sanpan_client::help_steps;
use sanpan_link::Special;
use sanpan_play::{GameId, link, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Leaving, Ui};

pub(crate) struct Help(pub(crate) GameId);

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        ui.scope(self.0.name());
        let tab = |(game, key): (GameId, char)| {
            Button::new(game, game.title(language)).letter(key).on(game == self.0)
        };
        let tabs: Vec<_> = GameId::ALL.into_iter().zip('1'..).map(tab).collect();
        let controls = match self.0 {
            GameId::Link => t!(language, "terminal-controls-link"),
            GameId::Mines => t!(language, "terminal-controls-mines"),
            GameId::Merge => t!(language, "terminal-controls-2048"),
        };
        let title = t!(language, "how-to-play-game", game = self.0.title(language));
        let left = ui.page(&title, 76, &tabs, |form| {
            for [title, text] in help_steps(self.0, language) {
                form.heading(&title);
                form.body(&text);
            }
            form.heading(&t!(language, "controls"));
            form.aside(&format!("{controls}\n{}", t!(language, "terminal-controls")));
            if self.0 == GameId::Link {
                form.heading(&t!(language, "special-tiles"));
                for &special in Special::ALL {
                    form.body(&link::special_rule(special, language));
                }
                form.aside(&t!(language, "terminal-marks"));
            }
        });
        match left {
            Some(Leaving::By(game)) => self.0 = game,
            Some(Leaving::Back) => shell.go(Route::Back),
            None => {}
        }
    }
}
