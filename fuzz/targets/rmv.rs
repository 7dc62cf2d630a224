//! RMV videos.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sanpan_fuzz::videos;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    videos::mutate("a.rmv", data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| videos::play("a.rmv", bytes));
