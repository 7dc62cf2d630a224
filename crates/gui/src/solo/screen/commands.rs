//! What the solo screen's buttons do, and which of them ask first.

use sanpan_client::Table;
use sanpan_play::{Game, t};

use super::{SoloScreen, Stage};
use crate::menus::{Help, SettingsPage};
use crate::sharing::{DailyPage, SharePage};
use crate::shell::{Route, Shell};
use crate::solo::{self, Command, ModeOf, View};
use crate::widgets::Question;

impl<V: View> SoloScreen<V> {
    pub(super) fn command(&mut self, command: Command<V::Action>, shell: &mut Shell) {
        if self.question(command, shell).is_some() {
            self.asking = Some(command);
        } else {
            self.carry_out(command, shell);
        }
    }

    /// What to ask before `command`, if it would cost the player something.
    pub(super) fn question(&self, command: Command<V::Action>, shell: &Shell) -> Option<Question> {
        let would_be_missed = self.view.session().is_under_way() && !V::RESTARTS_AT_ONCE;
        let detail = t!(shell, "set-aside-detail");
        match command {
            Command::NewGame if would_be_missed => Some(Question {
                title: t!(shell, "new-game-question"),
                detail,
                yes: t!(shell, "new-game-yes"),
            }),
            Command::Restart if would_be_missed => Some(Question {
                title: t!(shell, "restart-question"),
                detail,
                yes: t!(shell, "restart-yes"),
            }),
            Command::ClearBest => Some(Question {
                title: t!(shell, "clear-best-question"),
                detail: t!(
                    shell,
                    "clear-best-detail",
                    mode = self.mode().details(shell.language, false)
                ),
                yes: t!(shell, "clear-best-yes"),
            }),
            _ => None,
        }
    }

    pub(super) fn carry_out(&mut self, command: Command<V::Action>, shell: &mut Shell) {
        let (mode, now) = (self.view.session().mode().clone(), shell.now());
        match command {
            Command::Own(action) => self.view.act(action, shell),
            Command::Pause => self.view.table_mut().session_mut().set_paused(true, now),
            Command::Resume => {
                self.stage = Stage::Playing;
                self.view.table_mut().session_mut().set_paused(false, now);
            }
            Command::NewGame => solo::start::<V>(shell, mode),
            Command::NextLevel => solo::start::<V>(shell, self.next_level().unwrap_or(mode)),
            Command::Restart => {
                let again = self.view.session().restarted(shell.next_seed(), now);
                solo::resume::<V>(shell, again);
            }
            Command::Restore => {
                if let Some(previous) = shell.profile.previous() {
                    solo::resume::<V>(shell, previous);
                }
            }
            Command::Review => crate::replay::review(shell, self.view.session()),
            Command::Share => shell.open(SharePage::new(self.view.table_mut())),
            Command::Daily(day) => {
                shell.go(Route::Home);
                shell.open(DailyPage::new(V::Game::ID, day));
            }
            Command::ClearBest => shell.profile.clear_best(mode),
            Command::Help => shell.open(Help::new(V::Game::ID)),
            Command::Settings => shell.open(SettingsPage::default()),
            Command::Back => shell.go_back(),
            Command::Home => shell.go(Route::Home),
        }
    }

    pub(super) fn next_level(&self) -> Option<ModeOf<V>> {
        self.view.session().next_level()
    }
}
