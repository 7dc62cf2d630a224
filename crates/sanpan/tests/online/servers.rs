//! Servers to test against: one in this process, and the real command.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use sanpan_server::{Config, Limits, Server};
use tempfile::TempDir;

pub(crate) struct Embedded {
    pub(crate) address: SocketAddr,
    pub(crate) database: PathBuf,
    _server: Server,
    _folder: TempDir,
}

impl Embedded {
    pub(crate) fn start(limits: Limits) -> Self {
        let folder = tempfile::tempdir().expect("a folder");
        let database = folder.path().join("rooms.sqlite");
        let mut config = Config::new(([127, 0, 0, 1], 0).into(), database.clone());
        config.limits = limits;
        let server = Server::start(config).expect("a server");
        Self { address: server.address(), database, _server: server, _folder: folder }
    }
}

pub(crate) fn sanpan(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanpan"));
    command.env("SANPAN_DATA_DIR", data);
    command
}

/// `sanpan serve`, logging to `log` in its data folder. Dropping it is `kill -9`.
pub(crate) struct Process {
    pub(crate) address: SocketAddr,
    pub(crate) child: Child,
}

impl Process {
    pub(crate) fn start(data: &Path) -> Self {
        Self::with(data, &["--listen", "0"])
    }

    pub(crate) fn with(data: &Path, options: &[&str]) -> Self {
        let log = File::options().create(true).append(true).open(data.join("log")).expect("a log");
        Self::logging_to(log, data, options)
    }

    pub(crate) fn logging_to(log: impl Into<Stdio>, data: &Path, options: &[&str]) -> Self {
        let mut command = sanpan(data);
        command.args(["serve", "--log", "debug", "--log-json"]).args(options);
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().expect("a process");
        let mut url = String::new();
        BufReader::new(child.stdout.as_mut().expect("a pipe")).read_line(&mut url).expect("a line");
        Self {
            address: url.trim().trim_start_matches("http://").parse().expect("an address"),
            child,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Sends a signal, by its name, to a process that the test started.
#[cfg(unix)]
pub(crate) fn signal(process: &Child, name: &str) {
    let line = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &line]).status().expect("a shell").success());
    // `kill` returns before each thread has stopped, and a busy machine can take long over that.
    let start = std::time::Instant::now();
    while name == "STOP" && has_running_thread(process) {
        assert!(start.elapsed().as_secs() < 30, "the process does not stop");
        std::thread::yield_now();
    }
}

/// Only Linux can tell.
#[cfg(unix)]
fn has_running_thread(process: &Child) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{}/task", process.id())).into_iter().flatten();
    let mut states =
        threads.filter_map(|it| std::fs::read_to_string(it.ok()?.path().join("status")).ok());
    states.any(|state| !state.contains("State:\tT") && !state.contains("State:\tZ"))
}

/// The whole response to a GET.
pub(crate) fn get(server: SocketAddr, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(server).expect("a server"), String::new());
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).expect("sent");
    stream.read_to_string(&mut response).expect("a response");
    response
}

pub(crate) fn metric(server: SocketAddr, name: &str) -> u64 {
    let (page, prefix) = (get(server, "/metrics"), format!("sanpan_{name} "));
    page.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok()).expect("the metric")
}
