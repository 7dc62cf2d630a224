//! Minesweeper.

mod clicks;
pub(crate) mod marks;
pub(crate) mod paint;
mod setup;
mod view;

pub(crate) use setup::MinesSetup;
pub(crate) use view::MinesView;
