//! Running the real program, and talking to it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use sanpan_client::{Profile, Waker};
use sanpan_grid::Outcome;
use sanpan_link::Board;

pub(crate) fn spawn(folder: &Path, locale: &str, arguments: &[&str]) -> Child {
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
pub(crate) fn printed(folder: &Path, arguments: &[&str], typed: &[u8]) -> [String; 2] {
    let mut child = spawn(folder, "en_GB.UTF-8", arguments);
    child.stdin.take().expect("it is piped").write_all(typed).expect("it reads");
    let output = child.wait_with_output().expect("it ends");
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("it is UTF-8"))
}

/// A player who reads each answer before typing the next line.
pub(crate) struct Player {
    pub(crate) child: Child,
    answers: BufReader<ChildStdout>,
    pub(crate) heard: String,
}

impl Player {
    pub(crate) fn of(game: &str, folder: &Path) -> Self {
        Self::seeded(game, folder, 7)
    }

    pub(crate) fn seeded(game: &str, folder: &Path, seed: u64) -> Self {
        let arguments = ["tui", game, "--plain", "--seed", &seed.to_string()];
        let mut child = spawn(folder, "en_GB.UTF-8", &arguments);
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

    pub(crate) fn type_line(&self, line: &str) {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{line}").expect("it reads");
    }

    pub(crate) fn say(&mut self, line: &str) -> &str {
        self.type_line(line);
        self.listen()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.heard.contains("The game is over")
    }

    /// The last nine rows printed, as a Lianliankan board.
    pub(crate) fn board(&self) -> Board {
        let rows: Vec<_> = self.heard.lines().filter_map(|line| line.split_once('|')).collect();
        let rows: Vec<_> = rows[rows.len() - 9..].iter().map(|(_, row)| *row).collect();
        rows.join("\n").replace('_', ".").parse().expect("it is a board")
    }

    /// Ends the input, and gives the outcomes in the records.
    pub(crate) fn leave(mut self, folder: &Path) -> Vec<Option<Outcome>> {
        assert!(self.child.wait().expect("it ends").success());
        let profile = Profile::in_folder(folder, Waker::default());
        profile.records().results().iter().map(|result| result.outcome).collect()
    }
}
