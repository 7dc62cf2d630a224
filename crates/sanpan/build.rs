//! Builds the site into the program, if `cargo xtask web` has made one.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let (site, mut list) = (workspace.join("target/web"), String::from("&[\n"));
    // Cargo takes a missing folder for a changed one, and would link the program at every build.
    if workspace.join("xtask").is_dir() && fs::create_dir_all(&site).is_ok() {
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
