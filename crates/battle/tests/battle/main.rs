//! Rooms and clients together, through the public interface.

mod lobby;
mod network;
mod play;
mod simulation;
