use sanpan_grid::{Cell, Grid, Size};
use sanpan_mines::{Chance, Look};

use super::Driver;
use super::racer::certain;
use crate::ui::MouseButton;

/// A race against bots whose countdown is over.
fn racing(game: sanpan_battle::RoomGame) -> Driver {
    let mut driver = Driver::seeded(None);
    driver.app.shell.profile.change_battle(|kept| kept.room = kept.room.with_game(game));
    driver.keys("b");
    driver.wait(100);
    driver.click("Start");
    driver.wait(100);
    driver.wait(3000);
    driver
}

#[test]
fn a_minesweeper_race_is_won_by_what_the_screen_shows() {
    let mut driver = racing(sanpan_battle::RoomGame::Mines);
    driver.find("Minesweeper race");
    // The cursor starts in the middle of the board, and a cell is three columns wide.
    let (x, y) = driver.find("[·]");
    let spot = |cell: Cell| (x + 1 + 3 * (i32::from(cell.col) - 5), y + i32::from(cell.row) - 6);
    while !driver.shows("Finished") {
        let looks = Grid::from_fn(Size::new(12, 10), |cell| {
            let (x, y) = spot(cell);
            match driver.buffer[(x as u16, y as u16)].symbol() {
                "·" => Look::Number(0),
                other => other.parse().map_or(Look::Covered, Look::Number),
            }
        });
        driver.click_at(spot(certain(&looks, 20, Chance::Safe)[0]), MouseButton::Left);
        driver.wait(100);
    }
    driver.wait(2000);
    driver.find("You won!");
    driver.find("1 of 3 matches");
}

#[test]
fn a_race_in_2048_slides_by_keys_and_is_ranked_by_progress() {
    let mut driver = racing(sanpan_battle::RoomGame::Merge);
    driver.find("First to 512");
    for _ in 0..20 {
        driver.keys("←↓→↓");
        driver.wait(400);
    }
    driver.find("►1 ");
    while !driver.shows("Rematch") {
        driver.wait(4000);
    }
    driver.find("best tile ");
}

#[test]
fn ranks_are_reached_from_the_online_page() {
    let mut driver = Driver::seeded(None);
    driver.app.shell.profile.change_battle(|kept| kept.server = "rooms.test".parse().ok());
    driver.keys("o");
    driver.click("Ranks");
    driver.wait(100);
    driver.find("0 of 3 matches");
    driver.click("Remove me");
    driver.keys("y");
    driver.wait(100);
    driver.find("has removed your name");
}
