//! Rooms and clients together, through the public interface.

mod lobby;
mod network;
mod play;
mod racer;
mod races;
mod ratings;
mod secrecy;
mod simulation;
