//! Builds the program with its site, and packs it: for Windows into a zip, and otherwise into an
//! archive that is laid out as a prefix, such as `~/.local`.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::icons::{self, Shape};
use crate::process::{output, run, workspace};
use crate::{credits, site, toolchain, windows};

const ICON_SIDES: [u32; 3] = [48, 128, 256];
/// Where each shell looks for completions.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/sanpan"),
    ("fish", "share/fish/vendor_completions.d/sanpan.fish"),
    ("zsh", "share/zsh/site-functions/_sanpan"),
];
const DOCUMENTS: [&str; 5] =
    ["CHANGELOG.md", "README.md", "README.zh-CN.md", "LICENSE-APACHE", "LICENSE-MIT"];

/// Builds for this machine, or for the Windows that `target` names.
pub(crate) fn build(quick: bool, target: Option<&str>) -> Result<()> {
    let is_windows = target.map_or(cfg!(windows), |target| target.contains("-windows-"));
    // The man pages and completions come from running the program.
    ensure!(is_windows || target.is_none(), "only Windows can be built for from another system");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("build");
    let mut cargo = target.map_or(Ok(cargo), toolchain::build_for)?;
    // The credits can fail, so they come before the long builds.
    let credits = credits::text(target.unwrap_or("host-tuple"))?;
    let site = site::build(quick)?;
    let (profile, built, mark) =
        if quick { ("dev", "debug", "-quick") } else { ("release", "release", "") };
    // A folder of its own keeps two toolchains from rebuilding each other's work.
    let builds = workspace().join(if target.is_some() { "target/cross" } else { "target" });
    cargo.args(["--locked", "--package", "sanpan", "--profile", profile]);
    run(cargo.arg("--target-dir").arg(&builds).env("SANPAN_WEB_DIR", site))
        .context("cannot build the program")?;
    let built = builds.join(target.unwrap_or_default()).join(built);

    let folder = workspace().join("target/dist");
    fs::create_dir_all(&folder)?;
    let arch = target.and_then(|target| target.split('-').next()).unwrap_or(ARCH);
    let system = if is_windows { "windows" } else { OS };
    let name = format!("sanpan-{}-{arch}-{system}{mark}", env!("CARGO_PKG_VERSION"));
    let path = folder.join(format!("{name}.{}", if is_windows { "zip" } else { "tar.gz" }));
    if is_windows {
        windows::pack(&built.join("sanpan.exe"), &credits, &DOCUMENTS, &path)?;
    } else {
        pack(&built.join("sanpan"), credits, &name, &path, quick)?;
    }
    println!("the archive is {}, of {} bytes", path.display(), fs::metadata(&path)?.len());
    Ok(())
}

fn pack(program: &Path, credits: String, name: &str, path: &Path, quick: bool) -> Result<()> {
    let pages = path.with_file_name("man");
    run(Command::new(program).arg("man").arg(&pages))?;
    let level = if quick { Compression::fast() } else { Compression::best() };
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, level));
    archive.mode(tar::HeaderMode::Deterministic);
    let top = Path::new(name);
    let documents = Path::new(name).join("share/doc/sanpan");
    archive.append_path_with_name(program, top.join("bin/sanpan"))?;
    archive.append_dir_all(top.join("share/man/man1"), &pages)?;
    archive.append_dir_all(documents.join("docs"), workspace().join("docs"))?;
    for document in DOCUMENTS {
        archive.append_path_with_name(workspace().join(document), documents.join(document))?;
    }
    for (place, bytes) in made_files(program, credits)? {
        let mut header = tar::Header::new_gnu();
        header.set_mode(0o644);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, top.join(place), &*bytes)?;
    }
    archive.into_inner()?.finish()?;
    Ok(fs::remove_dir_all(pages)?)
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
