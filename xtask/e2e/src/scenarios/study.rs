//! Ranked Minesweeper and the lab, whose work runs in the page's workers.

use std::fs;

use anyhow::{Context, Result, ensure};
use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_mines::{Game, Look, Move};

use crate::browser::Browser;
use crate::device::{DESKTOP, Device, PHONE};
use crate::wait::wait_until;

pub(super) fn expert_to_video_and_back(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(Device { language: PHONE.language, ..DESKTOP }, "")?;
    for button in ["settings", "expert-options", "back"] {
        page.press(button)?;
    }
    page.press_nth("free-play", 1)?;
    for button in ["preset-expert", "grade-fiendish", "start"] {
        page.press(button)?;
    }
    let cells = page.new_board()?;
    page.click_cell(Cell::new(8, 15))?;
    let mut game = page.save::<Game>(|save| save.game().field().is_some())?.game().clone();
    let field = game.field().context("no mines were laid")?.clone();
    let mut harmless: Vec<_> = field.size().cells().filter(|&cell| !field.is_mine(cell)).collect();
    harmless.sort_by_key(|&cell| field.number(cell) != Some(0));
    for cell in harmless {
        if game.look(cell) == Look::Covered {
            game.apply(&Move::Reveal(cell), Millis::ZERO)?;
            page.click(cells[cell].centre)?;
        }
    }
    page.save::<Game>(|save| save.game().outcome() == Some(Outcome::Won))?;
    page.expect("mines-same-board")?;
    page.screenshot("won")?;

    page.press("replay-review")?;
    page.press("replay-save")?;
    let video = page.picture_path("game.evf");
    fs::write(&video, page.remote.download(&|| page.press("video-save"))?)?;
    page.remote.drop_file(&video)?;
    page.expect("video-title")?;
    page.key("End")?;
    let bbbv = field.stats().bbbv;
    wait_until("the video's counters", || page.shows(&format!("3BV {bbbv} / {bbbv}")))?;
    page.screenshot("video")?;

    for button in ["back", "records", "table-title"] {
        page.press(button)?;
    }
    page.screenshot("results")?;
    let table = page.remote.download(&|| page.press("table-export"))?;
    ensure!(
        String::from_utf8(table)?.contains(&format!(",{bbbv},{bbbv},")),
        "the CSV lacks the 3BV"
    );
    Ok(())
}

pub(super) fn each_walk_of_the_lab(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(Device { is_dark: true, ..PHONE }, "")?;
    page.press_nth("how-to-play-game", 2)?;
    page.press("lab")?;
    page.new_board()?;
    page.click_cell(Cell::new(0, 3))?;
    page.next_frames()?;
    let drawn = page.board_text()?;
    page.reload()?;
    wait_until("the drawing to outlast a reload", || Ok(page.board_text()? == drawn))?;
    for (game, walk, end) in [
        (None, "lab-advice", "lab-tree-choice"),
        (None, "lab-slide", "lab-slide-done"),
        (Some("link-name"), "lab-searches", "lab-search-found"),
        (Some("link-name"), "lab-dealer", "lab-dealer-done"),
    ] {
        game.map_or(Ok(()), |game| page.press(game))?;
        page.press(walk)?;
        wait_until(end, || {
            page.press("lab-last")?;
            page.shows(&page.words(end))
        })?;
        page.screenshot(walk)?;
        page.eval::<()>("history.back()")?;
    }
    page.press("mines-name")?;
    page.screenshot("bench")?;
    page.press("lab-solver")?;
    page.press("replay-next")?;
    page.screenshot("lab-solver")
}
