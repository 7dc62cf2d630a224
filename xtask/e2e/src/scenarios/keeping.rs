//! What a browser keeps.

use std::fs;

use anyhow::{Context, Result, ensure};
use sanpan_grid::Direction;
use sanpan_merge::Game;
use sanpan_play::{Appearance, Records, Session, Settings};

use super::solo::{reload_and_resume, slide};
use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE};
use crate::page::Page;
use crate::wait::wait_until;

/// Publishes a version whose script leaves a mark.
fn publish_update(browser: &Browser<'_>) -> Result<String> {
    let files = &mut browser.host.state().files;
    let old = files.keys().find(|path| path.ends_with("-page.js")).context("no script")?.clone();
    let mut script = files.remove(&old).unwrap_or_default();
    script.extend(b"window.isUpdated = true;");
    files.insert("assets/new-page.js".into(), script);
    for name in ["index.html", "service-worker.js"] {
        let text =
            String::from_utf8_lossy(&files[name]).replace(&old["assets/".len()..], "new-page.js");
        files.insert(name.into(), text.into());
    }
    Ok(old)
}

pub(super) fn offline_and_update(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    page.until("navigator.serviceWorker.controller !== null")?;
    let icons = "fetch('manifest.webmanifest').then((it) => it.json())
        .then(({ icons }) => Promise.all(icons.map(({ src }) => fetch(src).then((it) => it.ok))))";
    ensure!(page.eval::<Vec<bool>>(icons)? == [true; 3], "the manifest lacks an icon");

    browser.host.state().is_down = true;
    page.reload()?;
    page.go_to(&format!("{}#2048", browser.host.address))?;
    page.new_board()?;
    slide(&page, Direction::ALL)?;

    // An update of which a file is missing must leave the old version whole.
    let old_script = publish_update(browser)?;
    let script = browser.host.state().files.remove("assets/new-page.js").unwrap_or_default();
    let update = |outcome: &str| {
        browser.host.state().is_down = false;
        page.until(&format!(
            "navigator.serviceWorker.ready.then((it) => it.update()).then((it) => new Promise((resolve) => {{
                const worker = it.installing ?? it.waiting;
                const check = () => worker.state === 'installing' || resolve(worker.state === '{outcome}');
                worker.onstatechange = check;
                check();
            }}))"
        ))?;
        browser.host.state().is_down = true;
        reload_and_resume(&page)?;
        page.eval::<bool>("'isUpdated' in window")
    };
    ensure!(!update("redundant")?, "half an update was played");
    browser.host.state().files.insert("assets/new-page.js".into(), script);
    ensure!(update("installed")?, "the update is not played offline");
    let is_kept = format!("caches.match({old_script:?}, {{ ignoreVary: true }}).then(Boolean)");
    ensure!(page.eval::<bool>(&is_kept)?, "an old tab would lack its files");
    Ok(())
}

/// Starts a new game of 2048 and makes a move in it. The old one is given up.
fn start_anew(page: &Page) -> Result<u64> {
    let old = page.save::<Game>(|_| true)?.id();
    page.key("F2")?;
    page.press("new-game-yes")?;
    let id = page.save::<Game>(|save| save.id() != old)?.id();
    page.new_board()?;
    slide(page, Direction::ALL).map(|()| id)
}

pub(super) fn two_tabs(browser: &Browser<'_>) -> Result<()> {
    let first = browser.visit(PHONE, "#2048")?;
    first.new_board()?;
    slide(&first, Direction::ALL)?;
    let second = browser.another_window(PHONE)?;
    second.open(&format!("{}#2048", browser.host.address))?;
    second.press("resume")?;
    let (mine, theirs) = (start_anew(&first)?, start_anew(&second)?);

    // The first tab plays on, over the second's save.
    ["ArrowUp", "ArrowLeft", "ArrowDown"].into_iter().try_for_each(|key| first.key(key))?;
    first.save::<Game>(|save| save.id() == mine && save.steps().len() > 1)?;
    let log = first.stored("results.jsonl")?;
    ensure!(
        log.lines().count() == 2 && Records::from_log(&log).1.errors.is_empty(),
        "results: {log}"
    );

    // Each changes a setting, and the second exports what only the first has played since.
    for (page, setting) in [(&first, "reduce-motion"), (&second, "dark")] {
        ["back", "settings", setting].into_iter().try_for_each(|button| page.press(button))?;
    }
    wait_until("both settings", || {
        let settings = Settings::from_text(&first.stored("settings.json")?).unwrap_or_default();
        Ok(settings.reduce_motion && settings.appearance == Appearance::Dark)
    })?;
    let exported: serde_json::Value = serde_json::from_slice(&export(&second)?)?;
    let texts = exported["texts"].as_object().context("the export has no texts")?.values();
    let games = texts.filter_map(|text| Session::<Game>::from_save(text.as_str()?).ok());
    let games: Vec<_> = games.map(|game| (game.id(), game.steps().len() > 1)).collect();
    ensure!(games.contains(&(mine, true)), "the export lacks the other tab's moves: {games:?}");
    ensure!(games.iter().any(|game| game.0 == theirs), "a tab's game is lost: {games:?}");

    second.press("back")?;
    second.expect("continue")?;
    second.screenshot("home")
}

/// Presses Export on the settings page, and gives the downloaded file.
fn export(page: &Page) -> Result<Vec<u8>> {
    page.remote.download(&|| page.press("export-progress"))
}

pub(super) fn export_and_import(browser: &Browser<'_>) -> Result<()> {
    let desktop = browser.visit(DESKTOP, "#2048")?;
    desktop.new_board()?;
    slide(&desktop, Direction::ALL)?;
    let game = desktop.save::<Game>(|_| true)?;
    desktop.press("back")?;
    desktop.press("settings")?;
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, export(&desktop)?)?;
    desktop.expect("file-offered")?;
    desktop.screenshot("settings")?;

    let phone = browser.visit(PHONE, "")?;
    phone.press("settings")?;
    phone.remote.choose_file(file.path(), &|| phone.press("import-progress"))?;
    phone.expect("continue")?;
    phone.save::<Game>(|save| save.game() == game.game()).map(drop)
}
