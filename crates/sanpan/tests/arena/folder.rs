//! An empty folder to hold an arena in.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const SANPAN: &str = env!("CARGO_BIN_EXE_sanpan");

/// `sanpan engine` as a bot.
pub(crate) fn engine() -> String {
    format!("\"{SANPAN}\" engine")
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn arena(&self, options: &str, bots: &[&str]) -> Command {
        let mut command = Command::new(SANPAN);
        command.current_dir(&self.0).env("LANGUAGE", "en").arg("arena").args(options.split(' '));
        command.args(bots.iter().flat_map(|bot| ["--bot", bot]));
        command
    }

    pub(crate) fn run(&self, options: &str, bots: &[&str]) -> Output {
        self.arena(options, bots).output().unwrap()
    }

    pub(crate) fn report(&self, options: &str, bots: &[&str]) -> Value {
        let output = self.run(&format!("{options} --json"), bots);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// Whether the report finds that the bot at this index really beats the random player.
pub(crate) fn beats_random(report: &Value, bot: usize) -> bool {
    let mut leads = report["differences"].as_array().unwrap().iter();
    leads.any(|lead| lead["ahead"] == bot && lead["behind"] == "random" && lead["real"] == true)
}
