//! Running other programs in the workspace.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.current_dir(workspace()).status();
    ensure!(status.with_context(|| format!("cannot run {command:?}"))?.success(), "it failed");
    Ok(())
}

/// What a command that succeeds prints.
pub(crate) fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.current_dir(workspace()).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(output.stdout)
}
