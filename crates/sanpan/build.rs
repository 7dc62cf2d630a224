//! Builds a site into the program: the one that `SANPAN_WEB_DIR` names, or else the one that
//! `cargo xtask web` has made in this checkout, if any.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn site() -> Result<Option<PathBuf>, Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=SANPAN_WEB_DIR");
    if let Some(named) = env::var_os("SANPAN_WEB_DIR").map(PathBuf::from) {
        if !named.is_absolute() || !named.join("index.html").is_file() {
            return Err("SANPAN_WEB_DIR must be the absolute path of a built site".into());
        }
        return Ok(Some(named));
    }
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let usual = workspace.join("target/web");
    // Cargo takes a missing folder for a changed one, and would link the program at every build.
    Ok((workspace.join("xtask").is_dir() && fs::create_dir_all(&usual).is_ok()).then_some(usual))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut list = String::from("&[\n");
    if let Some(site) = site()? {
        println!("cargo::rerun-if-changed={}", site.display());
        for inner in ["", "assets/"] {
            for entry in fs::read_dir(site.join(inner)).into_iter().flatten() {
                let entry = entry?;
                let path = format!("{inner}{}", entry.file_name().to_string_lossy());
                if entry.file_type()?.is_file() {
                    let file = entry.path().to_string_lossy().into_owned();
                    writeln!(list, "({path:?}, include_bytes!({file:?})),")?;
                }
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("site.rs"), list + "]")?)
}
