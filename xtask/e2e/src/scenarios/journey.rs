//! The map of Lianliankan, played by touch as far as a side trail.

use anyhow::{Context, Result, ensure};
use sanpan_grid::{Cell, Outcome};
use sanpan_link::{Budget, Game, hint};

use crate::browser::Browser;
use crate::device::PHONE;
use crate::page::Page;
use crate::wait::wait_for;

/// The first side trail is open after this many levels with three stars.
const LEVELS: usize = 3;

/// Wins the level that is about to show. Marks and shifts are read from its save.
fn clear(page: &Page, name: &str) -> Result<()> {
    let mut save = page.save::<Game>(|save| save.game().outcome().is_none())?;
    // A level that brings something new opens with a lesson.
    let has_lesson = wait_for("a board or a lesson", || {
        let has_lesson = page.widgets()?.iter().any(|it| page.is_called(&it.text, "start"));
        Ok((has_lesson || page.cells()?.is_some()).then_some(has_lesson))
    })?;
    if has_lesson {
        page.screenshot(&format!("{name}-lesson"))?;
        page.press("start")?;
    }
    let cells = page.new_board()?;
    let is_turned = cells.size() != save.game().board().size();
    page.screenshot(name)?;
    while save.game().outcome().is_none() {
        let game = save.game();
        let advised = hint(game.board(), game.rules().shift, Budget::HINT).path();
        for cell in advised.context("there is no pair")?.ends() {
            page.click(cells[if is_turned { Cell::new(cell.col, cell.row) } else { cell }].centre)?;
        }
        page.next_frames()?;
        save = page.save::<Game>(|now| now.steps().len() > save.steps().len())?;
    }
    ensure!(save.game().outcome() == Some(Outcome::Won), "{name} was lost");
    page.expect("home")?;
    page.screenshot(&format!("{name}-won"))
}

pub(super) fn to_a_side_trail(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    page.press("journey")?;
    for level in 0..LEVELS {
        page.press_nth("level-title", level)?;
        clear(&page, &format!("level-{}", level + 1))?;
        page.eval::<()>("history.back()")?;
        page.expect("chapter-next")?;
    }

    page.screenshot("map")?;
    page.press("trail-title")?;
    clear(&page, "trail")?;
    page.reload()?;
    page.expect("battle-friends")?;
    page.screenshot("home")
}
