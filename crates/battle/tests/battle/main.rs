//! Rooms and clients together, through the public interface.

mod lobby;
mod manual;
mod network;
mod play;
mod simulation;
