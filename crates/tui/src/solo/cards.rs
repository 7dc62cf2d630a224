//! What the solo screen's cards say and offer.

use sanpan_client::{Question, Report, Table};

use sanpan_play::{Standing, figures, t};

use super::screen::SoloScreen;
use super::{Command, Page, Tool, View};
use crate::shell::Shell;
use crate::ui::{Button, Card, Key};

impl<V: View> SoloScreen<V> {
    /// The pause card's buttons whose keys work during play too.
    pub(super) fn game_buttons(&self, shell: &Shell) -> Vec<Tool<V::Action>> {
        let language = shell.language();
        let mut buttons = vec![Tool::new(Command::NewGame, t!(language, "new-game")).letter('n')];
        buttons.extend(V::menu(&self.table, shell));
        buttons.extend(self.restore_button(shell));
        buttons.push(Tool::new(Command::Go(Page::Help), t!(language, "how-to-play")).letter('?'));
        buttons
    }

    fn restore_button(&self, shell: &Shell) -> Option<Tool<V::Action>> {
        let button = Tool::new(Command::Restore, t!(shell.language(), "restore")).letter('b');
        (self.has_previous == Some(true)).then_some(button)
    }

    pub(super) fn pause_card(&self, shell: &Shell) -> Card<Command<V::Action>> {
        let (language, mode, lesson) = (shell.language(), self.mode(), self.lesson(shell));
        let (title, mut buttons) = if lesson.is_some() {
            (
                mode.title(language),
                vec![Tool::new(Command::Resume, t!(language, "start")).key(Key::SPACE)],
            )
        } else {
            let mut buttons =
                vec![Tool::new(Command::Resume, t!(language, "resume")).key(Key::Escape)];
            buttons.extend(self.game_buttons(shell));
            buttons.push(Tool::new(Command::Go(Page::Settings), t!(language, "settings")));
            (t!(language, "paused"), buttons)
        };
        buttons.push(Tool::new(Command::Go(Page::Home), t!(language, "home")).letter('q'));
        let mut notes =
            vec![lesson.unwrap_or_else(|| self.table.session().details(language, false))];
        notes.extend(mode.par().map(|par| t!(language, "stars-rule", par = figures::minutes(par))));
        Card::new("pause", title, notes, buttons)
    }

    pub(super) fn result_card(&self, before: Standing, shell: &Shell) -> Card<Command<V::Action>> {
        let language = shell.language();
        let Report { title, stars, notes, stats, .. } = self.table.report(before, language);
        let way_on = |(command, label)| match command {
            Command::NewGame => Tool::new(command, label).letter('n'),
            _ => Tool::new(command, label),
        };
        let ways = Command::ways_on(self.table.session(), language);
        let mut buttons: Vec<_> = ways.into_iter().map(way_on).collect();
        buttons.extend(V::menu(&self.table, shell));
        buttons.push(Tool::new(Command::Go(Page::Home), t!(language, "home")).key(Key::Escape));
        Card { name: "result", title, stars, notes, stats, buttons }
    }

    /// What to ask before `command`, if it would cost the player something.
    pub(super) fn question(
        &self,
        command: Command<V::Action>,
        shell: &Shell,
    ) -> Option<Card<bool>> {
        let language = shell.language();
        let Question { title, detail, yes } = command.question(&self.table, language)?;
        let buttons = vec![
            Button::new(false, t!(language, "cancel")).key(Key::Escape),
            Button::new(true, yes).letter('y'),
        ];
        Some(Card::new("question", title, vec![detail], buttons))
    }
}
