//! Battles. A [`room`] screen owns the connection, and shows its client's view as a [`lobby`] or on
//! a [`stage`], which only paints.

mod hall;
mod help;
mod history;
mod join;
mod lobby;
mod name_field;
mod pictures;
mod ranking;
mod room;
mod servers;
mod stage;
mod strip;

pub(crate) use history::History;
pub(crate) use join::follow;
pub(crate) use pictures::item_icon;
pub(crate) use servers::Servers;
pub(crate) use stage::{Stage, paint_pill};
pub(crate) use strip::Strip;
