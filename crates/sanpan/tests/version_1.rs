//! The command line and the engine protocol as release 0.1.0 has them. More may be added to either.
//!
//! The samples were recorded from that release. In their JSON a string such as `"<number>"` stands
//! for any value of that type, where a solver is free to improve or a message to be reworded.
//! `SANPAN_BINARY` names another program to hold to them.

#![cfg(test)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn sanpan(arguments: &str, folder: &Path) -> Command {
    let program = std::env::var_os("SANPAN_BINARY");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_sanpan").into()));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.env("SANPAN_DATA_DIR", folder.join("data")).env("LANGUAGE", "en");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// Runs the program in a folder of its own, which holds `input` as a file called `file`.
fn run(arguments: &str, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, input).unwrap();
    sanpan(arguments, folder.path()).stdin(File::open(file).unwrap()).output().unwrap()
}

fn printed(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

fn samples(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("tests/samples/version-1/{name}.jsonl")).unwrap();
    let samples: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(samples.len() > 30);
    samples
}

/// Whether `found` has all that is `promised`. An object may have more fields.
fn keeps(found: &Value, promised: &Value) -> bool {
    match (promised, promised.as_str()) {
        (Value::Object(fields), _) => {
            fields.iter().all(|(name, value)| found.get(name).is_some_and(|it| keeps(it, value)))
        }
        (_, Some("<number>")) => found.is_number(),
        (_, Some("<string>")) => found.is_string(),
        (_, Some("<array>")) => found.is_array(),
        _ => found == promised,
    }
}

#[test]
fn a_promise_is_kept_by_more_fields_but_not_by_fewer_or_others() {
    let promised = json!({ "a": [1], "b": { "c": "<number>" }, "d": null });
    assert!(keeps(&json!({ "a": [1], "b": { "c": 5, "new": 0 }, "d": null }), &promised));
    assert!(!keeps(&json!({ "a": [1], "b": { "c": 5 } }), &promised));
    assert!(!keeps(&json!({ "a": [2], "b": { "c": 5 }, "d": null }), &promised));
    assert!(!keeps(&json!({ "a": [1], "b": { "c": "5" }, "d": null }), &promised));
}

#[test]
fn each_argument_keeps_its_name_its_default_and_its_values() {
    for sample in samples("arguments") {
        let [command, argument] = ["command", "argument"].map(|key| sample[key].as_str().unwrap());
        let help = run(&format!("{command} -h"), "");
        let is_its_line = |line: &&str| {
            let rest = line.trim_start().strip_prefix(argument);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '.']))
        };
        let mut lines = printed(&help).lines().skip_while(|line| !is_its_line(line));
        let first = lines.next().unwrap_or_else(|| panic!("{sample} is gone"));
        // Lines that continue an entry are indented further than any that starts one.
        let entry = [first].into_iter().chain(lines.take_while(|it| it.starts_with("        ")));
        let entry = entry.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let listed = |label: &str| -> Vec<Value> {
            let list = entry.split_once(label).and_then(|(_, rest)| rest.split_once(']'));
            list.iter().flat_map(|(list, _)| list.split(", ")).map(Value::from).collect()
        };
        if let Some(default) = sample.get("default") {
            assert_eq!(listed("[default: ").first(), Some(default), "{sample}");
        }
        for value in sample["values"].as_array().into_iter().flatten() {
            assert!(listed("[possible values: ").contains(value), "{sample}: {entry}");
        }
    }
}

#[test]
fn each_command_keeps_its_exit_status_and_its_answer() {
    for sample in samples("runs") {
        let output = run(sample["run"].as_str().unwrap(), sample["input"].as_str().unwrap_or(""));
        let said = printed(&output);
        assert_eq!(sample["status"], output.status.code().unwrap(), "{sample}: {output:?}");
        if !output.status.success() {
            assert!(said.is_empty() && !output.stderr.is_empty(), "{sample}: {output:?}");
        }
        if let Some(words) = sample["prints"].as_str() {
            assert!(said.contains(words), "{sample}: {said}");
        }
        if let Some(promised) = sample.get("json") {
            assert!(keeps(&serde_json::from_str(said).unwrap(), promised), "{sample}: {said}");
        }
    }
}

#[test]
fn the_engine_keeps_its_answers() {
    let samples = samples("engine");
    let requests: Vec<_> = samples.iter().map(|sample| sample["request"].to_string()).collect();
    let output = run("engine", &requests.join("\n"));
    assert_eq!((output.status.code(), printed(&output).lines().count()), (Some(0), samples.len()));
    for (sample, answer) in samples.iter().zip(printed(&output).lines()) {
        let found = serde_json::from_str(answer).unwrap();
        assert!(keeps(&found, &sample["answer"]), "{sample}: {answer}");
    }
}

/// Elsewhere there is always a display, and these would open the window.
#[cfg(target_os = "linux")]
#[test]
fn without_a_display_games_start_in_the_terminal_and_codes_fail() {
    for arguments in ["", "play link", "play mines", "play 2048"] {
        let output = run(arguments, "");
        assert!(output.status.success() && !printed(&output).is_empty(), "{output:?}");
    }
    assert_eq!(run("open 0430-807F-ZPVF-A39V-MG", "").status.code(), Some(1));
    assert_eq!(run("open file", "1 1").status.code(), Some(1));
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn serve_and_bots_work_with_their_options() {
    let folder = tempfile::tempdir().unwrap();
    let serve = "serve --listen 127.0.0.1:0 --database rooms.sqlite --advertise 127.0.0.1:7333 \
        --trusted-proxy 127.0.0.2 --trusted-proxy 127.0.0.3 --max-connections 20 --max-rooms 9 \
        --connections-per-address 20 --rooms-per-address 9 --log error --log-json";
    let mut server = Server(sanpan(serve, folder.path()).stdout(Stdio::piped()).spawn().unwrap());
    let mut url = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
    let address = url.trim().strip_prefix("http://").unwrap();
    assert!(folder.path().join("rooms.sqlite").exists());
    assert_eq!(run(&format!("serve --listen {address}"), "").status.code(), Some(1));

    // A very slow machine can use up a short run before anyone is seated.
    let bots = format!("bots --server {url} --players 2 --room-size 2 --rate 2 --ramp 0 --json");
    let mut runs =
        [1, 20].into_iter().map(|seconds| run(&format!("{bots} --seconds {seconds}"), ""));
    let output = runs.find(|output| output.status.success()).unwrap();
    let report: Value = serde_json::from_str(printed(&output)).unwrap();
    let figures = "players_seated players_turned_away players_waiting matches_finished \
        moves_acknowledged moves_lost moves_repeated desyncs resumes places_lost timeouts \
        longest_pause_ms p50_ms p99_ms";
    assert!(figures.split(' ').all(|name| report[name].is_number()), "{report}");
}
