//! Whole games through a pipe to the real program.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use sanpan_client::{Profile, Waker};
use sanpan_grid::Outcome;
use sanpan_link::Board;
use tempfile::tempdir;

fn spawn(folder: &Path, locale: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanpan"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command.args(arguments).env("SANPAN_DATA_DIR", folder);
    command.envs(["LANGUAGE", "LC_ALL"].map(|name| (name, locale)));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    piped.spawn().expect("the program starts")
}

/// What a run that ends with status 0 prints on standard output and on standard error.
fn printed(folder: &Path, arguments: &[&str], typed: &[u8]) -> [String; 2] {
    let mut child = spawn(folder, "en_GB.UTF-8", arguments);
    child.stdin.take().expect("it is piped").write_all(typed).expect("it reads");
    let output = child.wait_with_output().expect("it ends");
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("it is UTF-8"))
}

/// A player who reads each answer before typing the next line.
struct Player {
    child: Child,
    answers: BufReader<ChildStdout>,
    heard: String,
}

impl Player {
    fn of(game: &str, folder: &Path) -> Self {
        let mut child = spawn(folder, "en_GB.UTF-8", &["tui", game, "--plain", "--seed", "7"]);
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut player = Self { child, answers, heard: String::new() };
        player.listen();
        player
    }

    /// Reads up to the next prompt.
    fn listen(&mut self) -> &str {
        self.heard.clear();
        while !self.heard.ends_with(":\n") {
            assert!(self.answers.read_line(&mut self.heard).expect("it prints") > 0);
        }
        &self.heard
    }

    fn say(&mut self, line: &str) -> &str {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{line}").expect("it reads");
        self.listen()
    }

    fn is_over(&self) -> bool {
        self.heard.contains("The game is over")
    }

    /// The last nine rows printed, as a Lianliankan board.
    fn board(&self) -> Board {
        let rows: Vec<_> = self.heard.lines().filter_map(|line| line.split_once('|')).collect();
        let rows: Vec<_> = rows[rows.len() - 9..].iter().map(|(_, row)| *row).collect();
        rows.join("\n").replace('_', ".").parse().expect("it is a board")
    }

    /// Ends the input, and gives the outcomes in the records.
    fn leave(mut self, folder: &Path) -> Vec<Option<Outcome>> {
        assert!(self.child.wait().expect("it ends").success());
        let profile = Profile::in_folder(folder, Waker::default());
        profile.records().results().iter().map(|result| result.outcome).collect()
    }
}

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
