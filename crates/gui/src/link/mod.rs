//! Lianliankan.

mod cheer;
mod copies;
mod faces;
mod lesson;
mod marks;
#[cfg_attr(target_arch = "wasm32", path = "own_pictures/absent.rs")]
mod own_pictures;
pub(crate) mod paint;
mod pop;
mod sprite;
mod turning;
mod view;
mod widget;

pub(crate) use faces::Faces;
pub(crate) use lesson::paint_special;
pub(crate) use own_pictures::{OwnPictures, folder_choice};
pub(crate) use turning::{is_turned, turns};
pub(crate) use view::LinkView;
pub(crate) use widget::{LinkBoard, Seen, illustration, removal_sound, still};
