//! The ways into a solo game.

use sanpan_client::Pending;
use sanpan_play::{Deal, Session, Undealable, t};

use super::screen::SoloScreen;
use super::{GameOf, ModeOf, View};
use crate::app::Warning;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Card, Key, Ui};

/// Deals a new game in the background, and opens it when it is ready.
pub(crate) fn start<V: View>(shell: &mut Shell, mode: ModeOf<V>) {
    let seed = shell.seeds.next();
    let deal = Some(shell.jobs.start(Deal::<GameOf<V>> { mode: mode.clone(), seed }));
    shell.go(Route::Play(Box::new(Dealing::<V> { mode, seed, deal })));
}

pub(crate) fn resume_or_start<V: View>(shell: &mut Shell) {
    match shell.profile.resume() {
        Some(session) => open::<V>(shell, session),
        None => start::<V>(shell, V::usual_mode(&shell.profile)),
    }
}

pub(super) fn open<V: View>(shell: &mut Shell, session: Session<GameOf<V>>) {
    let screen = SoloScreen::<V>::new(session, shell);
    shell.go(Route::Play(Box::new(screen)));
}

struct Dealing<V: View> {
    mode: ModeOf<V>,
    seed: u64,
    deal: Option<Pending<Result<GameOf<V>, Undealable>>>,
}

impl<V: View> Screen for Dealing<V> {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        match Pending::take(&mut self.deal) {
            Some(Ok(game)) => {
                let session = shell.seeds.session(self.mode.clone(), self.seed, game, shell.now);
                open::<V>(shell, session);
            }
            Some(Err(reason)) => shell.go(Route::Play(Box::new(Warning(reason.text(ui.language))))),
            None => {
                let cancel = Button::new((), t!(ui.language, "cancel")).key(Key::Escape);
                let card = Card::new(
                    "dealing",
                    t!(ui.language, "terminal-dealing"),
                    Vec::new(),
                    vec![cancel],
                );
                if card.show(ui, ui.screen).is_some() {
                    shell.go(Route::Home);
                }
            }
        }
    }
}
