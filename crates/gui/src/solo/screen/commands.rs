//! What the solo screen's buttons do.

use sanpan_client::Table;
use sanpan_play::Game;

use super::{SoloScreen, Stage};
use crate::menus::{Help, SettingsPage};
use crate::sharing::{DailyPage, SharePage};
use crate::shell::{Route, Shell};
use crate::solo::{self, Command, Place, View};

impl<V: View> SoloScreen<V> {
    pub(super) fn command(&mut self, command: Command<V::Action>, shell: &mut Shell) {
        if command.question(self.view.table(), shell.language).is_some() {
            self.asking = Some(command);
        } else {
            self.carry_out(command, shell);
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
            Command::NextLevel => {
                solo::start::<V>(shell, self.view.session().next_level().unwrap_or(mode));
            }
            Command::Restart => {
                let again = self.view.session().restarted(shell.next_seed(), now);
                solo::resume::<V>(shell, again);
            }
            Command::Restore => {
                if let Some(previous) = shell.profile.previous() {
                    solo::resume::<V>(shell, previous);
                }
            }
            Command::ClearBest => shell.profile.clear_best(mode),
            Command::Go(place) => self.go(place, shell),
        }
    }

    fn go(&mut self, place: Place, shell: &mut Shell) {
        match place {
            Place::Review => crate::replay::review(shell, self.view.session()),
            Place::Share => shell.open(SharePage::new(self.view.table_mut())),
            Place::Daily(day) => {
                shell.go(Route::Home);
                shell.open(DailyPage::new(V::Game::ID, day));
            }
            Place::Help => shell.open(Help::new(V::Game::ID)),
            Place::Settings => shell.open(SettingsPage::default()),
            Place::Back => shell.go_back(),
            Place::Home => shell.go(Route::Home),
        }
    }
}
