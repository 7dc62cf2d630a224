//! Plays the built site in Chromium, with real mouse, touch and key events.
//!
//! It finds widgets as a screen reader does, and it waits for conditions, never for times.

mod board;
mod browser;
mod chromium;
mod hands;
mod host;
mod page;
mod scenarios;
mod wait;

use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::browser::Browser;
use crate::chromium::Chromium;
use crate::scenarios::SCENARIOS;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let mut folder = || arguments.next().map(PathBuf::from).context("run `cargo xtask e2e`");
    let (site, pictures) = (folder()?, folder()?);
    let only: Vec<_> = arguments.collect();
    let is_chosen = |name: &str| only.is_empty() || only.iter().any(|part| name.contains(part));
    let chosen: Vec<_> = SCENARIOS.iter().filter(|(name, _)| is_chosen(name)).collect();
    ensure!(!chosen.is_empty(), "no scenario has such a name");

    fs::create_dir_all(&pictures)?;
    let (chromium, mut failures) = (Chromium::start()?, 0);
    for (name, scenario) in chosen {
        let start = Instant::now();
        let outcome = Browser::new(&chromium, &site, pictures.join(name)).and_then(|browser| {
            scenario(&browser).inspect_err(|_| browser.report_failure())?;
            browser.check_consoles()
        });
        let verdict =
            outcome.as_ref().map_or_else(|why| format!("FAILED: {why:#}"), |()| "ok".into());
        println!("{name:<16} {:>3} s  {verdict}", start.elapsed().as_secs());
        failures += usize::from(outcome.is_err());
    }
    ensure!(failures == 0, "{failures} failed; screenshots are in {}", pictures.display());
    Ok(())
}
