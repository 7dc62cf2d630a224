//! Each game's side of the [`Game`](crate::Game) trait, with its modes, settings, jobs and names.

pub mod link;
pub mod merge;
pub mod mines;
