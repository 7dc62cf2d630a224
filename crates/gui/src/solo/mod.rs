//! The screen that all solo games share: header, dock, pause and result. A game supplies a [`View`].

mod banner;
mod card;
pub(crate) mod chrome;
pub(crate) mod confetti;
mod gauges;
mod header;
mod result_strip;
mod screen;
mod triumph;
mod view;

pub(crate) use chrome::Header;
pub(crate) use header::Corner;

pub(crate) use screen::SoloScreen;
pub(crate) use view::{Illustration, View};
