//! Each game is played, killed and resumed.

use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sanpan_grid::Cell;
use sanpan_mines::Look;
use sanpan_play::{Game, goes_on_from};
use serde_json::{Value, json};

use super::system::Desktop;
use crate::process::output;
use crate::wait::wait_until;

/// Long enough for a window that is in view to have acted on a key.
const A_WHILE: Duration = Duration::from_millis(1500);

pub(super) fn engine(desktop: &Desktop) -> Result<()> {
    let requests = desktop.data().join("requests");
    fs::write(
        &requests,
        json!({"op": "2048.hint", "board": "2 0 0\n4 0 0\n8 2 0", "effort": "quick"}).to_string(),
    )?;
    let answer = output(desktop.command().arg("engine").stdin(File::open(requests)?))?;
    let advised = serde_json::from_str::<Value>(&answer)?["move"].take();
    ensure!(advised == "up" || advised == "right", "the engine answered {answer}");

    let typed = desktop.data().join("typed");
    fs::write(&typed, "left\nright\nquit\n")?;
    output(desktop.command().args(["tui", "2048", "--plain"]).stdin(File::open(typed)?))?;
    ensure!(desktop.save::<sanpan_merge::Game>()?.game().slides() > 0, "no typed move was made");
    Ok(())
}

/// Plays with `turn`, which makes one move in the game that it is given.
fn across_a_kill<G: Game>(desktop: &Desktop, turn: impl Fn(&G) -> Result<()>) -> Result<()> {
    let open = || desktop.open(desktop.command().args(["play", G::ID.name()]));
    let play_on = || {
        let before = desktop.save::<G>()?;
        wait_until("a move", || {
            // This closes a lesson or a pause.
            desktop.keys("Return")?;
            turn(before.game())?;
            sleep(A_WHILE);
            Ok(desktop.save::<G>()?.steps().len() > before.steps().len())
        })
    };
    let window = open()?;
    play_on()?;
    desktop.screenshot("playing")?;
    drop(window);

    let killed = desktop.save::<G>()?;
    let _window = open()?;
    sleep(A_WHILE);
    desktop.keys("f a s d w")?;
    sleep(A_WHILE);
    ensure!(
        desktop.save::<G>()?.steps().len() == killed.steps().len(),
        "it did not come back paused"
    );
    play_on()?;
    let resumed = desktop.save::<G>()?;
    ensure!(goes_on_from(&resumed.to_save(), &killed.to_save()), "it is another game");
    Ok(())
}

pub(super) fn lianliankan(desktop: &Desktop) -> Result<()> {
    across_a_kill(desktop, |game: &sanpan_link::Game| {
        let pair = game.board().pairs().next().context("there is no pair")?;
        pair.into_iter().try_for_each(|cell| desktop.pick(cell, game.board().size()))
    })
}

pub(super) fn minesweeper(desktop: &Desktop) -> Result<()> {
    // An expert's board cannot be cleared by the first click.
    let expert = sanpan_mines::Preset::Expert.setup(sanpan_mines::Start::Opening);
    let mode = sanpan_play::mines::Mode::Free(expert);
    let game = sanpan_mines::Game::deal(&mode, 1).ok().context("there is no game")?;
    let session = sanpan_play::Session::new(1, mode, 1, game, sanpan_grid::Millis::ZERO);
    fs::write(desktop.data().join("mines.jsonl"), session.to_save())?;
    across_a_kill(desktop, |game: &sanpan_mines::Game| {
        let is_safe = |&cell: &Cell| {
            game.look(cell) == Look::Covered
                && game.field().is_none_or(|field| !field.is_mine(cell))
        };
        desktop.pick(game.size().cells().find(is_safe).context("the board is clear")?, game.size())
    })
}

pub(super) fn slides(desktop: &Desktop) -> Result<()> {
    across_a_kill(desktop, |_: &sanpan_merge::Game| desktop.keys("Left Down Right Up"))
}

pub(super) fn double_click(desktop: &Desktop) -> Result<()> {
    let _window = desktop.open(&mut desktop.double_click())?;
    wait_until("the game's window to be the only one", || Ok(desktop.windows()? == 1))?;
    wait_until("a game", || {
        desktop.keys("Return")?;
        Ok(desktop.data().join("link.jsonl").exists())
    })?;
    // The process that was started may be only a starter, so the window is closed by its keys.
    desktop.keys("alt+F4")
}
