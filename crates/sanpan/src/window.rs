//! Opening the desktop window.

use sanpan_play::GameId;

use crate::failure::Failure;

#[cfg(feature = "window")]
pub(crate) fn open(game: Option<GameId>) -> Result<(), Failure> {
    use sanpan_gui::Opening;

    sanpan_gui::run(game.map_or(Opening::Home, Opening::Game), crate::host::network())
        .map_err(|cause| Failure::Other(format!("the window cannot open: {cause}")))
}

#[cfg(not(feature = "window"))]
pub(crate) fn open(_game: Option<GameId>) -> Result<(), Failure> {
    Err(Failure::Other("this build has no window: it was made without the `window` feature".into()))
}
