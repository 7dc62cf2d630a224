//! 2048.

pub(crate) mod paint;
mod setup;
mod view;

pub(crate) use setup::MergeSetup;
pub(crate) use view::MergeView;
