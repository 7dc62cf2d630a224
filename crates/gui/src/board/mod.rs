//! What every board is made of. A [`Surface`] places the cells, zooms and pans, and turns raw events
//! into inputs in their order, so that ten clicks in one frame are ten clicks. Each game's
//! [`BoardWidget`] paints the cells and gives the inputs a meaning.

mod camera;
mod input;
mod keys;
mod labels;
mod layout;
mod pointer;
mod surface;
mod widget;

pub(crate) use input::Input;
pub(crate) use keys::Shortcut;
pub(crate) use layout::{BoardShape, Layout, heading};
pub(crate) use surface::Surface;
pub(crate) use widget::{BoardWidget, Ticker};
