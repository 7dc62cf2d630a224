//! Opening the desktop window, or the terminal where there can be none.

use sanpan_client::{Opened, system_language};
use sanpan_play::lab::Sketch;
use sanpan_play::{GameId, t};
use sanpan_tui::Occasion;

use crate::failure::Failure;

/// What the window is to show first.
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window looks inside"))]
pub(crate) enum Wanted {
    Game(Option<GameId>),
    Opened(Opened),
    Lab(Sketch),
}

pub(crate) fn open(game: Option<GameId>) -> Result<(), Failure> {
    let Err(occasion) = run(Wanted::Game(game)) else { return Ok(()) };
    terminal(sanpan_tui::Opening { game, seed: None }, &occasion)
}

pub(crate) fn terminal(opening: sanpan_tui::Opening, occasion: &Occasion) -> Result<(), Failure> {
    sanpan_tui::run(opening, occasion)
        .map_err(|error| Failure::at(t!(system_language(), "standard-terminal"), &error))
}

/// Codes, replays and boards open only in the window.
pub(crate) fn follow(wanted: Wanted) -> Result<(), Failure> {
    run(wanted).map_err(|occasion| {
        Failure::Other(match occasion {
            Occasion::NoWindow => {
                "this build has no window: it was made without the `window` feature".into()
            }
            Occasion::WindowFailed(cause) => format!("the window cannot open: {cause}"),
            _ => "the window cannot open: there is no display".into(),
        })
    })
}

#[cfg(feature = "window")]
fn run(wanted: Wanted) -> Result<(), Occasion> {
    use sanpan_gui::Opening;

    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let names_display = cfg!(all(unix, not(target_os = "macos")));
    if names_display && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Occasion::NoDisplay);
    }
    let opening = match wanted {
        Wanted::Game(game) => game.map_or(Opening::Home, Opening::Game),
        Wanted::Opened(opened) => Opening::Opened(opened),
        Wanted::Lab(sketch) => Opening::Lab(sketch),
    };
    sanpan_gui::run(opening, crate::host::network()).map_err(Occasion::WindowFailed)
}

#[cfg(not(feature = "window"))]
fn run(_wanted: Wanted) -> Result<(), Occasion> {
    Err(Occasion::NoWindow)
}
