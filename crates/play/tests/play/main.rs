//! Sessions, saves, records and texts.

#![cfg(test)]

mod board_files;
mod codes;
mod daily;
mod experts;
mod lab;
mod progress;
mod records;
mod replays;
mod reviews;
mod saves;
mod texts;
mod trails;
