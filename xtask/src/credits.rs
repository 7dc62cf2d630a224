//! The credits and licence texts of all that is linked into the program and its site.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::process::output;
use crate::wasm;

/// How the names of licence files start, in lower case.
const LICENCE_NAMES: [&str; 5] = ["licen", "unlicen", "copying", "copyright", "notice"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// `None` for the workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// The credits of the build for `target`.
pub(crate) fn text(target: &str) -> Result<String> {
    let mut packages = linked("sanpan", target)?;
    packages.extend(linked("sanpan-web", wasm::TARGET)?);
    render(packages.values())
}

/// The crates of others that `root` links on `target`, by name and version.
fn linked(root: &str, target: &str) -> Result<BTreeMap<String, Package>> {
    let cargo = |arguments: &[&str]| output(Command::new(env!("CARGO")).args(arguments));
    // Metadata merges the features of the whole workspace, so only the tree says what is linked.
    let edges = "--edges=normal,no-proc-macro";
    let tree = cargo(&["tree", "--package", root, "--target", target, edges, "--prefix=none"])?;
    let tree = String::from_utf8(tree)?;
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let mut known: BTreeMap<_, _> = (serde_json::from_slice::<Metadata>(&metadata)?.packages)
        .into_iter()
        .map(|package| (format!("{} v{}", package.name, package.version), package))
        .collect();
    let mut found = BTreeMap::new();
    for name in tree.lines().filter_map(|line| line.split(" (").next()) {
        found.extend(known.remove_entry(name));
        ensure!(found.contains_key(name), "cargo has no metadata for {name}");
    }
    found.retain(|_, package| package.source.is_some());
    Ok(found)
}

fn render<'a>(packages: impl IntoIterator<Item = &'a Package>) -> Result<String> {
    let mut list = String::from(include_str!("../dist/credits.txt"));
    let mut texts = String::new();
    // Most texts differ from another only in their spacing.
    let mut numbers = BTreeMap::new();
    for Package { name, version, license, authors, repository, manifest_path, .. } in packages {
        let license = license.as_ref().with_context(|| format!("{name} names no licence"))?;
        let files = licence_files(manifest_path.parent().unwrap_or(manifest_path), false)?;
        // The Boost licence asks for no notice in a compiled program.
        let is_usual = ["MIT", "BSL-1.0"].contains(&license.as_str())
            || (license.contains("Apache-2.0") && !license.contains("AND"));
        ensure!(
            is_usual || !files.is_empty(),
            "{name} is under {license}, and ships no text of it"
        );
        write!(list, "\n{name} {version}: {license}")?;
        for file in files {
            let text = String::from_utf8_lossy(&fs::read(file)?).replace('\r', "");
            let next = numbers.len() + 1;
            let number =
                numbers.entry(text.split_whitespace().collect::<String>()).or_insert_with(|| {
                    texts.extend([
                        &format!("\n\n{:=<80}\n\n", format!("[{next}] ")),
                        text.trim_end(),
                    ]);
                    next
                });
            write!(list, " [{number}]")?;
        }
        for line in authors.iter().chain(repository) {
            write!(list, "\n    {line}")?;
        }
    }
    Ok(list + &texts + "\n")
}

/// The licence files of `folder`, in order: those named as such, or all in a folder that is.
fn licence_files(folder: &Path, take_all: bool) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_licence = take_all || LICENCE_NAMES.iter().any(|start| name.starts_with(start));
        match (is_licence, entry.path()) {
            (true, inner) if inner.is_dir() => files.extend(licence_files(&inner, true)?),
            (true, file) => files.push(file),
            (false, _) => {}
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_stands_once_and_an_unusual_licence_must_bring_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let package = |name: &str, license: &str, file: &str, text: &str| {
            let file = folder.path().join(name).join(file);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
            Package {
                name: name.into(),
                version: "1.0.0".into(),
                license: Some(license.into()),
                authors: Vec::new(),
                repository: None,
                source: None,
                manifest_path: folder.path().join(name).join("Cargo.toml"),
            }
        };
        let credits = render(&[
            package("a", "ISC", "COPYING", "Use it freely."),
            package("b", "ISC", "LICENSES/ISC.txt", "Use it\r\n  freely."),
            package("c", "MIT", "README.md", "No licence."),
        ])
        .unwrap();
        assert!(
            credits.contains("\na 1.0.0: ISC [1]\nb 1.0.0: ISC [1]\nc 1.0.0: MIT\n"),
            "{credits}"
        );
        assert_eq!(credits.matches("freely").count(), 1);
        assert!(render(&[package("d", "Zlib", "README.md", "")]).is_err());
    }
}
