//! Opening the desktop window.

use sanpan_client::Opened;
use sanpan_play::GameId;

use crate::failure::Failure;

pub(crate) fn open(game: Option<GameId>) -> Result<(), Failure> {
    run(game, None)
}

pub(crate) fn follow(opened: Opened) -> Result<(), Failure> {
    run(None, Some(opened))
}

#[cfg(feature = "window")]
fn run(game: Option<GameId>, opened: Option<Opened>) -> Result<(), Failure> {
    use sanpan_gui::Opening;

    let opening = opened.map_or(game.map_or(Opening::Home, Opening::Game), Opening::Opened);
    sanpan_gui::run(opening, crate::host::network())
        .map_err(|cause| Failure::Other(format!("the window cannot open: {cause}")))
}

#[cfg(not(feature = "window"))]
fn run(_game: Option<GameId>, _opened: Option<Opened>) -> Result<(), Failure> {
    Err(Failure::Other("this build has no window: it was made without the `window` feature".into()))
}
