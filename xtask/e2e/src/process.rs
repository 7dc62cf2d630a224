//! Programs that a test starts.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Dropping it is `kill -9`.
pub(crate) struct Process(Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Result<Self> {
        let name = command.get_program().display().to_string();
        Ok(Self(command.spawn().with_context(|| format!("cannot run `{name}`: is it installed?"))?))
    }

    pub(crate) fn start_quietly(command: &mut Command) -> Result<Self> {
        Self::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    /// Starts a program that prints one line when it is ready, and gives that line too.
    pub(crate) fn start_and_read(command: &mut Command) -> Result<(Self, String)> {
        let mut process = Self::start(command.stdout(Stdio::piped()))?;
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().context("it has no output")?)
            .read_line(&mut line)?;
        ensure!(!line.is_empty(), "{command:?} has stopped");
        Ok((process, line.trim().to_owned()))
    }

    pub(crate) fn is_running(&mut self) -> bool {
        self.0.try_wait().is_ok_and(|status| status.is_none())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An X server without a screen.
pub(crate) struct Display {
    /// The value for `DISPLAY`.
    name: String,
    _server: Process,
}

impl Display {
    pub(crate) fn start() -> Result<Self> {
        let options = "-displayfd 1 -screen 0 1400x1000x24 -nolisten tcp -noreset".split(' ');
        let (server, number) =
            Process::start_and_read(Command::new("Xvfb").args(options).stderr(Stdio::null()))?;
        Ok(Self { name: format!(":{number}"), _server: server })
    }

    /// A command whose windows open here.
    pub(crate) fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }
}

/// What a command that succeeds prints.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
