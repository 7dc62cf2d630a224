//! The crate's tests, in one program so that they link once.
#![cfg(test)]

mod boards;
mod campaign;
mod deals;
mod game;
mod paths;
mod reference;
mod saves;
mod shifts;
mod solver;
mod specials;
