//! The front end played as a person would: by clicks and keys, reading its labels and pixels.

#![cfg(test)]

mod battle;
mod clear_view;
mod driver;
mod experts;
mod fingers;
mod journey;
mod keeping;
mod lab;
mod link;
mod menus;
mod merge;
mod mines;
mod pictures;
mod random;
mod renderer;
mod replays;
mod sharing;
mod specials;
mod stray_input;
mod transfer;
