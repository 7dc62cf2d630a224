//! The screen that all solo games share: header, tools, pause and result. A game supplies a [`View`].

mod confetti;
mod screen;
mod view;

pub(crate) use confetti::confetti;
pub(crate) use screen::SoloScreen;
pub(crate) use view::{BoardArea, View};
