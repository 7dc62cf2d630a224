//! A desktop and a phone play each kind of race in one room.

use anyhow::{Context, Result, ensure};
use sanpan_grid::Direction;
use sanpan_mines::{Chance, Position, odds};
use sanpan_play::{GameId, Language};

use super::battle::{copy_link, serve};
use super::solo::push;
use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE};
use crate::page::Page;
use crate::wait::wait_until;

const SPRINT_MINES: u32 = 20;

/// Opens a cell that is safe by what the page shows, and says whether there may be another.
fn sweep(page: &Page) -> Result<bool> {
    let cells = page.board()?;
    let numbers = cells.map(|cell| cell.text.parse().ok());
    let odds = odds(&Position::from_numbers(numbers).context("it is no board")?, SPRINT_MINES)?;
    let Some(safe) = cells.size().cells().find(|&it| odds.get(it) == Some(Chance::Safe)) else {
        return Ok(false);
    };
    page.click(cells[safe].centre)?;
    // On a slow machine the time that is left after a rival's finish can run out.
    let is_over = || page.shows(&page.words("battle-rematch"));
    wait_until("the cell's number", || {
        Ok(page.board()?[safe].text != cells[safe].text || is_over()?)
    })?;
    Ok(!is_over()?)
}

/// The guest gets ready, the host starts, and both see the first numbers or tiles.
fn start(host: &Page, guest: &Page) -> Result<()> {
    guest.press("battle-ready")?;
    host.press("start")?;
    for page in [host, guest] {
        wait_until("the opening", || {
            Ok(page
                .cells()?
                .is_some_and(|it| it.values().iter().any(|it| it.text.parse::<u8>().is_ok())))
        })?;
    }
    Ok(())
}

/// Chooses `game`, and waits for the text called `id`, since the buttons move once the server agrees.
fn choose(host: &Page, game: GameId, id: &str) -> Result<()> {
    let title = game.title(Language::English);
    // A click just after the way back from a ranking is taken for the second of a double one.
    wait_until("the choice of game", || {
        if let Some(button) = host.widgets()?.into_iter().find(|it| it.text == title) {
            host.click(button.centre)?;
        }
        host.next_frames()?;
        host.shows(&host.words(id))
    })
}

fn end(pages: [&Page; 2], name: &str) -> Result<()> {
    for (page, device) in pages.into_iter().zip(["desktop", "phone"]) {
        page.expect("battle-rematch")?;
        page.screenshot(&format!("{name}-ranking-{device}"))?;
        page.press("battle-to-lobby")?;
    }
    Ok(())
}

pub(super) fn each_kind(browser: &Browser<'_>) -> Result<()> {
    let (_server, _folder, origin) = serve(browser)?;
    let host = browser.newcomer(DESKTOP)?;
    host.open(&origin)?;
    host.press("battle-create")?;
    choose(&host, GameId::Mines, "race-mines")?;
    let link = copy_link(&host)?;
    let guest = browser.newcomer(PHONE)?;
    guest.open(&link)?;
    guest.expect("race-mines")?;
    host.screenshot("lobby")?;

    start(&host, &guest)?;
    sweep(&guest)?;
    let before = guest.board_text()?;
    guest.go_to("about:blank")?;
    guest.open(&link)?;
    guest.new_board()?;
    ensure!(guest.board_text()? == before, "the link did not lead back to the same board");
    guest.screenshot("mines-phone")?;
    host.screenshot("mines")?;
    while sweep(&guest)? {}
    host.expect("news-crossed")?;
    while sweep(&host)? {}
    guest.expect("verdict-won")?;
    end([&host, &guest], "mines")?;

    host.press("mode-coop")?;
    guest.expect("race-mines-coop")?;
    start(&host, &guest)?;
    sweep(&host)?;
    guest.expect("race-points-at")?;
    guest.screenshot("coop-phone")?;
    while sweep(&guest)? {}
    host.expect("verdict-cleared")?;
    end([&host, &guest], "coop")?;

    choose(&host, GameId::Merge, "race-goal-tile")?;
    host.press("battle-options")?;
    host.press("race-goal-tile")?;
    host.press("battle-done")?;
    wait_until("the goal", || guest.shows("128"))?;
    start(&host, &guest)?;
    let ways = [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Down,
        Direction::Left,
        Direction::Up,
    ];
    for (turn, way) in ways.into_iter().cycle().take(1000).enumerate() {
        if guest.shows(&guest.words("battle-rematch"))? {
            break;
        }
        if turn == 30 {
            guest.screenshot("2048-phone")?;
        }
        push(&guest, way)?;
    }
    guest.expect("verdict-won")?;
    end([&host, &guest], "2048")
}
