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
    assert_eq!(
        answer("mines", &[3, 1, 0, 1, 2, 0]),
        json!({ "bbbv": 1, "openings": 1, "islands": 0, "zini": 1 })
    );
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

#[test]
fn what_solve_prints_reads_back() {
    let wide = format!("{}\n{}", "1?".repeat(6), "?".repeat(12));
    for (arguments, board) in [
        ("link", "1 2 1\n. 2 #"),
        ("link", "7\n7"),
        ("2048", "2 1024\n0 0"),
        ("mines", "*..\n..."),
        ("mines --mines 1", "?1??"),
        ("mines --mines 3", &wide),
    ] {
        let (status, printed) = run(&format!("solve {arguments} board.txt"), board.as_bytes());
        assert_eq!(status, 0, "{printed}");
        assert_eq!(run(&format!("solve {arguments} board.txt"), printed.as_bytes()), (0, printed));
    }
}

#[test]
fn what_the_terminal_game_prints_reads_back() {
    for (game, printed, clean) in [
        (
            "2048",
            "2048 · 2 × 2\n       1    2\n  1 |     .   *4\n  2 |     2    .\nScore 4",
            "0 4\n2 0",
        ),
        (
            "link",
            "       1 2 3\n    |. . . . .\n  1 |. 4 _ 4 .\n  2 |  5 5 #\nPairs left 2",
            "4 . 4\n5 5 #",
        ),
        ("mines --mines 1", "       1 2 3\n  1 |  . 1 #\n  2 |  . 1 F\nMines left 0", "01?\n01?"),
        ("mines --mines 1", "       1   2   3\n  1 |    .   1 50%\n  2 |    .   1 50%", "01?\n01?"),
        ("mines --mines 2", "       1 2 3\n  1 |  1 X S\n  2 |  # ! *", "1??\n???"),
    ] {
        let solve = |board: &str| run(&format!("solve {game} board.txt"), board.as_bytes());
        assert_eq!(solve(printed), (0, solve(clean).1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_error_names_its_place_and_its_cause_in_plain_words() {
    let in_the_way = "A file stands where that path needs a folder.";
    for (arguments, status, message) in [
        ("solve link .", 2, ".: That is a folder, not a file.".to_owned()),
        ("open board.txt/a", 2, format!("board.txt/a: {in_the_way}")),
        ("man board.txt", 1, format!("board.txt: {in_the_way}")),
        ("solve link -", 2, "Standard input: No board was found.".to_owned()),
    ] {
        assert_eq!(run(arguments, b""), (status, format!("sanpan: {message}\n")));
    }
    for (arguments, input, message) in [
        ("completions bash", "/dev/null", "Standard output: There is no space left."),
        ("engine", "Cargo.toml", "Standard output: There is no space left."),
        ("engine", "tests", "Standard input: That is a folder, not a file."),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sanpan"));
        command.args(arguments.split(' ')).env("LANGUAGE", "en");
        command.stdin(std::fs::File::open(input).unwrap());
        let output = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said), (Some(1), format!("sanpan: {message}\n")));
    }
}
