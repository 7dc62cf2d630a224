//! Watching a replay, with its review: the ways in, the controls and the screens.

mod battle;
mod controls;
mod gestures;
mod notes;
mod solo;
mod timeline;
mod views;

use sanpan_client::BattleReplay;
use sanpan_play::replay::{EXTENSION, Kind, Replay, ReplayError, ReplayFile};
use sanpan_play::{Game, Session, stored_name};

pub(crate) use self::battle::BattleScreen;
use self::controls::Control;
use self::solo::ReplayScreen;
use crate::shell::Shell;
use crate::solo::with_view;

/// Opens the review of a game that has just ended, at its final board.
pub(crate) fn review<G: Game>(shell: &mut Shell, session: &Session<G>) {
    let file = session.to_replay_file(sanpan_client::unix_seconds());
    if let Err(why) = open(shell, &file, Control::End) {
        shell.toasts.warn(why.text(shell.language));
    }
}

/// Plays the kept replay of the game with this result id, or says why it cannot.
/// `Profile::has_replay` tells whether there is one.
pub(crate) fn open_kept(shell: &mut Shell, id: u64) {
    let fetch = shell.profile.fetch_replay(id);
    shell.launch(move |shell| {
        let Some(fetched) = fetch.poll() else { return false };
        let opened = fetched.and_then(|file| Ok(open(shell, &file, Control::PlayOrPause)?));
        if let Err(why) = opened {
            shell.toasts.warn(why.text(shell.language));
        }
        true
    });
}

/// Plays the replay in a file, or says why it cannot.
pub(crate) fn open_file(shell: &mut Shell, file: &ReplayFile) {
    if let Err(why) = open(shell, file, Control::PlayOrPause) {
        shell.toasts.warn(why.text(shell.language));
    }
}

/// Opens a replay. A solo game's begins with a press of `first`.
fn open(shell: &mut Shell, file: &ReplayFile, first: Control) -> Result<(), ReplayError> {
    match file.kind() {
        Kind::Solo(game) => with_view!(game, V => {
            let screen = ReplayScreen::<V>::new(Replay::from_file(file)?, first, shell);
            shell.open(screen);
        }),
        Kind::Battle => {
            let screen = BattleScreen::new(BattleReplay::from_file(file)?, shell);
            shell.open(screen);
        }
    }
    Ok(())
}

/// Lets the player keep a replay as a file. `date` tells it from others of its game.
fn save(shell: &Shell, file: &ReplayFile, date: u64) {
    shell.files.save(format!("{}-{date}.{EXTENSION}", stored_name(&file.kind())), file.to_text());
}
