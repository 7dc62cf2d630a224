//! From a checkout to a game that phones can join, in one command.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::process::{run, workspace};
use crate::{site, toolchain, wasm};

/// Builds the site if that can be done, and then builds the program and runs it with `arguments`.
pub(crate) fn start(arguments: &[OsString]) -> Result<ExitCode> {
    if let Err(why) = build_site() {
        eprintln!(
            "Phones and browsers will not be able to join, as their game cannot be built: {why:#}"
        );
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--package", "sanpan", "--manifest-path"]);
    let status = cargo.arg(workspace().join("Cargo.toml")).arg("--").args(arguments).status();
    Ok(ExitCode::from(status.context("cannot run cargo")?.code().unwrap_or(1) as u8))
}

fn build_site() -> Result<()> {
    if !toolchain::has_target(wasm::TARGET)? {
        run(Command::new("rustup").args(["target", "add", wasm::TARGET]))
            .with_context(|| format!("rustup cannot add the target {}", wasm::TARGET))?;
    }
    site::build(false).map(drop)
}
