//! The unfinished games of one game, to go on with or to delete.

use egui::{Align2, Color32, Ui, Vec2, vec2};
use sanpan_client::solo::{Launch, deletion_question, describe_game};
use sanpan_play::{AnySession, GameId, t};

use super::records::paint_two_lines;
use crate::link::is_turned;
use crate::look::icons::{self, emoji};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, TOUCH, Tone, ask, form, text};

pub(super) struct UnfinishedPage {
    game: GameId,
    games: Vec<AnySession>,
    /// The game whose deletion waits for an answer.
    deleting: Option<AnySession>,
}

impl UnfinishedPage {
    pub(super) fn new(game: GameId) -> Self {
        Self { game, games: Vec::new(), deleting: None }
    }

    fn show_games(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for (index, game) in self.games.iter().enumerate() {
            let is_turned = is_turned(ui.ctx(), &game.result().mode);
            let [name, progress] =
                describe_game(game, shell.profile.records(), shell.language, is_turned);
            let row = form::cells(ui, 1, vec2(0.0, TOUCH + 8.0))[0];
            let place = row.with_max_x(row.right() - TOUCH - 8.0);
            let what = format!("{name} · {progress}");
            let go_on = Button::new(t!(shell, "continue", what = &what), Tone::Soft).blank();
            if if index == 0 { go_on.default_action() } else { go_on }.at(ui, place) {
                shell.start(Launch::Session(Box::new(game.clone())));
            }
            let inside = place.shrink2(vec2(14.0, 7.0));
            paint_two_lines(ui.painter(), inside, [&name, &progress]);
            let sign = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(22.0), inside);
            emoji!("▶").paint(ui.painter(), sign, Color32::WHITE);
            let delete =
                Button::glyph(icons::CROSS, t!(shell, "delete-game", what = what), Tone::Soft);
            if delete.at(ui, row.with_min_x(place.right() + 8.0)) {
                self.deleting = Some(game.clone());
            }
        }
    }
}

impl Screen for UnfinishedPage {
    fn enter(&mut self, shell: &mut Shell) {
        self.games = shell.profile.unfinished_games(self.game);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        Page::new(t!(shell, "unfinished-games")).show(ui, shell, |ui, shell| {
            form::section(ui, &self.game.title(language), |ui| self.show_games(ui, shell));
            text::aside(ui, &t!(shell, "unfinished-about"));
        });
        let Some(game) = &self.deleting else { return };
        let question = deletion_question(
            game,
            shell.profile.records(),
            language,
            is_turned(ui.ctx(), &game.result().mode),
        );
        let Some(is_agreed) = ask(ui.ctx(), language, &question) else { return };
        if is_agreed {
            shell.profile.delete_game(game);
            self.enter(shell);
        }
        self.deleting = None;
        if self.games.is_empty() {
            shell.go_back();
        }
        ui.ctx().request_repaint();
    }

    fn back(&mut self, shell: &mut Shell) {
        if self.deleting.take().is_none() {
            shell.go_back();
        }
    }

    fn is_replaced_by_game(&self) -> bool {
        true
    }
}
