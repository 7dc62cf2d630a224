//! Starting up: the player's profile, and the choice between the full screen and lines.

use std::io::{self, Write};
use std::sync::mpsc;

use sanpan_client::storage::data_folder;
use sanpan_client::{Jobs, Profile, Waker, system_language};
use sanpan_play::{Language, t};

use crate::Opening;
use crate::plain::play_lines;
use crate::shell::Shell;
use crate::terminal::{self, Message};

/// Why the game is in a terminal.
#[derive(Clone, Debug)]
pub enum Occasion {
    /// The player asked for it.
    Asked,
    /// The player asked for line-by-line play.
    AskedForLines,
    /// The player asked for the window, and there is no display.
    NoDisplay,
    /// The player asked for the window, and this build has none.
    NoWindow,
    /// The window could not open, for this technical reason.
    WindowFailed(String),
}

impl Occasion {
    /// Why a player who asked for the window gets the terminal.
    fn explanation(&self, language: Language) -> Option<String> {
        match self {
            Self::Asked | Self::AskedForLines => None,
            Self::NoDisplay => Some(t!(language, "terminal-no-display")),
            Self::NoWindow => Some(t!(language, "terminal-no-window")),
            Self::WindowFailed(cause) => {
                Some(t!(language, "terminal-window-failed", cause = cause))
            }
        }
    }
}

/// Plays on standard input and output, with the profile that the window uses, until the player quits.
/// Where they are not a terminal that can move its cursor, play is line by line.
///
/// Call it only just before the program exits: it sets a panic hook, and a thread goes on reading keys.
pub fn run(opening: Opening, occasion: &Occasion) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    let to_wake = sender.clone();
    let waker = Waker::new(move || _ = to_wake.send(Message::Redraw));
    let mut profile = Profile::in_folder(&data_folder(), waker.clone());
    let explanation =
        occasion.explanation(profile.settings().language.unwrap_or_else(system_language));
    if let Some(explanation) = &explanation {
        _ = writeln!(io::stderr(), "{explanation}");
    }
    if matches!(occasion, Occasion::AskedForLines) || !terminal::can_fill_screen() {
        return play_lines(
            opening,
            &mut profile,
            system_language(),
            io::stdin().lock(),
            io::stdout().lock(),
        );
    }
    let shell = Shell::new(
        profile,
        Jobs::background(waker.clone()),
        waker,
        system_language(),
        opening.seed,
    );
    terminal::play(shell, opening, explanation, sender, &messages)
}
