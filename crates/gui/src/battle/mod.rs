//! Battles and races. The [`room`] screen holds a visit, and shows it as a [`lobby`], as a match to [`play`]
//! on a [`stage`], or as a [`ranking`].

mod contest;
mod find;
mod help;
mod history;
mod invite;
mod join;
mod lobby;
mod name_field;
mod new_contest;
mod pictures;
mod play;
mod ranking;
mod ranks;
mod room;
mod stage;
mod strip;

pub(crate) use history::HistoryPage;
pub(crate) use join::follow;
pub(crate) use name_field::avatar_choice;
pub(crate) use pictures::item_icon;
pub(crate) use ranks::own_ranks;
pub(crate) use stage::{Stage, paint_pill};
pub(crate) use strip::Strip;
