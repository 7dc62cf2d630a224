//! Bots that go wrong.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::folder::{Folder, engine};

const BOT: &[&str] = &["sh bot.sh"];

fn folder_with(script: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.path("bot.sh"), script).unwrap();
    folder
}

/// What is printed about a bot that forfeits both of its games.
fn forfeit(options: &str, script: &str) -> String {
    let output = folder_with(script).run(&format!("{options} --games 2 --no-built-in --json"), BOT);
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let bot = &report["bots"][0];
    assert_eq!((&bot["forfeits"], &bot["mean"]), (&2.into(), &0.0.into()), "{script}");
    let message = bot["first_forfeit"].as_str().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains(message));
    assert!(message.starts_with("[1] sh bot.sh forfeits game 1 at move "), "{message}");
    assert!(message.contains("\n  Request: {\""), "{message}");
    message.to_owned()
}

#[test]
fn each_fault_is_named_and_the_answer_is_shown() {
    let always = |answer| format!("while read line; do echo '{answer}'; done");
    for (options, script, cause, shown) in [
        ("2048", "echo oops >&2; exit 3", "exited with status 3", "standard error:\n    oops"),
        ("2048", "kill -TERM $$", "ended by signal 15", "Answer: (none)"),
        ("2048", "exec >&-; sleep 30", "closed its output", "Answer: (none)"),
        ("2048 --timeout-ms 50", "sleep 30", "within 50 ms", "Answer: (none)"),
        ("2048", "yes | tr -d '\\n'", "over 1 MiB", "yyy…"),
        ("2048", "yes", "more than one line", r"Answer: y\ny\n"),
        ("2048", &always("left"), r#"JSON like {"move": "left"}"#, "Answer: left"),
        ("2048", &always(r#"["left"]"#), "JSON like", r#"Answer: ["left"]"#),
        ("2048", &always(r#"{"move":"up"}"#), "No tile can move", r#"Answer: {"move":"up"}"#),
        ("link", &always(r#"{"pair":null}"#), "JSON like", r#"Answer: {"pair":null}"#),
        ("link", &always(r#"{"pair":[[0,0],[99,0]]}"#), "do not link", "[99,0]"),
        ("mines", &always(r#"{"reveal":[[0,0]]}"#), "[0, 0] is not a covered", "[[0,0]]"),
        // This request is larger than a pipe holds.
        ("mines --rows 256 --cols 256 --mines 30000 --timeout-ms 50", "sleep 30", "50 ms", "???…"),
    ] {
        let message = forfeit(options, script);
        assert!(message.contains(cause) && message.contains(shown), "{script}: {message}");
    }
}

#[test]
fn a_bots_output_and_errors_stay_text() {
    let folder = folder_with(r"printf '\033[2J\n' >&2; printf '\033]0;title\007\n'");
    let said = folder.run("2048 --games 1 --no-built-in --show-stderr", BOT).stderr;
    let said = String::from_utf8(said).unwrap();
    assert!(said.starts_with("\\u{1b}[2J\n") && said.contains(r"\u{1b}]0;title\u{7}"), "{said}");
    assert!(said.chars().all(|character| character == '\n' || !character.is_control()));
}

#[test]
fn a_bot_starts_afresh_after_a_forfeit_and_may_finish_its_work_at_the_end() {
    let chatter = "yes thinking | head -n 20000 >&2";
    let script = format!("mkdir crashed && exit; {chatter}; {}; echo saved > log", engine());
    let folder = folder_with(&script);
    let report = folder.report("link --preset fruit --games 4 --threads 1", BOT);
    let bot = &report["bots"][0];
    assert_eq!((&bot["forfeits"], &bot["mean"]), (&1.into(), &0.75.into()));
    assert_eq!(fs::read_to_string(folder.path("log")).unwrap(), "saved\n");
}

#[test]
fn only_the_first_forfeits_are_printed() {
    let said = folder_with("exit").run("2048 --games 9 --no-built-in", BOT).stderr;
    let said = String::from_utf8(said).unwrap();
    assert_eq!(said.matches("Request:").count(), 3);
    assert_eq!(said.matches("Further forfeits").count(), 1);
}

/// The bot's child holds a named pipe, which ends when the child does. It writes if it lives on.
#[test]
fn no_child_of_a_bot_outlives_the_arena() {
    for (rest, signal) in [
        (engine().as_str(), None),
        ("echo nonsense; sleep 30", None),
        ("sleep 30", Some(Signal::INT)),
        ("sleep 30", Some(Signal::TERM)),
    ] {
        let child = "exec 3> pipe; (sleep 20; echo survived >&3) > /dev/null 2>&1 & echo >&3";
        let folder = folder_with(&format!("{child}; {rest}"));
        assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
        let mut arena = folder.arena("link --preset fruit --games 1 --timeout-ms 60000", BOT);
        let mut arena = arena.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();

        let mut pipe = File::open(folder.path("pipe")).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&arena), signal).unwrap();
        }
        assert_eq!(arena.wait().unwrap().signal(), signal.map(Signal::as_raw));
        assert_eq!(io::read_to_string(pipe).unwrap(), "", "{rest}");
    }
}
