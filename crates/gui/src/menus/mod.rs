//! The screens around the games.

mod chart;
mod help;
mod home;
mod journey;
mod levels;
mod records;
mod results;
mod rewards;
mod settings;
mod setup;
mod transfer;
mod unfinished;

pub(crate) use help::{Help, beside_picture, paint_main_rule};
pub(crate) use home::Home;
pub(crate) use journey::Journey;
pub(crate) use settings::SettingsPage;
pub(crate) use transfer::import;
