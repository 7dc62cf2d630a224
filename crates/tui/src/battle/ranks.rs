//! A server's best players, and the key that it knows the player by.

use sanpan_battle::{Leaderboard, RoomGame};
use sanpan_client::ServerAddress;
use sanpan_client::battle::{
    Avatar, Leaderboards, MAX_PASTE, Preferences, Rank, game_field, key_text, totals_text,
};
use sanpan_client::options::Section;
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::room::nickname;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Card, Form, Ui};

#[derive(Clone, Copy)]
enum Choice {
    ShowKey,
    UseKey,
    Forget,
}

pub(super) struct RanksPage {
    server: ServerAddress,
    boards: Leaderboards,
    key: Option<String>,
    typed_key: String,
    problem: Option<String>,
}

impl RanksPage {
    pub(super) fn new(server: ServerAddress, game: RoomGame) -> Self {
        Self {
            server,
            boards: Leaderboards::new(game),
            key: None,
            typed_key: String::new(),
            problem: None,
        }
    }

    fn show_form(&mut self, form: &mut Form<'_, '_>, language: Language) -> Option<Choice> {
        form.sections([Section {
            title: String::new(),
            fields: vec![game_field(&mut self.boards.game, language)],
        }]);
        let board = self.boards.board(language);
        match &board {
            Ok(board) => {
                let own = board.own.unwrap_or_default();
                let rank = Rank::new(own, language);
                form.body(&[rank.headline, rank.next, totals_text(own, language)].join(" · "));
            }
            Err(why) => form.body(why),
        }
        form.aside(&t!(language, "ranks-key-about"));
        self.key.as_ref().inspect(|key| form.body(key));
        form.entry(&t!(language, "ranks-key-field"), &mut self.typed_key, MAX_PASTE);
        form.warning(self.problem.as_deref());
        let choice = form.buttons(&[
            Button::new(Choice::ShowKey, t!(language, "ranks-key-show")),
            Button::new(Choice::UseKey, t!(language, "ranks-key-use")),
            Button::new(Choice::Forget, t!(language, "ranks-forget")).enabled(board.is_ok()),
        ]);
        if let Ok(board) = board {
            form.heading(&t!(language, "ranks-top", count = Leaderboard::LENGTH));
            if board.top.is_empty() {
                form.body(&t!(language, "ranks-empty"));
            }
            for (leader, place) in board.top.iter().zip(1..) {
                let mark = if leader.you { "► " } else { "" };
                let title = Rank::new(leader.rating, language).headline;
                form.body(&format!("{mark}{place}. {} · {title}", Avatar::split(&leader.name).1));
            }
        }
        choice
    }
}

impl Screen for RanksPage {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let language = ui.language;
        let name = nickname(shell);
        let Shell { profile, connect, waker, now, .. } = shell;
        let connect = |identity| Ok(connect(&self.server, waker.clone(), identity, name));
        let mut news = self.boards.update(*now, profile, language, connect);
        if self.boards.board(language).is_ok() {
            profile.change_battle(|kept| kept.use_server(Some(&self.server)));
        }
        shell.wake_in(Millis(500));
        if let Some(question) = self.boards.question(language) {
            if let Some(agrees) = Card::asking(question, language).show(ui, ui.screen) {
                news = self.boards.answer(agrees, &mut shell.profile, language);
                self.key = None;
            }
        } else {
            let mut choice = None;
            ui.scope("ranks");
            let left = ui.page::<()>(&t!(language, "ranks"), 72, &[], |form| {
                choice = self.show_form(form, language);
            });
            match choice {
                Some(Choice::ShowKey) => {
                    self.key = shell.profile.change_battle(Preferences::identity).map(key_text);
                }
                Some(Choice::UseKey) => {
                    self.problem = self.boards.ask_to_use_key(&self.typed_key, language).err();
                }
                Some(Choice::Forget) => self.boards.ask_to_forget(),
                None if left.is_some() => shell.go(Route::Back),
                None => {}
            }
        }
        if let Some(news) = news {
            shell.say(news);
        }
        ui.footnote(shell.remark().as_deref());
    }
}
