//! Profiles in real folders.

#![cfg(test)]

mod battle;
mod folder;
mod transfer;
