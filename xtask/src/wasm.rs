//! Compiles the page's crate to WebAssembly, with the JavaScript that binds it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{output, run, workspace};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder with another `cargo` and `rustc`, for where the usual ones lack the target.
const TOOLCHAIN: &str = "SANPAN_WASM_TOOLCHAIN";

pub(crate) struct Compiled {
    pub(crate) module: Vec<u8>,
    pub(crate) bindings: Vec<u8>,
}

fn tool(name: &str) -> PathBuf {
    env::var_os(TOOLCHAIN).map_or_else(|| name.into(), |folder| Path::new(&folder).join(name))
}

fn require_target() -> Result<()> {
    let mut rustc = Command::new(tool("rustc"));
    let folder = output(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    let folder = String::from_utf8(folder)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "Rust cannot build for browsers yet: run `rustup target add {TARGET}`, \
         or set {TOOLCHAIN} to the bin folder of a toolchain that can"
    );
    Ok(())
}

pub(crate) fn compile(quick: bool) -> Result<Compiled> {
    require_target()?;
    let (profile, folder) = if quick { ("dev", "debug") } else { ("web", "web") };
    // A folder of its own keeps two toolchains from rebuilding each other's work.
    let target = workspace().join("target/wasm");
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--package", "sanpan-web", "--target", TARGET, "--profile", profile]);
    run(cargo.arg("--target-dir").arg(&target).env("RUSTC", tool("rustc")))
        .context("cannot compile the page")?;

    let bound = target.join("bound");
    Bindgen::new()
        .input_path(target.join(TARGET).join(folder).join("sanpan_web.wasm"))
        .out_name("sanpan")
        .web(true)?
        .remove_name_section(!quick)
        .remove_producers_section(true)
        .generate(&bound)?;
    let mut module = fs::read(bound.join("sanpan_bg.wasm"))?;
    crate::fonts::cut_down(&mut module)?;
    Ok(Compiled { module, bindings: fs::read(bound.join("sanpan.js"))? })
}
