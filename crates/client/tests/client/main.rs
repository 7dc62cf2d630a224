//! Profiles in real folders.

#![cfg(test)]

mod folder;
mod transfer;
