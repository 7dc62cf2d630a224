//! A real PostgreSQL on loopback, in a temporary folder, that a test may stop and start.

mod port;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub use crate::port::ReservedPort;

const PASSWORD: &str = "scratch-password";

/// A running server. Dropping it stops it and removes its files.
pub struct ScratchPostgres {
    folder: TempDir,
    port: ReservedPort,
    programs: PathBuf,
    /// PostgreSQL refuses to run as root, so then it runs as `nobody`.
    is_root: bool,
}

impl ScratchPostgres {
    /// Makes a database and waits until it takes connections.
    pub fn start() -> Result<Self> {
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        let port = ReservedPort::new()?;
        let server = Self { folder: tempfile::tempdir()?, port, programs: programs()?, is_root };
        fs::write(server.folder.path().join("password"), PASSWORD)?;
        if is_root {
            run(Command::new("chown").args(["-R", "nobody"]).arg(server.folder.path()))?;
        }
        let login = ["--username=sanpan", "--pwfile=password", "--auth=scram-sha-256"];
        run(server.command("initdb").args(login).args(["-EUTF8", "--no-locale", "--no-sync"]))?;
        server.resume()?;
        Ok(server)
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port.number()
    }

    /// Its address, with the password.
    pub fn url(&self) -> String {
        format!("postgres://sanpan:{PASSWORD}@127.0.0.1:{}/postgres", self.port())
    }

    /// Runs a script, and stops at its first error.
    pub fn execute(&self, sql: &str) -> Result<()> {
        run(self.command("psql").args(["--no-psqlrc", "--command", sql, &self.url()]))
    }

    /// Shuts it down in good order.
    pub fn stop(&self) -> Result<()> {
        run(self.command("pg_ctl").args(["stop", "--mode=fast"]))
    }

    /// Ends it at once, so that it must recover from its log.
    pub fn crash(&self) -> Result<()> {
        run(self.command("pg_ctl").args(["stop", "--mode=immediate"]))
    }

    /// Starts it again, and waits until it takes connections.
    pub fn resume(&self) -> Result<()> {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port());
        run(self.command("pg_ctl").args(["start", "--log=log", "--options", &options]))
            .with_context(|| fs::read_to_string(self.folder.path().join("log")).unwrap_or_default())
    }

    fn command(&self, program: &str) -> Command {
        let program = self.programs.join(program);
        let mut command = Command::new(if self.is_root { Path::new("setpriv") } else { &program });
        if self.is_root {
            command.args(["--reuid=nobody", "--regid=65534", "--clear-groups"]).arg(&program);
        }
        command.current_dir(self.folder.path()).env("PGDATA", "data");
        command
    }
}

impl Drop for ScratchPostgres {
    fn drop(&mut self) {
        self.crash().ok();
    }
}

/// The folder of `initdb`: on the path, or where Debian keeps it.
fn programs() -> Result<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain(versions.map(|it| it.path().join("bin")));
    // A link may stand on the path without the other programs.
    let initdb = folders.find_map(|folder| folder.join("initdb").canonicalize().ok());
    initdb
        .as_deref()
        .and_then(Path::parent)
        .map(Path::to_owned)
        .context("PostgreSQL is not installed")
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
