//! Options as data. A form is described once, and each front end lays out its fields.
//!
//! A field borrows the value that it stands for, so a front end asks for the fields on each frame
//! and the player's changes land in place.

mod field;
mod merge_draft;
mod mines_draft;
mod settings;
mod setup;

pub use field::{Choice, Field, Input, Number, Picture, Section};
pub use settings::{backdrop, game_settings, general_settings, pictures, sound_settings};
pub use setup::{SetupForm, shift_section};
