//! A desktop's file dialogs. Each waits on a thread of its own.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use egui::DroppedFileHandle;
use rfd::{AsyncFileDialog, FileHandle};
use sanpan_client::storage::data_folder;

use super::reply::{File, MAX_MEGABYTES, Outcome, Reply};

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// `rfd` reports a Linux desktop without dialogs as a cancelled dialog, but sooner than a person could.
fn wait_for(dialog: impl Future<Output = Option<FileHandle>>) -> Answer {
    let start = Instant::now();
    match pollster::block_on(dialog) {
        Some(file) => Answer::Chosen(file.path().to_owned()),
        None if start.elapsed() < Duration::from_millis(400) => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

pub(super) fn save(file: File, reply: Reply) {
    let dialog = AsyncFileDialog::new().set_file_name(&file.name).save_file();
    thread::spawn(move || {
        let written = match wait_for(dialog) {
            Answer::Chosen(path) => fs::write(&path, &file.bytes).map(|()| path),
            Answer::NoDialog => write_beside_others(&data_folder().join("exported"), &file),
            Answer::Cancelled => return,
        };
        reply.send(match written {
            Ok(path) => Outcome::Saved(path.display().to_string()),
            Err(error) => Outcome::Failed(file.name, error),
        });
    });
}

/// Numbers the name if it is taken.
fn write_beside_others(folder: &Path, file: &File) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(&file.name);
    let mut copy = 1;
    loop {
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                copy += 1;
                path = folder.join(format!("{copy}-{}", file.name));
            }
            created => return created?.write_all(&file.bytes).map(|()| path),
        }
    }
}

pub(super) fn pick(reply: Reply) {
    let dialog = AsyncFileDialog::new().pick_file();
    thread::spawn(move || match wait_for(dialog) {
        Answer::Chosen(path) => reply.send(read(&path)),
        Answer::NoDialog => reply.send(Outcome::NoDialog),
        Answer::Cancelled => {}
    });
}

pub(super) fn read_dropped(dropped: DroppedFileHandle, reply: Reply) {
    // A folder is for the picture theme.
    if !dropped.path().is_dir() {
        thread::spawn(move || reply.send(read(dropped.path())));
    }
}

fn read(path: &Path) -> Outcome {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = match fs::metadata(path) {
        Ok(about) if about.len() > MAX_MEGABYTES << 20 => return Outcome::TooLarge(name),
        Ok(about) if about.is_file() => fs::read(path),
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) => Err(io::Error::other("it is not a file")),
        Err(error) => Err(error),
    };
    match bytes {
        Ok(bytes) => Outcome::Opened(File { name, bytes }),
        Err(error) => Outcome::Failed(name, error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_without_a_dialog_overwrites_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let files =
            [b"one", b"two"].map(|bytes| File { name: "a.txt".into(), bytes: bytes.into() });
        let paths = files.each_ref().map(|file| write_beside_others(folder.path(), file).unwrap());
        assert!(matches!(read(&paths[0]), Outcome::Opened(file) if file == files[0]));
        assert!(matches!(read(&paths[1]), Outcome::Opened(file) if file.name == "2-a.txt"));
    }

    #[test]
    fn a_huge_or_missing_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("huge");
        assert!(matches!(read(&path), Outcome::Failed(name, _) if name == "huge"));
        fs::File::create(&path).unwrap().set_len((MAX_MEGABYTES << 20) + 1).unwrap();
        assert!(matches!(read(&path), Outcome::TooLarge(name) if name == "huge"));
    }
}
