//! Sessions, saves, records and texts.

mod records;
mod saves;
mod texts;
