//! The ways into a solo game.

use sanpan_client::Pending;
use sanpan_grid::Millis;
use sanpan_play::daily::Day;
use sanpan_play::{Deal, Plan, Session};

use super::screen::SoloScreen;
use super::{ModeOf, View};
use crate::shell::{Route, Shell};

/// Deals a new game in the background, and opens it when it is ready.
pub(crate) fn start<V: View>(shell: &mut Shell, mode: ModeOf<V>) {
    let seed = shell.next_deal();
    let deal = Deal { mode: mode.clone(), seed };
    deal_and_open::<V>(shell, deal, move |game, id, now| {
        Session::new(id, mode.clone(), seed, game, now)
    });
}

/// Starts a particular deal, as the attempt that counts for `day` if there is one.
pub(crate) fn start_plan<V: View>(shell: &mut Shell, plan: Plan<V::Game>, day: Option<Day>) {
    let (given, deal) = (plan.given_game().cloned(), plan.deal());
    let seat = move |game, id, now| plan.session(game, id, day, now);
    match given {
        Some(game) => {
            let session = seat(game, shell.next_seed(), shell.now());
            resume::<V>(shell, session);
        }
        None => deal_and_open::<V>(shell, deal, seat),
    }
}

/// `seat` makes the session from the dealt game, a new id and the time.
fn deal_and_open<V: View>(
    shell: &mut Shell,
    deal: Deal<V::Game>,
    seat: impl Fn(V::Game, u64, Millis) -> Session<V::Game> + 'static,
) {
    let mut deal = Some(shell.jobs.start(deal));
    shell.launch(move |shell| {
        match Pending::take(&mut deal) {
            Some(Ok(game)) => {
                let session = seat(game, shell.next_seed(), shell.now());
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
