//! `sanpan arena`, through the real binary.

#![cfg(test)]

// The misbehaving bots are lines of `sh`.
#[cfg(unix)]
mod faults;
mod folder;
mod ranking;
mod starters;
