//! The one widget behind every board. It places the cells, zooms and pans, and turns raw events
//! into inputs in their order, so that ten clicks in one frame are ten clicks.

mod camera;
mod input;
mod keys;
mod labels;
mod layout;
mod pointer;
mod surface;

pub(crate) use input::Input;
pub(crate) use keys::Shortcut;
pub(crate) use layout::{BoardShape, Layout};
pub(crate) use surface::Surface;
