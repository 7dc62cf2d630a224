//! Battles, over plain HTTP as on a local network.

use anyhow::{Context, Result, ensure};
use sanpan_server::{Config, Server, Site};
use tempfile::TempDir;

use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE};
use crate::page::Page;
use crate::wait::{wait_for, wait_until};

const NICKNAME: &str = "小明";

pub(super) fn field(page: &Page) -> Result<String> {
    let is_field = |widget: &_| matches!(widget, crate::page::Widget { role: Some(role), .. } if role == "textbox");
    Ok(page.widgets()?.into_iter().find(is_field).context("there is no text field")?.text)
}

/// Empties the name field, and types a name as a pinyin input method does.
pub(super) fn type_nickname(page: &Page) -> Result<()> {
    page.press("battle-nickname")?;
    page.key("End")?;
    wait_until("an empty field", || page.key("Backspace").and(Ok(field(page)?.is_empty())))?;
    page.remote.compose("xiao ming", NICKNAME)?;
    wait_until("the name", || Ok(field(page)? == NICKNAME))?;
    page.key("Enter")
}

/// Presses the button that copies the room's link, and reads the clipboard by pasting.
pub(super) fn copy_link(page: &Page) -> Result<String> {
    page.press("battle-copy-link")?;
    page.eval::<()>(
        "addEventListener('paste', (it) => window.pasted = it.clipboardData.getData('text'), true)",
    )?;
    wait_for("the copied link", || {
        page.remote.paste()?;
        page.eval("window.pasted || null")
    })
}

/// A server of the site, its data folder, and its address over plain HTTP.
pub(super) fn serve(browser: &Browser<'_>) -> Result<(Server, TempDir, String)> {
    let folder = tempfile::tempdir()?;
    let mut config = Config::new("127.0.0.1:0".parse()?, folder.path().join("rooms.sqlite"));
    config.site = Some(Site::read(browser.engine.site())?);
    let server = Server::start(config)?;
    let origin = format!("http://{}:{}/", browser.engine.plain_host(), server.address().port());
    Ok((server, folder, origin))
}

pub(super) fn two_pages(browser: &Browser<'_>) -> Result<()> {
    let (_server, _folder, origin) = serve(browser)?;
    let host = browser.newcomer(DESKTOP)?;
    host.open(&origin)?;
    ensure!(!host.eval::<bool>("isSecureContext")?, "this is not plain HTTP");
    host.press("battle-create")?;
    // The longest patience keeps a slow machine from putting both players out.
    host.press("battle-options")?;
    host.press_nth("battle-seconds", 3)?;
    host.press("battle-done")?;
    let link = copy_link(&host)?;
    ensure!(link.starts_with(&format!("{origin}#room=")), "the link is {link}");
    host.screenshot("lobby")?;

    // The host is away, sending the link, while the guest comes in.
    host.set_hidden(true)?;
    let guest = browser.newcomer(PHONE)?;
    guest.open(&link)?;
    type_nickname(&guest)?;
    guest.press("battle-ready")?;
    wait_until("the guest's name on the hidden page", || host.shows(NICKNAME))?;
    guest.screenshot("lobby-phone")?;
    host.set_hidden(false)?;
    host.press("start")?;

    guest.wait_for_start()?;
    let left = guest.link_pair()?;
    guest.screenshot("match-phone")?;
    host.link_pair()?;
    guest.go_to("about:blank")?;
    guest.open(&link)?;
    guest.wait_for_start()?;
    ensure!(guest.link_pair()? == left - 2, "the link did not lead back to the same seat");

    guest.set_hidden(true)?;
    host.screenshot("match")?;
    while host.link_pair()? > 0 {}
    host.expect("verdict-won")?;
    guest.set_hidden(false)?;
    guest.expect("verdict-winner")?;
    host.screenshot("ranking")?;
    guest.screenshot("ranking-phone")?;

    let foreign = format!(
        "performance.getEntriesByType('resource').map((it) => it.name).filter((it) => !it.startsWith({origin:?}))"
    );
    let foreign: Vec<String> = guest.eval(&foreign)?;
    ensure!(foreign.is_empty(), "other hosts were asked for {foreign:?}");
    Ok(())
}

pub(super) fn against_bots(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    page.press("battle-bots")?;
    page.press("start")?;
    page.wait_for_start()?;
    page.screenshot("match")?;

    wait_until("the match's save", || Ok(!page.stored("bots-match.json")?.is_empty()))?;
    page.reload()?;
    page.press("battle-bots-resume")?;
    page.wait_for_start()?;
    page.eval::<()>("void (location.hash = 'room=KQ70M1')")?;
    page.expect("battle-leave-question")?;
    page.press("cancel")?;
    page.until("history.state === 1")?;

    page.eval::<()>("history.back()")?;
    page.expect("battle-leave-question")?;
    page.press("battle-leave")?;
    page.expect("battle-friends")
}
