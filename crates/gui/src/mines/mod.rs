//! Minesweeper.

mod blast;
pub(crate) mod marks;
mod paint;
mod view;
mod widget;

pub(crate) use view::MinesView;
pub(crate) use widget::{MinesBoard, Seen, illustration, still};
