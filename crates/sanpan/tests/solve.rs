//! `sanpan solve` and the refusals of `sanpan open`, through the real binary.

#![cfg(test)]

use std::process::Command;

use serde_json::{Value, json};

/// The exit status and what was printed, with `board` as the file `board.txt`.
fn run(arguments: &str, board: &[u8]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), board).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanpan"));
    command.args(arguments.split(' ')).current_dir(&folder).env("LANGUAGE", "en");
    let output = command.output().unwrap();
    let said = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(said).unwrap())
}

fn answer(arguments: &str, board: &[u8]) -> Value {
    serde_json::from_str(&run(&format!("solve {arguments} board.txt --json"), board).1).unwrap()
}

#[test]
fn json_is_the_engines_answer() {
    assert_eq!(
        answer("link", b"1,,1"),
        json!({ "solvable": true, "solution": [[[0, 0], [0, 2]]] })
    );
    let crossed = b"3 3\n1 2\n2 1\n. .\n. 4\n. 4";
    assert_eq!(answer("link", crossed)["solvable"], false);
    assert_eq!(answer("link --shift down", crossed)["solvable"], true);
    assert_eq!(answer("mines --mines 1", b"?1??"), json!({ "odds": [[0.5, null, 0.5, 0.0]] }));
    assert_eq!(answer("mines", &[3, 1, 0, 1, 2, 0]), json!({ "bbbv": 1, "openings": 1 }));
    assert_eq!(answer("2048", b"2;4\n;")["move"], "down");
}

#[test]
fn a_person_reads_the_board_back_and_cells_counted_from_one() {
    let (_, odds) = run("solve mines board.txt --mines 1", b"?1??");
    assert!(odds.starts_with("     1:  2:  3:  4:\n 1:  50 [1]  50   0\n"), "{odds}");
    assert!(odds.ends_with("from 1: (1, 4)\n"), "{odds}");
    assert!(run("solve link board.txt", b"1 . 1").1.ends_with("   1. (1, 1) (1, 3)\n"));
    assert!(run("solve 2048 board.txt", b"2 4\n0 0").1.contains("Best move: down."));
}

#[test]
fn bad_input_has_status_2_and_a_cause() {
    for (arguments, board, cause) in [
        ("solve link board.txt", "1 1\n2 x", "board.txt: Line 2, cell 2"),
        ("solve link missing.txt", "", "missing.txt: There is no such file."),
        ("solve link board.txt --mines 3", "1 1", "--mines is only for Minesweeper."),
        ("solve mines board.txt", "1?", "add --mines N"),
        ("solve mines board.txt --mines 2", "1?", "No layout of 2 mines"),
        ("solve mines board.txt --mines 2", "*.", "not 2"),
        ("open board.txt", "2 2\n2", "Line 2 has 1 cell"),
        ("open missing.txt", "", "missing.txt: There is no such file."),
        ("open 0430 8000 ZZZZ ZZZZ", "", "That code has a mistake in it."),
    ] {
        let (status, said) = run(arguments, board.as_bytes());
        assert!(status == 2 && said.contains(cause), "{arguments}: {status} {said}");
    }
}
