use egui::Key;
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
