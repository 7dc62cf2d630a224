//! How each game is put to a player.

pub(super) mod link;
pub(super) mod merge;
pub(super) mod mines;
