//! Daily puzzles, share codes, and whatever a player opens from outside.

mod boards;
mod calendar;
mod daily;
mod open;
mod share;

pub(crate) use daily::DailyPage;
pub(crate) use open::{OpenPage, follow, open_file, open_link};
pub(crate) use share::SharePage;
pub(crate) use share::copy;
