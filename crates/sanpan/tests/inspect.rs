//! `sanpan inspect`, through the real binary.

#![cfg(test)]

#[path = "../../video/tests/video/writers.rs"]
mod writers;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

/// The exit status and what was printed, for a file called `name`.
fn inspect(name: &str, bytes: &[u8], options: &[&str], language: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanpan"));
    command.args(["inspect", name]).args(options).current_dir(&folder).env("LANGUAGE", language);
    let output = command.output().unwrap();
    let said = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(said).unwrap())
}

fn facts(name: &str, bytes: &[u8]) -> Value {
    serde_json::from_str(&inspect(name, bytes, &["--json"], "en").1).unwrap()
}

fn replay(name: &str) -> Vec<u8> {
    fs::read(format!("../client/tests/samples/data/replays/{name}.sanpan")).unwrap()
}

#[test]
fn a_video_gives_its_figures() {
    let board = "........\n".repeat(6) + "*******.\n***.....";
    for (name, file) in writers::all(b"Ann") {
        let expected = json!({
            "game": "mines", "format": name[2..], "player": "Ann", "won": true, "time_ms": 1400,
            "rows": 8, "cols": 8, "mines": 10, "board": board, "bbbv": 7, "bbbv_solved": 7,
            "openings": 1, "islands": 1, "zini": 7, "left": 4, "right": 1, "double": 2,
        });
        assert_eq!(facts(name, &file), expected);
    }
    let (name, file) = &writers::all(b"Ann")[0];
    let text = "Minesweeper · AVF · Ann\nWon · 1.400 s\n8 × 8. Mines: 10. Openings: 1. Islands: 1.\n\
        3BV: 7 of 7. ZiNi: 7.\nClicks: 4 left, 1 right, 2 double.";
    assert_eq!(inspect(name, file, &[], "en"), (0, format!("{text}\n\n{board}\n")));
}

#[test]
fn a_name_is_decoded_and_cannot_steer_the_terminal() {
    for (bytes, shown) in [
        ("雷 Zoë".as_bytes(), "雷 Zoë"),
        (b"\xC0\xD7\xC0\xD7", "雷雷"),
        ("a\x1B[2J\n\u{9B}\u{202E}b".as_bytes(), "a\u{FFFD}[2J\u{FFFD}\u{FFFD}\u{FFFD}b"),
        (&[b'x'; 500], &"x".repeat(100)),
    ] {
        let file = writers::evf(4, bytes, &writers::win());
        assert_eq!(facts("a.evf", &file)["player"], shown);
        assert!(inspect("a.evf", &file, &[], "en").1.contains(&format!(" · {shown}\n")));
    }
}

#[test]
fn each_kind_of_replay_gives_its_facts() {
    for (name, expected) in [
        (
            "link-1798191745-0000000000000001",
            json!({ "game": "link", "format": "solo", "won": true, "time_ms": 9800, "score": 1590 }),
        ),
        (
            "2048-1798191745-0000000000000005",
            json!({ "game": "2048", "won": false, "time_ms": 19_600, "score": 132 }),
        ),
        (
            "mines-1798191745-0000000000000003",
            json!({
                "game": "mines", "won": false, "time_ms": 1400, "rows": 16, "mines": 40,
                "bbbv": 53, "bbbv_solved": 1, "left": 3, "right": 0, "double": 0,
            }),
        ),
        (
            "battle-1798000000-dba7312f00000004",
            json!({
                "game": "link", "format": "battle", "won": false, "time_ms": 38_000, "players": 2,
            }),
        ),
    ] {
        let facts = facts("a", &replay(name));
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&facts[field], value, "{name}: {field}");
        }
    }
}

#[test]
fn a_refusal_names_the_file_and_the_cause_in_both_languages() {
    let video = writers::evf(4, b"", &writers::win());
    let replay = replay("mines-1798191745-0000000000000003");
    for (name, bytes, english, chinese) in [
        ("a.evf", &video[..90], "This video is cut short.", "录像不完整"),
        ("a.avf", &vec![0; 9 << 20], "up to 8 MiB and 1,000,000 events", "最多 8 MiB"),
        ("a.sanpan", &replay[..200], "This replay is cut short.", "回放文件不完整"),
        ("a.txt", b"1 2 2 1", "neither a Sanpan replay nor", "不是三盘的回放"),
    ] {
        for (language, cause) in [("en", english), ("zh_CN", chinese)] {
            let (status, said) = inspect(name, bytes, &["--json"], language);
            assert!(status == 2 && said.contains(name) && said.contains(cause), "{said}");
        }
    }
}
