//! Profiles in real folders.

#![cfg(test)]

mod battle;
mod battle_replays;
mod contests;
mod folder;
mod ledger;
mod opened;
mod resuming;
mod samples;
mod saves;
mod server;
mod socket;
mod solo;
mod tables;
mod transfer;
mod visit;
mod watching;
