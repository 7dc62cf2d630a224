//! Sanpan's chores: `cargo xtask --help` lists them.

mod compat;
mod credits;
mod dist;
mod fonts;
mod icons;
mod play;
mod process;
mod prune;
mod site;
mod toolchain;
mod wasm;
mod windows;

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::Parser;

use crate::process::{run, workspace};

/// Sanpan's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the browser game and the program, and start it
    Play {
        /// What to pass to the program, such as `serve --listen 0.0.0.0`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Check that the libraries and samples keep all that each release in xtask/releases.txt has
    Compat {
        /// Check only these libraries, such as `link` or `sanpan-play`
        crates: Vec<String>,
    },
    /// Build the browser game into target/web, and check its size
    Web {
        /// Neither optimise nor compress, and write to target/web-quick
        #[arg(long)]
        quick: bool,
    },
    /// Build the program with the browser game in it, and pack it into target/dist
    Dist {
        /// Optimise neither; the archive has "quick" in its name
        #[arg(long)]
        quick: bool,
        /// Build a zip for this Windows, such as `x86_64-pc-windows-gnu`
        #[arg(long)]
        target: Option<String>,
    },
    /// Play the browser game in a browser, with screenshots in target/e2e, and put faults into two
    /// nodes on PostgreSQL
    E2e {
        /// Test the quick build
        #[arg(long)]
        quick: bool,
        /// The browser to play in
        #[arg(long, default_value = "chromium", value_parser = ["chromium", "firefox", "webkit"])]
        browser: String,
        /// Run only the scenarios with one of these in their names, or with `cluster` only the nodes
        only: Vec<String>,
    },
}

fn main() -> Result<ExitCode> {
    match Chore::parse() {
        Chore::Play { arguments } => return play::start(&arguments),
        Chore::Compat { crates } => compat::check(&crates)?,
        Chore::Web { quick } => _ = site::build(quick)?,
        Chore::Dist { quick, target } => dist::build(quick, target.as_deref())?,
        Chore::E2e { only, .. } if only == ["cluster"] => test_cluster()?,
        Chore::E2e { quick, browser, only } => {
            test_site(quick, &browser, &only)?;
            if only.is_empty() && browser == "chromium" {
                test_cluster()?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn test_site(quick: bool, browser: &str, only: &[String]) -> Result<()> {
    let site = site::build(quick)?;
    let target = workspace().join("target");
    // Naming a test gives dependencies the features of `cargo test`, whose builds then serve.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--workspace", "--bin", "sanpan-e2e", "--test", "checkout"]);
    run(cargo.arg("--target-dir").arg(&target)).context("cannot build the browser tests")?;
    let mut tests = Command::new(target.join("debug/sanpan-e2e"));
    run(tests.arg(browser).arg(site).arg(target.join("e2e")).args(only))
        .context("the browser tests did not pass")
}

/// The tests that `cargo test` leaves out, since each starts a PostgreSQL. They mostly wait.
fn test_cluster() -> Result<()> {
    let mut tests = Command::new(env!("CARGO"));
    tests.args(["test", "--workspace", "--lib", "--test", "online", "--"]);
    run(tests.args(["--ignored", "--test-threads=6"])).context("the cluster tests did not pass")
}
