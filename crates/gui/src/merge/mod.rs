//! 2048.

pub(crate) mod paint;
mod view;

pub(crate) use view::MergeView;
