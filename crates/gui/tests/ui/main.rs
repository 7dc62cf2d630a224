//! The front end played as a person would: by clicks and keys, reading only its labels.

#![cfg(test)]

mod battle;
mod driver;
mod link;
mod menus;
mod merge;
mod mines;
mod random;
mod replays;
mod sharing;
mod transfer;
