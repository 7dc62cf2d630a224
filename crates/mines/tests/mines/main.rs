//! The crate as its users see it, checked against slow and obvious rules.

mod deals;
mod figures;
mod grades;
mod guesses;
mod hints;
mod layouts;
mod mouse;
mod odds;
mod reference;
mod rules;
mod saves;
