//! The three games, played alone.

use anyhow::{Context, Result, ensure};
use sanpan_grid::{Cell, Direction, Millis, Outcome};
use sanpan_mines::{Field, Look, Move};
use serde_json::json;

use crate::browser::Browser;
use crate::device::{Device, PHONE};
use crate::engines::Button::{Left, Right};
use crate::engines::Mouse::{Press, Release};
use crate::page::Page;
use crate::wait::wait_until;

/// Keeps the page's audio contexts where a test can see them.
const WATCH_SOUND: &str = "window.sounds = [];
    window.AudioContext = class extends AudioContext {
        constructor(options) { super(options); sounds.push(this); }
    }";

/// Reloads, and checks that the game comes back as it was.
pub(super) fn reload_and_resume(page: &Page) -> Result<()> {
    let before = page.board_text()?;
    page.reload()?;
    page.press("continue")?;
    page.press("resume")?;
    page.new_board()?;
    ensure!(page.board_text()? == before, "the board has changed in a reload");
    Ok(())
}

pub(super) fn lianliankan(browser: &Browser<'_>, device: Device) -> Result<()> {
    let page = browser.newcomer(device)?;
    page.prepare(WATCH_SOUND)?;
    page.open(&browser.host.address)?;
    page.screenshot("home")?;
    ensure!(page.eval::<usize>("sounds.length")? == 0, "sound was opened before any touch");
    page.press("play-level")?;
    // Without a sound card, Firefox opens sound and never starts it.
    page.until("sounds[0].state === 'running' || navigator.userAgent.includes('Firefox')")?;
    page.press("start")?;
    page.new_board()?;
    page.link_pair()?;
    page.screenshot("playing")?;

    page.set_hidden(true)?;
    let is_paused =
        |save: String| save.rsplit("\"move\"").next().is_some_and(|end| end.contains("pause"));
    wait_until("a pause in the save", || Ok(is_paused(page.stored("link.jsonl")?)))?;
    page.set_hidden(false)?;
    page.press("resume")?;
    reload_and_resume(&page)?;
    while page.link_pair()? > 0 {}
    page.expect("next-level")?;
    page.screenshot("cleared")?;

    page.press("home")?;
    page.until("history.state === 0")?;
    page.press("journey")?;
    page.press("level-title")?;
    page.expect("start")?;
    for screen in ["play-mode", "battle-friends"] {
        page.eval::<()>("history.back()")?;
        page.expect(screen)?;
    }
    ensure!(browser.host.was_asked_for("-worker.js"), "no worker was started");
    Ok(())
}

/// `WebKitWebDriver` can press the right button, but never lets go of it.
fn has_right_button(page: &Page) -> Result<bool> {
    Ok(!page.device.has_touch && !page.eval::<bool>("navigator.vendor.startsWith('Apple')")?)
}

fn flag(page: &Page, cell: Cell) -> Result<()> {
    let (at, flags) = (page.board()?[cell].centre, page.count_cells("mines-flagged")?);
    let flagged = || wait_until("a flag", || Ok(page.count_cells("mines-flagged")? == flags + 1));
    if has_right_button(page)? {
        page.remote.mouse(at, &[Press(Right), Release(Right)])?;
        flagged()
    } else if page.device.has_touch && flags == 0 {
        page.long_press(at)?;
        flagged()
    } else {
        page.press("mines-flag-mode")?;
        page.click(at)?;
        flagged()?;
        page.press("mines-flag-mode")
    }
}

/// Flags the mines around a number, and opens its other neighbours by a chord.
fn chord(page: &Page, game: &sanpan_mines::Game, field: &Field) -> Result<()> {
    let covered = |around, is_mine: bool| {
        let is_such =
            move |cell: &Cell| game.look(*cell) == Look::Covered && field.is_mine(*cell) == is_mine;
        game.size().neighbours(around).filter(is_such)
    };
    let suits = |cell: &Cell| {
        matches!(game.look(*cell), Look::Number(_))
            && [true, false].iter().all(|&is_mine| covered(*cell, is_mine).next().is_some())
    };
    let number = game.size().cells().find(suits).context("there is no number to chord")?;
    covered(number, true).try_for_each(|mine| flag(page, mine))?;
    let at = page.board()?[number].centre;
    if has_right_button(page)? {
        page.remote.mouse(at, &[Press(Right), Press(Left), Release(Left), Release(Right)])?;
    } else {
        page.click(at)?;
    }
    let is_open = |now: &sanpan_mines::Game| {
        covered(number, false).all(|cell| now.look(cell) != Look::Covered)
    };
    page.save(|save| is_open(save.game())).map(drop)
}

