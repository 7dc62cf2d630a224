//! Puts the static site together.
//!
//! Every file but the three that browsers ask for by name goes into `assets/`, with a hash of its
//! contents in its name. So no cache can ever mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::icons::{self, Shape};
use crate::process::workspace;
use crate::wasm;

type Compress = fn(&[u8]) -> Result<Vec<u8>>;

/// Each coding's ending, and the most bytes that a first visit may take with it.
const CODINGS: [(&str, Compress, usize); 2] = [("br", brotli, 2_000_000), ("gz", gzip, 2_700_000)];
const ICONS: [(&str, u32, Shape); 4] = [
    ("icon-192.png", 192, Shape::Own),
    ("icon-512.png", 512, Shape::Own),
    ("icon-maskable.png", 512, Shape::Maskable),
    ("icon-apple.png", 180, Shape::Maskable),
];

#[derive(Default)]
struct Site {
    files: BTreeMap<String, Vec<u8>>,
    /// What each `{{placeholder}}` in a source stands for.
    values: BTreeMap<String, String>,
}

impl Site {
    fn add_asset(&mut self, name: &str, bytes: Vec<u8>) {
        let hashed = format!("{:.12x}-{name}", Sha256::digest(&bytes));
        self.files.insert(format!("assets/{hashed}"), bytes);
        self.values.insert(name.to_owned(), hashed);
    }

    fn fill(&self, source: &str) -> Result<Vec<u8>> {
        let mut parts = source.split("{{");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once("}}").context("a placeholder is not closed")?;
            text += self.values.get(name).with_context(|| format!("nothing is called {name}"))?;
            text += rest;
        }
        Ok(text.into_bytes())
    }

    fn filled(&self, name: &str) -> Result<Vec<u8>> {
        let source = fs::read_to_string(workspace().join("crates/web/site").join(name))?;
        self.fill(&source).with_context(|| format!("in {name}"))
    }

    fn list(&mut self, placeholder: &str, include: impl Fn(&str) -> bool) {
        let paths: Vec<_> = self.files.keys().map(String::as_str).filter(|p| include(p)).collect();
        self.values.insert(placeholder.to_owned(), paths.join(" "));
    }

    fn assemble(compiled: wasm::Compiled) -> Result<Self> {
        let mut site = Self::default();
        for (name, side, shape) in ICONS {
            site.add_asset(name, icons::png(side, shape)?);
        }
        site.add_asset("logo.svg", icons::svg()?);
        for entry in fs::read_dir(workspace().join("crates/merge/weights")).into_iter().flatten() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_on_demand(&name) {
                site.add_asset(&name, fs::read(entry.path())?);
            }
        }
        site.values.insert("module-bytes".to_owned(), compiled.module.len().to_string());
        site.add_asset("sanpan.wasm", compiled.module);
        site.add_asset("sanpan.js", compiled.bindings);
        site.list("on-demand", is_on_demand);
        for name in ["worker.js", "page.js"] {
            site.add_asset(name, site.filled(name)?);
        }
        site.list("first-load", |path| !is_on_demand(path));
        for name in ["index.html", "manifest.webmanifest", "service-worker.js"] {
            site.files.insert(name.to_owned(), site.filled(name)?);
        }
        Ok(site)
    }

    /// Adds a compressed copy of each file that gains by it, and holds a first visit to `limit`.
    fn compress(&self, folder: &Path, ending: &str, pack: Compress, limit: usize) -> Result<()> {
        let mut total = 0;
        for (path, bytes) in self.files.iter().filter(|(path, _)| !is_on_demand(path)) {
            let packed = pack(bytes)?;
            total += packed.len().min(bytes.len());
            if packed.len() < bytes.len() {
                fs::write(folder.join(format!("{path}.{ending}")), packed)?;
            }
        }
        println!("first visit, .{ending}: {total} bytes of at most {limit}");
        ensure!(total <= limit, "the site is too large");
        Ok(())
    }
}

/// The coach asks for its weights, and a browser for the large icons when the game is installed.
fn is_on_demand(path: &str) -> bool {
    Path::new(path).extension().is_some_and(|ending| ending == "weights" || ending == "png")
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let best = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

/// Builds the site, and gives its folder. A quick one is large, so it is kept out of ordinary builds.
pub(crate) fn build(quick: bool) -> Result<PathBuf> {
    let site = Site::assemble(wasm::compile(quick)?)?;
    let folder = workspace().join(if quick { "target/web-quick" } else { "target/web" });
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(folder.join("assets"))?;
    for (path, bytes) in &site.files {
        fs::write(folder.join(path), bytes)?;
    }
    for (ending, pack, limit) in CODINGS.into_iter().filter(|_| !quick) {
        site.compress(&folder, ending, pack, limit)?;
    }
    println!("the site is in {}", folder.display());
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_module_changes_every_file_that_leads_to_it() {
        let with = |module: &[u8]| {
            let compiled = wasm::Compiled { module: module.into(), bindings: Vec::new() };
            Site::assemble(compiled).unwrap()
        };
        let (old, new) = (with(b"old"), with(b"new"));
        for name in ["index.html", "service-worker.js"] {
            assert_ne!(old.files[name], new.files[name], "{name}");
        }
        assert_ne!(old.values["page.js"], new.values["page.js"]);
        assert_eq!(old.values["logo.svg"], new.values["logo.svg"]);
        assert!(old.fill("{{missing.js}}").is_err());
    }

    #[test]
    fn a_first_visit_over_the_limit_is_refused() {
        let (mut site, folder) = (Site::default(), tempfile::tempdir().unwrap());
        site.files.insert("index.html".into(), b"12345".into());
        site.files.insert("later.weights".into(), b"12345".into());
        assert!(site.compress(folder.path(), "br", brotli, 5).is_ok());
        assert!(site.compress(folder.path(), "br", brotli, 4).is_err());
    }
}
