//! Rooms and clients together, through the public interface.

mod contests;
mod kept;
mod lobby;
mod network;
mod play;
mod racer;
mod races;
mod ratings;
mod secrecy;
mod served;
mod simulation;
