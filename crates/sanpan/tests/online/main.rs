//! The server and its clients over real sockets on loopback.
//!
//! Tests wait for conditions and never for set times, so a slow machine only makes them slow.

#[cfg(unix)]
mod cluster;
mod commands;
mod contests;
mod faults;
mod guards;
mod matches;
mod party;
mod proxy;
#[path = "../../../battle/tests/battle/racer.rs"]
mod racer;
mod races;
mod raw;
mod released;
mod secure;
mod servers;
