//! 2048.

mod paint;
mod view;
mod widget;

pub(crate) use view::MergeView;
pub(crate) use widget::{MergeBoard, Seen, illustration, still};
