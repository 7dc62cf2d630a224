//! Whole games through a pipe to the real program.

#![cfg(test)]

mod kills;
mod player;

use std::io::Write;

use sanpan_client::{Profile, Waker};
use sanpan_grid::Outcome;
use tempfile::tempdir;

use crate::player::{Player, printed, spawn};

#[test]
fn lianliankan_is_cleared_by_reading_the_printed_board() {
    let folder = tempdir().unwrap();
    let mut player = Player::of("link", folder.path());
    assert_eq!((player.board().size().area(), player.board().tile_count()), (81, 80));
    let mut dotted = 0;
    while !player.is_over() {
        let line = player.board().pairs().next().map_or("shuffle".to_owned(), |pair| {
            pair.map(|cell| format!("（{}，{}）", cell.row + 1, cell.col + 1)).concat()
        });
        dotted += usize::from(player.say(&line).contains(" . ."));
    }
    assert!(player.heard.contains("Cleared") && dotted > 0, "{}", player.heard);
    assert_eq!(player.leave(folder.path()), [Some(Outcome::Won)]);
}

#[test]
fn minesweeper_is_won_by_its_hints_and_opens_the_next_level() {
    let folder = tempdir().unwrap();
    let mut player = Player::of("mines", folder.path());
    assert!(player.say("level 2").contains("locked"));
    assert!(player.say("level").contains("Level 1"));
    while !player.is_over() {
        let hint = player.say("hint").lines().find_map(|line| line.strip_prefix("Marked: "));
        let cell = hint.unwrap().to_owned();
        player.say(&cell);
    }
    assert!(player.heard.contains("2 of 3 stars"), "{}", player.heard);
    assert!(player.say("level").contains("Level 2"));
    assert_eq!(player.leave(folder.path()), [Some(Outcome::Won)]);
}

#[test]
fn a_game_of_2048_is_played_to_its_end_in_either_case() {
    let folder = tempdir().unwrap();
    let mut player = Player::of("2048", folder.path());
    assert!(player.say("hint").contains("best first"));
    for line in ["a", "S", "Ｄ", "up"].iter().cycle() {
        if player.say(line).contains("Game over") {
            break;
        }
    }
    assert!(!player.say("w").contains('|') && player.is_over());
    assert_eq!(player.leave(folder.path()), [Some(Outcome::Lost)]);
}

#[test]
fn a_wrong_line_says_what_was_wrong_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut player = Player::of("link", folder.path());
    let board = player.board();
    let refused_for = |wanted| {
        let cells = board.size().cells();
        let mut pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| [a, b]));
        let pair = pairs.find(|pair| board.link(*pair).err() == Some(wanted)).unwrap();
        pair.map(|cell| format!("{} {} ", cell.row + 1, cell.col + 1)).concat()
    };
    for (line, why) in [
        (refused_for(sanpan_link::NoLink::OtherKind), "kinds differ"),
        (refused_for(sanpan_link::NoLink::NoPath), "No path"),
        (refused_for(sanpan_link::NoLink::NoTile), "no tile"),
        ("2 2 2 2".to_owned(), "same cell"),
        ("1 1 1 10".to_owned(), "off the board"),
        ("1 2 3".to_owned(), "takes 4 numbers"),
        ("\u{1B}[2J".to_owned(), "not a move"),
        ("1 ".repeat(5000), "too long"),
        ("undo".to_owned(), "no turn"),
        ("new chess".to_owned(), "name fruit"),
    ] {
        let answer = player.say(&line);
        assert!(answer.contains(why) && answer.lines().count() == 2, "{why}: {answer}");
    }
    player.say("board");
    assert_eq!(player.board(), board);
    assert_eq!(player.leave(folder.path()), []);
}

#[test]
fn a_seed_gives_the_same_game_whatever_is_saved() {
    let folder = tempdir().unwrap();
    for (game, typed) in [("link", "bomb\n"), ("mines", "5 5\nodds\n"), ("2048", "a\ns\n")] {
        let run = |seed| {
            let arguments = ["tui", game, "--plain", "--seed", seed];
            printed(folder.path(), &arguments, typed.as_bytes())[0].clone()
        };
        assert_eq!(run("7"), run("7"));
        assert_ne!(run("7"), run("8"));
    }
}

#[test]
fn the_end_of_input_saves_the_game_that_the_window_resumes() {
    let folder = tempdir().unwrap();
    let [first, _] = printed(folder.path(), &["tui", "2048", "--plain"], b"\xFF\xFE\na\ns\r\nd");
    let [second, _] = printed(folder.path(), &["tui", "--plain"], b"3\nquit\nw\n");
    let last_lines = |text: &str| text.lines().rev().take(7).collect::<String>();
    assert_eq!(last_lines(&first), last_lines(&second));

    let saved = Profile::in_folder(folder.path(), Waker::default()).resume::<sanpan_merge::Game>();
    assert!(saved.unwrap().game().slides() > 0);
}

#[test]
fn without_a_display_the_program_says_so_and_plays_in_the_terminal() {
    let folder = tempdir().unwrap();
    for (arguments, shown) in [(&[][..], "Choose a game"), (&["play", "mines"], "Mines left 10")] {
        let [output, errors] = printed(folder.path(), arguments, b"");
        assert!(output.contains(shown) && errors.contains("runs in the terminal"), "{errors}");
    }
}

/// Other systems do not take their language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn a_chinese_system_is_answered_in_chinese() {
    let folder = tempdir().unwrap();
    let mut child = spawn(folder.path(), "zh_CN.UTF-8", &["tui", "--plain"]);
    child.stdin.take().unwrap().write_all("扫雷\n插旗３，４\n帮助\n".as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(output.contains("  3 |  # # # F") && output.contains("拔旗"), "{output}");
}

#[test]
fn one_line_may_hold_several_slides_and_the_best_score_is_in_view() {
    let last_board = |arguments: &[&str], typed: &str| {
        let [shown, _] = printed(tempdir().unwrap().path(), arguments, typed.as_bytes());
        let lines: Vec<_> = shown.lines().collect();
        lines[lines.len() - 8..lines.len() - 2].join("\n")
    };
    let seeded = ["tui", "2048", "--plain", "--seed", "3"];
    let one_by_one = last_board(&seeded, "a\ns\nd\ns\n");
    assert_ne!(one_by_one, last_board(&seeded, "a\n"));
    for line in ["asds\n", "left, down right s\n", "左下右下\n"] {
        assert_eq!(last_board(&seeded, line), one_by_one, "{line}");
    }
    assert!(last_board(&seeded[..3], "asds\n").contains(", Best "));
}
