//! What a release stored or answered stays in the checkout as it was, and a test reads all of it.
//!
//! `xtask/samples.sha256` lists the samples as `sha256sum` prints them. Lines are only ever added.

use std::fs;

use sha2::{Digest, Sha256};

use crate::sources::{files, workspace};

const CHECKSUMS: &str = include_str!("../../samples.sha256");

/// For each format, how the paths of its samples start in `crates`, and the test that reads them.
#[rustfmt::skip]
const FORMATS: [(&str, &str); 21] = [
    ("client/tests/samples/data/settings.json", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/battle.json", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/results.jsonl", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/link.", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/mines.", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/2048.", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/replays/link-", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/replays/mines-", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/replays/2048-", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/data/replays/battle-", "a_data_folder_of_version_1_is_read"),
    ("client/tests/samples/results/", "an_unfinished_win_of_version_1_is_a_win"),
    ("client/tests/samples/exported/", "exported_progress_of_version_1_is_imported"),
    ("client/tests/samples/messages/", "the_messages_of_a_match_under_protocol_1_are_read"),
    ("client/tests/samples/boards/", "each_kind_of_board_file_is_read"),
    ("play/tests/samples/codes/", "each_sample_code_gives_the_deal_that_is_kept_with_it"),
    ("sanpan/tests/online/samples/sqlite-", "an_sqlite_file_of_version_1_opens_whole"),
    ("sanpan/tests/online/samples/postgres-", "a_postgresql_database_of_version_1_opens_whole"),
    ("sanpan/tests/samples/version-1/arguments", "each_argument_keeps_its_name_its_default_and_its_values"),
    ("sanpan/tests/samples/version-1/runs", "each_command_keeps_its_exit_status_and_its_answer"),
    ("sanpan/tests/samples/version-1/engine", "the_engine_keeps_its_answers"),
    ("server/tests/samples/", "the_server_says_and_stores_what_it_did"),
];

/// Each sample's checksum, and its path in `crates`.
fn listed() -> impl Iterator<Item = (&'static str, &'static str)> {
    CHECKSUMS.lines().map(|line| line.split_once("  crates/").unwrap())
}

#[test]
fn no_sample_of_a_release_is_changed() {
    for (checksum, path) in listed() {
        let bytes = fs::read(workspace().join("crates").join(path));
        let found = bytes.map(|bytes| format!("{:x}", Sha256::digest(bytes))).ok();
        assert_eq!(found.as_deref(), Some(checksum), "put {path} back, and add a new sample");
    }
}

#[test]
fn each_format_has_a_sample_and_each_sample_has_a_test() {
    for (_, path) in listed() {
        assert!(FORMATS.iter().any(|(start, _)| path.starts_with(start)), "no test reads {path}");
    }
    for (start, test) in FORMATS {
        assert!(listed().any(|(_, path)| path.starts_with(start)), "{start} has no sample");
        let (name, _) = start.split_once('/').unwrap();
        let tests = files(&workspace().join("crates").join(name).join("tests"));
        let mut sources = tests.iter().filter_map(|file| fs::read_to_string(file).ok());
        assert!(sources.any(|source| source.contains(&format!("fn {test}()"))), "{test} is gone");
    }
}
