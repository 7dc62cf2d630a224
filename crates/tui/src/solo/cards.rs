//! What the solo screen's cards say and offer.

use sanpan_client::{Report, Table};
use sanpan_grid::Outcome;
use sanpan_play::{Game, Standing, figures, t};

use super::screen::SoloScreen;
use super::{Command, Tool, View};
use crate::shell::Shell;
use crate::ui::{Button, Card, Key};

impl<V: View> SoloScreen<V> {
    /// The pause card's buttons whose keys work during play too.
    pub(super) fn game_buttons(&self, shell: &Shell) -> Vec<Tool<V::Action>> {
        let language = shell.language();
        let mut buttons = vec![Tool::new(Command::NewGame, t!(language, "new-game")).letter('n')];
        buttons.extend(V::menu(&self.table, shell));
        buttons.extend(self.restore_button(shell));
        buttons.push(Tool::new(Command::Help, t!(language, "how-to-play")).letter('?'));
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
            buttons.push(Tool::new(Command::Settings, t!(language, "settings")));
            (t!(language, "paused"), buttons)
        };
        buttons.push(Tool::new(Command::Home, t!(language, "home")).letter('q'));
        let mut notes = vec![lesson.unwrap_or_else(|| mode.details(language, false))];
        notes.extend(mode.par().map(|par| t!(language, "stars-rule", par = figures::minutes(par))));
        Card::new("pause", title, notes, buttons)
    }

    pub(super) fn result_card(&self, before: Standing, shell: &Shell) -> Card<Command<V::Action>> {
        let language = shell.language();
        let Report { title, stars, notes, stats } = self.table.report(before, language);
        let is_won = self.table.game().outcome() == Some(Outcome::Won);
        let again = if is_won { t!(language, "play-again") } else { t!(language, "try-again") };
        let next = stars.and(self.table.session().next_level());
        let mut buttons =
            Vec::from_iter(next.map(|_| Tool::new(Command::NextLevel, t!(language, "next-level"))));
        buttons.push(Tool::new(Command::NewGame, again).letter('n'));
        buttons.extend(V::menu(&self.table, shell));
        buttons.push(Tool::new(Command::Home, t!(language, "home")).key(Key::Escape));
        Card { name: "result", title, stars, notes, stats, buttons }
    }

    /// What to ask before `command`, if it would cost the player something.
    pub(super) fn question(
        &self,
        command: Command<V::Action>,
        shell: &Shell,
    ) -> Option<Card<bool>> {
        let language = shell.language();
        let would_be_missed = self.table.session().is_under_way() && !V::RESTARTS_AT_ONCE;
        let set_aside = t!(language, "set-aside-detail");
        let (name, detail) = match command {
            Command::NewGame if would_be_missed => ("new-game", set_aside),
            Command::Restart if would_be_missed => ("restart", set_aside),
            Command::ClearBest => (
                "clear-best",
                t!(language, "clear-best-detail", mode = self.mode().details(language, false)),
            ),
            _ => return None,
        };
        let buttons = vec![
            Button::new(false, t!(language, "cancel")).key(Key::Escape),
            Button::new(true, t!(language, &format!("{name}-yes"))).letter('y'),
        ];
        Some(Card::new(name, t!(language, &format!("{name}-question")), vec![detail], buttons))
    }
}
