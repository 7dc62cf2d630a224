use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use sanpan_client::{Profile, Waker};
use sanpan_gui::{Opening, Platform};
use sanpan_play::GameId;

use crate::driver::{DESKTOP, Driver, PHONE};

#[test]
fn a_game_exported_on_one_device_goes_on_on_another() {
    let (first, mut second) = (Platform::detached(1), Platform::detached(2));
    second.files = first.files.clone();
    let mut desktop = Driver::new(first, Opening::Game(GameId::Merge), DESKTOP);
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight] {
        desktop.key(key);
    }
    let board = desktop.board_text();
    for button in ["Back", "Settings", "Export"] {
        desktop.click(button);
    }
    desktop.assert_shows("sanpan-progress.json");

    let mut phone = Driver::new(second, Opening::Home, PHONE);
    for button in ["Settings", "Import"] {
        phone.click(button);
    }
    phone.assert_shows("Games under way: 1");
    for button in ["Continue", "Resume"] {
        phone.click(button);
    }
    assert_eq!(phone.board_text(), board);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn only_a_folder_that_is_dropped_on_the_settings_is_taken_for_pictures() {
    let (data, pictures) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let open = || Profile::in_folder(data.path(), Waker::default());
    let file = pictures.path().join("sanpan-progress.json");
    std::fs::write(&file, "{}").unwrap();
    for (path, is_taken) in [(file, false), (pictures.path().to_owned(), true)] {
        let platform = Platform { profile: open(), ..Platform::detached(1) };
        let mut driver = Driver::new(platform, Opening::Home, DESKTOP);
        driver.click("Settings");
        driver.harness().input_mut().dropped_files.push(Arc::new(Dropped(path)));
        driver.wait(1.0);
        drop(driver);
        assert_eq!(open().settings().link.picture_folder.is_some(), is_taken);
    }
}
