//! Minesweeper.

mod clicks;
pub(crate) mod marks;
pub(crate) mod paint;
mod view;

pub(crate) use view::MinesView;
