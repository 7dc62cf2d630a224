//! Packs the program into an archive that is laid out as a prefix, such as `~/.local`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::icons::{self, Shape};
use crate::process::{output, run, workspace};
use crate::{credits, site};

const ICON_SIDES: [u32; 3] = [48, 128, 256];
/// Where each shell looks for completions.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/sanpan"),
    ("fish", "share/fish/vendor_completions.d/sanpan.fish"),
    ("zsh", "share/zsh/site-functions/_sanpan"),
];
const DOCUMENTS: [&str; 4] = ["README.md", "README.zh-CN.md", "LICENSE-APACHE", "LICENSE-MIT"];

pub(crate) fn build(quick: bool) -> Result<()> {
    // The credits can fail, so they come before the long builds.
    let credits = credits::text()?;
    let site = site::build(quick)?;
    let (profile, built, mark) =
        if quick { ("dev", "debug", "-quick") } else { ("release", "release", "") };
    let target = workspace().join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--package", "sanpan", "--profile", profile]);
    run(cargo.arg("--target-dir").arg(&target).env("SANPAN_WEB_DIR", site))
        .context("cannot build the program")?;
    let program = target.join(built).join(format!("sanpan{EXE_SUFFIX}"));

    let folder = target.join("dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let name = format!("sanpan-{}-{ARCH}-{OS}{mark}", env!("CARGO_PKG_VERSION"));
    let pages = folder.join("man");
    run(Command::new(&program).arg("man").arg(&pages))?;

    let path = folder.join(format!("{name}.tar.gz"));
    let level = if quick { Compression::fast() } else { Compression::best() };
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, level));
    archive.mode(tar::HeaderMode::Deterministic);
    let top = Path::new(&name);
    let documents = Path::new(&name).join("share/doc/sanpan");
    archive.append_path_with_name(&program, top.join(format!("bin/sanpan{EXE_SUFFIX}")))?;
    archive.append_dir_all(top.join("share/man/man1"), &pages)?;
    archive.append_dir_all(documents.join("docs"), workspace().join("docs"))?;
    for document in DOCUMENTS {
        archive.append_path_with_name(workspace().join(document), documents.join(document))?;
    }
    for (place, bytes) in made_files(&program, credits)? {
        let mut header = tar::Header::new_gnu();
        header.set_mode(0o644);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, top.join(place), &*bytes)?;
    }
    archive.into_inner()?.finish()?;
    fs::remove_dir_all(pages)?;
    println!("the archive is {}, of {} bytes", path.display(), fs::metadata(&path)?.len());
    Ok(())
}

/// The files that exist only in the archive, each with its place there.
fn made_files(program: &Path, credits: String) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = vec![
        ("share/doc/sanpan/THIRD-PARTY.txt".into(), credits.into()),
        // The entry's name is the window's application id, which is how a desktop pairs them.
        ("share/applications/sanpan.desktop".into(), include_str!("../dist/sanpan.desktop").into()),
        ("share/icons/hicolor/scalable/apps/sanpan.svg".into(), icons::svg()?),
    ];
    for side in ICON_SIDES {
        let place = format!("share/icons/hicolor/{side}x{side}/apps/sanpan.png");
        files.push((place, icons::png(side, Shape::Own)?));
    }
    for (shell, place) in COMPLETIONS {
        files.push((place.into(), output(Command::new(program).args(["completions", shell]))?));
    }
    Ok(files)
}
