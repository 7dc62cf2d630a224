//! Daily puzzles, share codes, and whatever a player opens from outside.

mod boards;
mod calendar;
mod daily;
mod open;
mod share;

pub(crate) use daily::DailyPage;
pub(crate) use open::OpenPage;
use sanpan_client::Opened;
use sanpan_play::{Puzzle, t};
pub(crate) use share::SharePage;

use crate::File;
use crate::shell::{Route, Shell};

/// Goes to wherever a code, a link or a file leads.
pub(crate) fn follow(opened: Opened, shell: &mut Shell) {
    // A game left open underneath would come back to a save that is no longer its own.
    shell.go(Route::Home);
    match opened {
        Opened::Puzzle(puzzle) => shell.play(*puzzle),
        Opened::Room(invitation) => crate::battle::follow(invitation, false, shell),
        Opened::Replay(file) => crate::replay::open_file(shell, file),
        Opened::Boards(boards) => shell.open(boards::BoardsPage::new(boards)),
    }
}

/// Follows a link, or shows what is wrong with it where it can be mended.
pub(crate) fn open_link(link: &str, shell: &mut Shell) {
    match Opened::from_text(link) {
        Ok(opened) => follow(opened, shell),
        Err(error) => shell.open(OpenPage::mending(link.to_owned(), error.text(shell.language))),
    }
}

/// Opens a file that was picked or dropped, or says why it cannot.
pub(crate) fn open_file(file: &File, shell: &mut Shell) -> Result<(), String> {
    let opened = Opened::from_file(&file.name, &file.bytes)
        .map_err(|error| format!("{}\n{}", file.name, error.text(shell.language)))?;
    follow(opened, shell);
    Ok(())
}

/// A link to the puzzle, if there is a page that another player can reach.
fn link_to(puzzle: &Puzzle, shell: &Shell) -> Option<String> {
    let site = shell.servers.page().or(shell.profile.battle().site.as_ref())?;
    Some(puzzle.link(&site.to_string()))
}

fn copy(text: String, shell: &mut Shell) {
    shell.motion.ctx.copy_text(text);
    shell.toasts.say(t!(shell, "share-copied"));
}
