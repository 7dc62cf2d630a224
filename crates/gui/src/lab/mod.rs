//! The lab: an editor for any position, walks through what the engines do with it, and drills.

mod bench;
mod dealer;
mod drills;
mod frame;
mod searches;
mod sketch;
mod slide;
mod solver;
mod tree;
mod walk;

pub(crate) use bench::{Bench, open};
pub(crate) use drills::Drills;
pub(crate) use solver::watch_solver;
