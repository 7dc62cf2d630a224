//! Checking that programs written against a release still compile, and that its samples stand.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::process::{output, run, workspace};

const INSTALL: &str = "cargo-semver-checks is not installed. This installs it, in some minutes:\n\
    \n    cargo install --locked cargo-semver-checks --version 0.51";

/// `sanpan-web` is a `cdylib` that only its own site loads, so no Rust program can depend on it.
const NOT_A_LIBRARY: &str = "web";

/// Compares the library crates in `only`, or all if it is empty, with each release.
pub(crate) fn check(only: &[String]) -> Result<()> {
    let list = fs::read_to_string(workspace().join("xtask/releases.txt"));
    for (version, commit) in releases(&list.context("cannot read xtask/releases.txt")?)? {
        println!("Comparing with release {version}");
        let files =
            git(&["ls-tree", "-r", "--name-only", commit, "crates"]).with_context(|| {
                format!("release {version} is not here; try `git fetch --unshallow`")
            })?;
        let crates = chosen(libraries(&files), only)?;
        check_samples(commit)?;
        check_items(commit, &crates).with_context(|| format!("cannot keep release {version}"))?;
    }
    Ok(())
}

fn git(arguments: &[&str]) -> Result<String> {
    Ok(String::from_utf8(output(Command::new("git").args(arguments))?)?)
}

/// The version and the commit on each line that is no comment.
fn releases(list: &str) -> Result<Vec<(&str, &str)>> {
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let releases: Option<Vec<_>> = lines.map(|line| line.split_once(' ')).collect();
    releases
        .filter(|releases| !releases.is_empty())
        .context("xtask/releases.txt needs a version and a commit on each line")
}

/// The library crates among a release's files. One that is newer has promised nothing yet.
fn libraries(files: &str) -> Vec<&str> {
    let names =
        files.lines().filter_map(|it| it.strip_prefix("crates/")?.strip_suffix("/src/lib.rs"));
    names.filter(|&name| name != NOT_A_LIBRARY).collect()
}

fn chosen<'a>(all: Vec<&'a str>, only: &'a [String]) -> Result<Vec<&'a str>> {
    let only: Vec<_> = only.iter().map(|name| name.trim_start_matches("sanpan-")).collect();
    if let Some(unknown) = only.iter().find(|name| !all.contains(name)) {
        bail!("the release has no library called {unknown}, only {}", all.join(", "));
    }
    Ok(if only.is_empty() { all } else { only })
}

/// A test holds the samples to their checksums, but those can be renewed and a commit cannot.
fn check_samples(commit: &str) -> Result<()> {
    let diff = ["diff", "--name-only", "--no-renames", "--diff-filter=a", commit];
    let changed = git(&[&diff[..], &["--", "crates/*/tests/*samples/*"]].concat())?;
    ensure!(changed.is_empty(), "these samples of the release were changed or removed:\n{changed}");
    Ok(())
}

fn check_items(commit: &str, crates: &[&str]) -> Result<()> {
    let tool = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("semver-checks");
        cargo
    };
    ensure!(tool().arg("--version").output().is_ok_and(|it| it.status.success()), INSTALL);
    let mut command = tool();
    // The tool resolves dependencies afresh, and the newest may need a newer compiler.
    command.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    // Going by version numbers would allow any break between 0.1 and 0.2.
    command.args(["--baseline-rev", commit, "--release-type", "minor", "--default-features"]);
    for name in crates {
        let root = workspace().join("crates").join(name).join("src/lib.rs");
        ensure!(root.exists(), "the library sanpan-{name} is gone");
        command.args(["--package", &format!("sanpan-{name}")]);
    }
    run(&mut command).context("cargo-semver-checks did not pass")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_of_releases_is_read_or_refused() {
        let listed = releases(include_str!("../releases.txt")).unwrap();
        assert!(listed[0].0 == "0.1.0" && listed[0].1.starts_with("9648656"));
        assert!(releases("# None.\n").is_err() && releases("0.1.0 abc\n0.2.0\n").is_err());
    }

    #[test]
    fn all_libraries_are_checked_unless_some_are_named() {
        let files = ["grid/src/lib.rs", "link/src/lib.rs", "sanpan/src/main.rs", "web/src/lib.rs"];
        let files = files.map(|file| format!("crates/{file}")).join("\n");
        assert_eq!(chosen(libraries(&files), &[]).unwrap(), ["grid", "link"]);
        assert_eq!(chosen(libraries(&files), &["sanpan-link".into()]).unwrap(), ["link"]);
        let refusal = chosen(libraries(&files), &["web".into()]).unwrap_err();
        assert!(refusal.to_string().ends_with("called web, only grid, link"));
    }
}
