//! Minesweeper.

mod blast;
mod classic;
mod instruments;
pub(crate) mod marks;
mod paint;
mod signs;
pub(crate) mod trail;
mod view;
mod widget;

pub(crate) use instruments::{Instruments, Reading};
pub(crate) use view::MinesView;
pub(crate) use widget::{MinesBoard, Seen, illustration, still};