pub(super) fn minesweeper(browser: &Browser<'_>, device: Device) -> Result<()> {
    let page = browser.visit(device, "")?;
    let saved = |steps: usize| page.save::<sanpan_mines::Game>(|save| save.steps().len() > steps);
    page.press_nth("play-level", 1)?;
    page.new_board()?;
    page.click_cell(Cell::new(0, 0))?;
    let mut save = saved(0)?;
    ensure!(save.steps().len() == 1, "one click made several moves");
    let field = save.game().field().context("no mines were laid")?.clone();
    chord(&page, save.game(), &field)?;

    page.press("hint")?;
    wait_until("a hint", || page.shows(&page.words("hinted-cell")))?;
    page.screenshot("hint")?;
    reload_and_resume(&page)?;
    save = saved(0)?;
    let is_spare = |&cell: &Cell| field.is_mine(cell) && save.game().look(cell) == Look::Covered;
    let spare = field.size().cells().find(is_spare);
    flag(&page, spare.context("there is no mine")?)?;
    let (cells, mut game) = (page.board()?, save.game().clone());
    let mut harmless: Vec<_> = field.size().cells().filter(|&cell| !field.is_mine(cell)).collect();
    // Openings go first, as they save clicks.
    harmless.sort_by_key(|&cell| field.number(cell));
    for cell in harmless {
        if game.look(cell) == Look::Covered {
            game.apply(&Move::Reveal(cell), save.elapsed(Millis::ZERO))?;
            page.click(cells[cell].centre)?;
        }
    }
    page.save::<sanpan_mines::Game>(|save| save.game().outcome() == Some(Outcome::Won))?;
    page.expect("next-level")?;
    page.screenshot("cleared")
}

pub(super) fn pinch_and_pan(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    page.press_nth("free-play", 1)?;
    page.press("preset-expert")?;
    page.press("start")?;
    let whole = page.new_board()?;
    page.drag(&[[[150.0, 320.0], [90.0, 320.0]], [[210.0, 320.0], [270.0, 320.0]]])?;
    let zoomed = page.board()?;
    ensure!(zoomed.values()[0].width > 2.0 * whole.values()[0].width, "the pinch did not zoom");
    let before = page.widgets()?;
    page.drag(&[[[180.0, 400.0], [130.0, 220.0]]])?;
    ensure!(page.widgets()? != before, "the drag did not pan");
    ensure!(
        page.eval::<bool>("visualViewport.scale === 1 && scrollY === 0")?,
        "the page itself moved"
    );

    page.click([180.0, 320.0])?;
    let save = page.save::<sanpan_mines::Game>(|save| save.game().field().is_some())?;
    ensure!(save.steps().len() == 1, "a pinch or a pan made a move");
    page.screenshot("zoomed")
}

/// A swipe or an arrow key, whichever the device has.
pub(super) fn push(page: &Page, way: Direction) -> Result<()> {
    let (key, [right, down]) = match way {
        Direction::Left => ("ArrowLeft", [-1.0, 0.0]),
        Direction::Right => ("ArrowRight", [1.0, 0.0]),
        Direction::Up => ("ArrowUp", [0.0, -1.0]),
        Direction::Down => ("ArrowDown", [0.0, 1.0]),
    };
    if page.device.has_touch {
        let [x, y] = page.board()?[Cell::new(1, 1)].centre;
        page.drag(&[[[x, y], [x + 70.0 * right, y + 70.0 * down]]])?;
    } else {
        page.key(key)?;
    }
    Ok(())
}

/// Makes a slide that moves something, and checks that the browser makes the same of it as this does.
pub(super) fn slide(page: &Page, order: [Direction; 4]) -> Result<()> {
    let save = page.save::<sanpan_merge::Game>(|_| true)?;
    let mut game = save.game().clone();
    let plan = |way| Some((way, game.plan(way).ok()?));
    let (way, planned) = order.into_iter().find_map(plan).context("the game is over")?;
    game.apply(&planned, Millis::ZERO)?;
    push(page, way)?;
    let after = page.save::<sanpan_merge::Game>(|now| now.steps().len() > save.steps().len())?;
    ensure!(after.game().board() == game.board(), "the slide gave {}", json!(after.game()));
    Ok(())
}

pub(super) fn slides(browser: &Browser<'_>, device: Device) -> Result<()> {
    let (page, mut order) = (browser.visit(device, "#2048")?, Direction::ALL);
    page.new_board()?;
    for _ in 0..8 {
        order.rotate_left(1);
        slide(&page, order)?;
    }
    ensure!(page.eval::<bool>("scrollX === 0 && scrollY === 0")?, "a swipe scrolled the page");
    reload_and_resume(&page)?;
    slide(&page, order)?;
    page.screenshot("playing")
}

pub(super) fn coach(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "#2048")?;
    page.new_board()?;
    page.until("navigator.serviceWorker.controller !== null")?;
    ensure!(!browser.host.was_asked_for(".weights"), "weights came before they were needed");
    page.press("hint")?;
    page.expect("merge-advice")?;
    page.screenshot("hint")?;
    ensure!(browser.host.was_asked_for("4x4.weights"), "the hint came without the weights");

    page.press("merge-auto")?;
    let save = page.save::<sanpan_merge::Game>(|save| save.game().slides() >= 6)?;
    let mut game = save.start().clone();
    for step in save.steps() {
        let advised = sanpan_play::merge::advise(game.board(), sanpan_merge::Effort::Strong).best();
        let advised = json!(game.plan(advised.context("the game is over")?)?);
        game.apply(&step.play, step.at)?;
        let is_slide = <sanpan_merge::Game as sanpan_play::Game>::is_turn(&step.play);
        ensure!(!is_slide || json!(step.play) == advised, "the coach plays differently here");
    }
    Ok(())
}
