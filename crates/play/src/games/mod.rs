//! Each game's modes, settings, jobs and names.

pub mod link;
pub mod merge;
pub mod mines;
