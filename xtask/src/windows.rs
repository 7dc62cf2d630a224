//! Packs the program for Windows: a zip with one `sanpan.exe`, which carries its icon.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::icons::{self, Shape};
use crate::process::workspace;

pub(crate) fn pack(program: &Path, credits: &str, documents: &[&str], zip: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(zip)?);
    let mut add = |name: &str, bytes: &[u8]| {
        archive.start_file(name, SimpleFileOptions::default())?;
        anyhow::Ok(archive.write_all(bytes)?)
    };
    add("sanpan.exe", &with_icon(program).context("cannot give the program its icon")?)?;
    add("docs/THIRD-PARTY.txt", credits.as_bytes())?;
    for document in documents {
        add(&format!("docs/{document}"), &fs::read(workspace().join(document))?)?;
    }
    archive.finish()?;
    Ok(())
}

fn with_icon(program: &Path) -> Result<Vec<u8>> {
    let mut image = editpe::Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(image::load_from_memory(&icons::png(256, Shape::Own)?)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().to_vec())
}
