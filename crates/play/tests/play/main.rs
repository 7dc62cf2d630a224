//! Sessions, saves, records and texts.

#![cfg(test)]

mod records;
mod replays;
mod reviews;
mod saves;
mod texts;
