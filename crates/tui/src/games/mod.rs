//! The three solo games on the full screen.

mod link;
mod merge;
mod mines;
pub(crate) mod tiles;

pub(crate) use link::LinkView;
pub(crate) use merge::{MergeBoard, MergeView, piece as merge_piece};
pub(crate) use mines::{MinesBoard, MinesView, piece as mines_piece};
