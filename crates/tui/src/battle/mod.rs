//! Battles and races, against bots and in online rooms.

mod contest;
mod lobby;
mod online;
mod play;
mod race;
mod ranks;
mod rivals;
mod room;

pub(crate) use online::OnlinePage;
#[cfg(test)]
pub(crate) use play::MatchPage;
pub(crate) use room::against_bots;
