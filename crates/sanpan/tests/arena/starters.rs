//! The starter bots and the tutorial's code.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::folder::{Folder, beats_random};

fn docs(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)
}

fn assert_beats_random(folder: &Folder, options: &str, bot: &str) {
    let report = folder.report(&format!("{options} --no-built-in --timeout-ms 60000"), &[bot]);
    assert!(report["bots"][0]["forfeits"] == 0 && beats_random(&report, 0), "{report}");
}

fn python_blocks(page: &str) -> Vec<String> {
    let text = fs::read_to_string(docs(page)).unwrap().replace('\r', "");
    let blocks = text.split("```python\n").skip(1);
    blocks.map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

#[test]
fn each_starter_is_under_60_lines() {
    for name in ["2048.cpp", "2048.py", "link.py", "mines.py"] {
        let lines = fs::read_to_string(docs("bots").join(name)).unwrap().lines().count();
        assert!(lines < 60, "{name} has {lines} lines");
    }
}

#[test]
fn both_tutorials_have_the_same_code() {
    assert_eq!(python_blocks("arena.md").len(), 2);
    assert_eq!(python_blocks("arena.md"), python_blocks("arena.zh-CN.md"));
}

#[test]
#[ignore = "needs python3"]
fn each_python_starter_beats_the_random_player() {
    for (name, options) in [
        ("2048.py", "2048 --games 20"),
        ("link.py", "link --games 50 --difficulty hard --shift down"),
        ("mines.py", "mines --games 40 --preset beginner"),
    ] {
        let folder = Folder::new();
        fs::copy(docs("bots").join(name), folder.path("bot.py")).unwrap();
        assert_beats_random(&folder, options, "python3 bot.py");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_starter_beats_the_random_player() {
    let folder = Folder::new();
    let mut compiler = Command::new("g++");
    compiler.args(["-Wall", "-Werror", "-o"]).arg(folder.path("bot")).arg(docs("bots/2048.cpp"));
    assert!(compiler.status().unwrap().success());
    assert_beats_random(&folder, "2048 --games 20", "./bot");
}

#[test]
#[ignore = "needs python3"]
fn the_tutorial_leads_from_legal_moves_to_beating_the_random_player() {
    let [first, better] = &python_blocks("arena.md")[..] else { panic!("there are two blocks") };
    let folder = Folder::new();
    fs::write(folder.path("first.py"), first).unwrap();
    let report = folder.report("2048 --side 3 --games 20", &["python3 first.py"]);
    assert_eq!(report["bots"][0]["forfeits"], 0);

    let choose = first.split("\n\n\n").find(|part| part.starts_with("def choose")).unwrap();
    fs::write(folder.path("better.py"), first.replace(choose, better)).unwrap();
    assert_beats_random(&folder, "2048 --side 3 --games 200", "python3 better.py");
}
