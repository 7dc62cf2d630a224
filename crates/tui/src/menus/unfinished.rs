//! The unfinished games, to go on with or to delete.

use sanpan_client::solo::{Launch, deletion_question, describe_game};
use sanpan_play::{AnySession, GameId, t};

use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Card, Ui, width};

#[derive(Default)]
pub(super) struct UnfinishedPage {
    games: Vec<AnySession>,
    /// The place of the game whose deletion waits for an answer.
    deleting: Option<usize>,
}

impl Screen for UnfinishedPage {
    fn enter(&mut self, shell: &mut Shell) {
        let games = GameId::ALL.map(|game| shell.profile.unfinished_games(game));
        self.games = games.into_iter().flatten().collect();
    }

    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        if let Some(game) = self.deleting.and_then(|place| self.games.get(place)) {
            let card = Card::asking(
                deletion_question(game, shell.profile.records(), language, false),
                language,
            );
            let Some(is_agreed) = card.show(ui, ui.screen) else { return };
            if is_agreed {
                shell.profile.delete_game(game);
                self.enter(shell);
            }
            self.deleting = None;
            return;
        }
        let delete = t!(language, "delete-game-yes");
        let left = ui.page::<()>(&t!(language, "unfinished-games"), 76, &[], |form| {
            for (place, game) in self.games.iter().enumerate() {
                let title = game.result().mode.game().title(language);
                let [name, progress] =
                    describe_game(game, shell.profile.records(), language, false);
                let mut row = form.rows(2).row(0);
                let end = row.take_right(width(&delete) + 6).inset(1, 0);
                let go_on = Button::new((), format!("{title} · {name} · {progress}"));
                if form.ui.button(row, &go_on).is_some() {
                    shell.start(Launch::Session(Box::new(game.clone())));
                }
                self.deleting =
                    form.ui.button(end, &Button::new(place, delete.clone())).or(self.deleting);
            }
            form.aside(&t!(language, "unfinished-about"));
        });
        if left.is_some() || self.games.is_empty() {
            shell.go(Route::Back);
        }
    }
}
