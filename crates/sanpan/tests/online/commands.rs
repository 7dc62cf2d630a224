//! `sanpan serve` and `sanpan bots` as a script sees them.

use sanpan_server::Limits;
use serde_json::Value;

use crate::raw::Raw;
use crate::servers::{Embedded, Process, metric, sanpan};

#[test]
fn bots_report_what_the_server_counted() {
    let (server, data) = (Embedded::start(Limits::DEFAULT), tempfile::tempdir().unwrap());
    let url = format!("http://{}", server.address);
    // A run is a set time, which a very slow machine can use up before the first move.
    let played = ["5", "30"].into_iter().find_map(|seconds| {
        let options = ["--players", "5", "--room-size", "2", "--json", "--seconds", seconds];
        let output = sanpan(data.path()).args(["bots", "--server", &url]).args(options).output();
        let report: Value = serde_json::from_slice(&output.unwrap().stdout).ok()?;
        (report["moves_acknowledged"] != 0).then_some(report)
    });
    let report = played.unwrap();
    assert!(report["moves_acknowledged"].as_u64() <= Some(metric(server.address, "moves_total")));
    assert_eq!([&report["players_seated"], &report["moves_lost"], &report["desyncs"]], [5, 0, 0]);
    assert!(
        report["p50_ms"].as_f64() > Some(0.0)
            && report["p99_ms"].as_f64() >= report["p50_ms"].as_f64()
    );
}

#[test]
fn bad_usage_names_its_cause() {
    let (server, data) = (Embedded::start(Limits::DEFAULT), tempfile::tempdir().unwrap());
    let notes = data.path().join("notes.txt");
    std::fs::write(&notes, "not a database, and not to be overwritten").unwrap();
    let taken = server.address.to_string();
    let not_postgres = format!("postgres://me:hunter2@{taken}/games");
    let bots = |server, rate| {
        vec!["bots", "--server", server, "--players", "2", "--seconds", "1", "--rate", rate]
    };
    for (arguments, status, cause) in [
        (vec!["serve", "--listen", &taken], 1, "cannot listen on"),
        (
            vec!["serve", "--listen", "0", "--database", notes.to_str().unwrap()],
            2,
            "not a database",
        ),
        (vec!["serve", "--listen", "0", "--database", "mysql://localhost"], 2, "SQLite file"),
        (vec!["serve", "--database", "postgres://me:hunter2@127.0.0.1:x/"], 2, "`port`"),
        (vec!["serve", "--listen", "0", "--database", &not_postgres], 2, "127.0.0.1"),
        (vec!["serve", "--listen", "99999"], 2, "at most 65535"),
        (vec!["serve", "--listen", "127.0.0.1:65536"], 2, "at most 65535"),
        (vec!["serve", "--listen", "127.0.1"], 2, "four numbers"),
        (vec!["serve", "--advertise", "10.0.0.5"], 2, "like 10.0.0.5:7333"),
        (bots("ftp://localhost", "1"), 2, "starts with http://"),
        (bots(&taken, "NaN"), 2, "from 0.01 to 100"),
    ] {
        let output = sanpan(data.path()).args(&arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(status)
                && said.contains(cause)
                && !said.contains("hunter2"),
            "{arguments:?}: {said}"
        );
    }
    assert!(std::fs::read_to_string(notes).unwrap().ends_with("overwritten"));
}

#[test]
fn a_server_whose_log_cannot_be_written_goes_on() {
    let (data, (reader, log)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    let server = Process::logging_to(log, data.path(), &["--listen", "0"]);
    drop(reader);
    let code = Raw::greeted(server.address, "192.0.2.1").enter(&serde_json::json!({"create": {}}));
    assert_eq!(code.as_str().map(str::len), Some(6), "{code}");
}

#[cfg(unix)]
#[test]
fn a_server_told_to_terminate_says_goodbye_and_exits_cleanly() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path());
    let mut player = Raw::greeted(server.address, "192.0.2.1");
    player.enter(&serde_json::json!({"create": {}}));
    crate::servers::signal(&server.child, "TERM");
    assert_eq!((player.error(), player.next()), ("server-stopping".into(), None));
    assert!(server.child.wait().unwrap().success());
}
