//! The screens around the games.

mod art;
mod help;
mod home;
mod levels;
mod rewards;
mod settings;
mod setup;
mod unfinished;
mod warning;

pub(crate) use help::Help;
pub(crate) use home::Home;
pub(crate) use levels::Levels;
pub(crate) use settings::SettingsPage;
pub(crate) use setup::SetupPage;
pub(crate) use warning::Warning;
