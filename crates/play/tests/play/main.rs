//! Sessions, saves, records and texts.

#![cfg(test)]

mod records;
mod saves;
mod texts;
