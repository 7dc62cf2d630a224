//! Plays the real thing: the built site in a browser, or the program in its window.
//!
//! ```text
//! sanpan-e2e chromium|firefox|webkit SITE PICTURES [PART OF A SCENARIO'S NAME]...
//! sanpan-e2e x11|wayland|wine PROGRAM PICTURES [PART OF A SCENARIO'S NAME]...
//! ```
//!
//! In a browser it finds widgets as a screen reader does. It waits for conditions, never for times.

mod board;
mod browser;
mod desktop;
mod device;
mod engines;
mod hands;
mod host;
mod page;
mod process;
mod scenarios;
mod wait;

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, bail, ensure};

use crate::browser::Browser;
use crate::desktop::{Desktop, System};

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [place, built, pictures, only @ ..] = &arguments[..] else {
        bail!("run `cargo xtask e2e` or `.ci/check-other-systems`")
    };
    let built = Path::new(built).canonicalize()?;
    let pictures = PathBuf::from(pictures).join(place);
    fs::create_dir_all(&pictures)?;
    if let Ok(system) = place.parse::<System>() {
        return run_each(desktop::SCENARIOS, only, &pictures, |scenario, pictures| {
            let desktop = Desktop::start(system, &built, pictures)?;
            scenario(&desktop).inspect_err(|_| _ = desktop.screenshot("failed"))
        });
    }
    let engine = engines::start(place, &built)?;
    let mut playable = scenarios::SCENARIOS.to_vec();
    if engine.has_touch() {
        playable.extend(scenarios::TOUCH_SCENARIOS);
    } else {
        println!(
            "This browser takes no touches, so its phones are played by mouse, and none is pinched."
        );
    }
    run_each(&playable, only, &pictures, |scenario, pictures| {
        let browser = Browser::new(&*engine, pictures)?;
        scenario(&browser).inspect_err(|_| browser.report_failure())?;
        browser.check_consoles()
    })
}

/// Plays the scenarios with one of `only` in their names, or all. `play` is told how its pictures' names start.
fn run_each<S>(
    scenarios: &[(&str, S)],
    only: &[String],
    pictures: &Path,
    play: impl Fn(&S, PathBuf) -> Result<()>,
) -> Result<()> {
    let is_chosen = |name: &str| only.is_empty() || only.iter().any(|part| name.contains(part));
    let chosen: Vec<_> = scenarios.iter().filter(|(name, _)| is_chosen(name)).collect();
    ensure!(!chosen.is_empty(), "no scenario has such a name");
    let mut failures = 0;
    for (name, scenario) in chosen {
        let start = Instant::now();
        let outcome = play(scenario, pictures.join(name));
        let verdict =
            outcome.as_ref().map_or_else(|why| format!("FAILED: {why:#}"), |()| "ok".into());
        println!("{name:<16} {:>3} s  {verdict}", start.elapsed().as_secs());
        failures += usize::from(outcome.is_err());
    }
    ensure!(failures == 0, "{failures} failed; screenshots are in {}", pictures.display());
    Ok(())
}
