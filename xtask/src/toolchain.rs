//! The `cargo` that builds for another target than this machine.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::output;

/// Names a folder with another `cargo` and `rustc`, for where the usual ones lack a target.
const OTHER_TOOLCHAIN: &str = "SANPAN_WASM_TOOLCHAIN";

fn tool(name: &str) -> PathBuf {
    env::var_os(OTHER_TOOLCHAIN).map_or_else(|| name.into(), |folder| Path::new(&folder).join(name))
}

fn printed(arguments: &[&str]) -> Result<PathBuf> {
    let folder = output(Command::new(tool("rustc")).arg("--print").args(arguments))?;
    Ok(String::from_utf8(folder)?.trim().into())
}

pub(crate) fn has_target(target: &str) -> Result<bool> {
    Ok(printed(&["target-libdir", "--target", target])?.is_dir())
}

/// `cargo build` for `target`. The other toolchain may have only the source of its standard library.
pub(crate) fn build_for(target: &str) -> Result<Command> {
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--target", target]).env("RUSTC", tool("rustc"));
    if !has_target(target)? {
        let has_source = printed(&["sysroot"])?.join("lib/rustlib/src/rust/library").is_dir();
        ensure!(
            has_source && env::var_os(OTHER_TOOLCHAIN).is_some(),
            "Rust cannot build for {target} yet: run `rustup target add {target}`, \
             or set {OTHER_TOOLCHAIN} to the bin folder of a toolchain that can"
        );
        cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
    }
    Ok(cargo)
}
