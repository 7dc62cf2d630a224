//! Requests to `sanpan engine`. The program has no library, so its modules are compiled in here.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::Value;

#[path = "../../crates/sanpan/src/engine/mod.rs"]
mod engine;
#[path = "../../crates/sanpan/src/failure.rs"]
#[expect(dead_code, reason = "the other commands use the rest")]
mod failure;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|requests: &[u8]| {
    let mut answers = Vec::new();
    engine::serve(requests, &mut answers).expect("memory does not fail");
    let lines = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').count();
    assert_eq!(lines(&answers), lines(requests));
    for answer in serde_json::Deserializer::from_slice(&answers).into_iter::<Value>() {
        assert!(answer.expect("an answer is JSON").is_object());
    }
});
