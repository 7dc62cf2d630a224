//! Watching a replay, with its review: the ways in, the controls and the screens.

mod aside;
mod battle;
pub(crate) mod controls;
mod games;
pub(crate) mod gestures;
mod moves;
mod notes;
pub(crate) mod player;
mod solo;
mod timeline;

use std::ops::ControlFlow;

use sanpan_client::BattleReplay;
use sanpan_play::replay::{Kind, Reading, ReplayFile};
use sanpan_play::{Game, GameId, Session};

pub(crate) use self::battle::BattleScreen;
use self::controls::ReplayCommand;
use self::games::Replayable;
use self::solo::ReplayScreen;
use crate::shell::Shell;

/// Opens the review of a game that has just ended, at its final board unless that is empty.
pub(crate) fn review<G: Game>(shell: &mut Shell, session: &Session<G>) {
    open(shell, session.to_replay_file(sanpan_client::unix_seconds()), ReplayCommand::End);
}

/// Plays the kept replay of the game with this id, or says why it cannot.
/// `Profile::has_replay` tells whether there is one.
pub(crate) fn open_kept(shell: &mut Shell, id: u64) {
    let fetch = shell.profile.fetch_replay(id);
    shell.load_replay(move |shell| {
        match fetch.poll() {
            Some(Ok(file)) => open_file(shell, file),
            Some(Err(why)) => shell.toasts.warn(why.text(shell.language)),
            None => return false,
        }
        true
    });
}

/// Plays the replay in a file, or says why it cannot.
pub(crate) fn open_file(shell: &mut Shell, file: ReplayFile) {
    open(shell, file, ReplayCommand::PlayOrPause);
}

/// Opens a replay. A solo game's begins with a press of `first`.
fn open(shell: &mut Shell, file: ReplayFile, first: ReplayCommand) {
    match file.kind() {
        Kind::Solo(GameId::Link) => read_and_open::<sanpan_link::Game>(shell, file, first),
        Kind::Solo(GameId::Mines) => read_and_open::<sanpan_mines::Game>(shell, file, first),
        Kind::Solo(GameId::Merge) => read_and_open::<sanpan_merge::Game>(shell, file, first),
        // The review is put into words once a frame has settled which language can be shown.
        Kind::Battle => shell.load_replay(move |shell| {
            match BattleReplay::from_file(&file) {
                Ok(replay) => shell.open(BattleScreen::new(replay, shell)),
                Err(why) => shell.toasts.warn(why.text(shell.language)),
            }
            true
        }),
    }
}

/// Reads a piece each frame.
fn read_and_open<G: Replayable>(shell: &mut Shell, file: ReplayFile, first: ReplayCommand) {
    let mut reading = Some(Reading::new(file));
    shell.load_replay(move |shell| {
        match reading.take().map(|reading| reading?.go_on()) {
            Some(Ok(ControlFlow::Continue(rest))) => reading = Some(Ok(rest)),
            Some(Ok(ControlFlow::Break(replay))) => {
                shell.open(ReplayScreen::<G>::new(replay, first, shell));
            }
            Some(Err(why)) => shell.toasts.warn(why.text(shell.language)),
            None => {}
        }
        shell.motion.ctx.request_repaint();
        reading.is_none()
    });
}
