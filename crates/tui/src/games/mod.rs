//! The three solo games on the full screen.

mod link;
mod merge;
mod mines;
pub(crate) mod tiles;

pub(crate) use link::LinkView;
pub(crate) use merge::{MergeView, piece as merge_piece};
pub(crate) use mines::{MinesView, piece as mines_piece};
