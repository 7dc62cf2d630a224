//! The ways into a solo game.

use sanpan_client::Pending;
use sanpan_play::{Deal, Session};

use super::screen::SoloScreen;
use super::{ModeOf, View};
use crate::shell::{Route, Shell};

/// Deals a new game in the background, and opens it when it is ready.
pub(crate) fn start<V: View>(shell: &mut Shell, mode: ModeOf<V>) {
    let seed = shell.next_seed();
    let mut deal = Some(shell.jobs.start(Deal::<V::Game> { mode: mode.clone(), seed }));
    shell.launch(move |shell| {
        match Pending::take(&mut deal) {
            Some(Ok(game)) => {
                let session =
                    Session::new(shell.next_seed(), mode.clone(), seed, game, shell.now());
                resume::<V>(shell, session);
            }
            Some(Err(reason)) => shell.toasts.warn(reason.text(shell.language)),
            None => {}
        }
        deal.is_none()
    });
}

/// Opens a session as it stands.
pub(crate) fn resume<V: View>(shell: &mut Shell, session: Session<V::Game>) {
    let screen = SoloScreen::<V>::new(session, shell);
    shell.go(Route::Play(Box::new(screen)));
}

pub(crate) fn resume_or_start<V: View>(shell: &mut Shell) {
    match shell.profile.resume() {
        Some(session) => resume::<V>(shell, session),
        None => start::<V>(shell, V::usual_mode(shell)),
    }
}
