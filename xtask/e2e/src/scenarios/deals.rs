//! One seed gives one deal, in the browser and natively.

use anyhow::{Context, Result, ensure};
use sanpan_grid::{Millis, Rng};
use sanpan_play::daily::{self, Day};
use sanpan_play::{Game, GameId, Job, Plan, Puzzle};
use serde_json::json;

use crate::browser::Browser;
use crate::device::PHONE;
use crate::page::Page;

/// A week of daily puzzles has shaped maps, walls and shifts, and no-guess fields.
const DAYS: usize = 7;

/// Waits for the page to deal `plan`, and compares.
fn compare<G: Game>(page: &Page, plan: &Plan<G>) -> Result<()> {
    let (seed, native) = (plan.deal().seed, plan.deal().run().ok());
    let save = page.save::<G>(|save| save.seed() == seed)?;
    ensure!(json!(save.start()) == json!(native), "seed {seed} of {:?} deals differently", G::ID);
    Ok(())
}

/// Mines are laid at the first click.
fn compare_mines(page: &Page, plan: &Plan<sanpan_mines::Game>) -> Result<()> {
    let deal = plan.deal();
    let session =
        plan.session(plan.deal().run().ok().context("there is no game")?, 0, None, Millis::ZERO);
    let first = session.first_cell().context("the puzzle has no first cell")?;
    page.save::<sanpan_mines::Game>(|save| save.seed() == deal.seed)?;
    page.new_board()?;
    page.click_cell(first)?;
    let save = page.save::<sanpan_mines::Game>(|save| save.game().field().is_some())?;
    let native = sanpan_mines::deal(deal.mode.setup(), first, &mut Rng::new(deal.seed))?;
    ensure!(save.game().field() == Some(&native), "seed {} lays other mines", deal.seed);
    Ok(())
}

pub(super) fn by_share_links(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    let days =
        Day::from_ymd_opt(2030, 1, 7).context("there is no such day")?.iter_days().take(DAYS);
    for puzzle in days.flat_map(|day| GameId::ALL.map(|game| daily::puzzle(game, day))) {
        page.go_to(&puzzle.link(&browser.host.address))?;
        match &puzzle {
            Puzzle::Link(plan) => compare(&page, plan)?,
            Puzzle::Mines(plan) => compare_mines(&page, plan)?,
            Puzzle::Merge(plan) => compare(&page, plan)?,
        }
    }
    Ok(())
}
