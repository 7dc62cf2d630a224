//! Browsers that lack something or refuse it.

use anyhow::{Result, ensure};
use sanpan_grid::{Direction, Millis, Outcome};
use sanpan_merge::{Game, Rules};
use sanpan_play::{Record, Session};

use super::battle::{copy_link, field, serve};
use super::solo::slide;
use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE};
use crate::page::Page;
use crate::wait::wait_until;

const SHEET_IS_OPEN: &str = "!document.getElementById('sheet').hidden";
const LOSE_GRAPHICS: &str = "{ const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...what) {
        const context = getContext.apply(this, what);
        setTimeout(() => context.getExtension?.('WEBGL_lose_context')?.loseContext());
        return context;
    } }";

pub(super) fn what_a_browser_lacks(browser: &Browser<'_>) -> Result<()> {
    let refuse = |method: &str, error: &str| {
        format!("{method} = () => {{ throw new DOMException('', '{error}') }}")
    };
    for (sabotage, notice) in [
        (refuse("IDBFactory.prototype.open", "SecurityError"), "storage-denied"),
        (refuse("IDBObjectStore.prototype.put", "QuotaExceededError"), "storage-full"),
    ] {
        let page = browser.newcomer(PHONE)?;
        page.prepare(&format!("{sabotage}; delete window.Worker"))?;
        page.open(&format!("{}#2048", browser.host.address))?;
        page.expect(notice)?;
        page.board()?;
        page.screenshot(notice)?;
    }
    for (name, sabotage, message) in [
        ("no-webgl", "HTMLCanvasElement.prototype.getContext = () => null", "no-graphics"),
        ("lost-webgl", LOSE_GRAPHICS, "lost-graphics"),
        ("old", "WebAssembly.validate = () => false", "too-old"),
        ("ancient", "delete window.WebAssembly", "too-old"),
    ] {
        let page = browser.newcomer(PHONE)?;
        page.prepare(sabotage)?;
        page.go_to(&browser.host.address)?;
        page.until(&format!(
            "[...document.querySelectorAll('#cover p[id]')].filter((it) => !it.hidden).map((it) => it.id).join() === '{message}'"
        ))?;
        page.screenshot(name)?;
    }
    Ok(())
}

/// Pastes into the sheet by its keys, as a phone's menu would, and closes it.
fn paste_by_hand(page: &Page) -> Result<()> {
    page.until(SHEET_IS_OPEN)?;
    page.remote.paste()?;
    page.until("document.getElementById('sheet-text').value !== ''")?;
    page.screenshot("pasting")?;
    page.eval("document.getElementById('sheet-done').click()")
}

/// Over plain HTTP, where a page may copy but cannot read the clipboard.
pub(super) fn copying_and_pasting(browser: &Browser<'_>) -> Result<()> {
    let (_server, _folder, origin) = serve(browser)?;
    let page = browser.newcomer(PHONE)?;
    page.open(&origin)?;
    page.press("battle-create")?;
    let link = copy_link(&page)?;
    page.expect("battle-copied")?;

    page.eval::<()>("void (document.execCommand = () => false)")?;
    wait_until("the remark to go", || Ok(!page.shows(&page.words("battle-copied"))?))?;
    page.press("battle-copy-link")?;
    page.until(SHEET_IS_OPEN)?;
    ensure!(
        page.eval::<String>("document.getElementById('sheet-text').value")? == link,
        "another text is shown"
    );
    ensure!(!page.shows(&page.words("battle-copied"))?, "a refused copy was called done");
    page.screenshot("copying")?;
    page.eval::<()>("history.back()")?;
    page.until(&format!("!({SHEET_IS_OPEN})"))?;

    page.press("battle-join-code")?;
    page.press("paste")?;
    paste_by_hand(&page)?;
    wait_until("the pasted link", || Ok(field(&page)? == link))?;
    page.screenshot("pasted")
}

/// Five won games, as the log of results has them.
fn five_wins() -> String {
    let win = |id| {
        let rules = Rules::default();
        let session = Session::new(id, rules, id, Game::new(rules, id), Millis::ZERO);
        let mut result = session.result(1_800_000_000);
        result.outcome = Some(Outcome::Won);
        Record::Result(result).to_line()
    };
    (1..=5).map(win).collect()
}

pub(super) fn out_of_a_chat_app(browser: &Browser<'_>) -> Result<()> {
    let (_server, _folder, origin) = serve(browser)?;
    let chat = browser.newcomer(PHONE)?;
    chat.prepare(
        "Object.defineProperty(navigator, 'userAgent', { value: 'Mobile MicroMessenger/8.0' })",
    )?;
    chat.open(&format!("{origin}#2048"))?;
    chat.new_board()?;
    slide(&chat, Direction::ALL)?;
    let game = chat.save::<Game>(|_| true)?;
    chat.press("back")?;

    let file = tempfile::NamedTempFile::new()?;
    let wins = serde_json::json!({"sanpan-progress": 1, "texts": {"results.jsonl": five_wins()}});
    std::fs::write(&file, wins.to_string())?;
    chat.remote.drop_file(file.path())?;
    chat.expect("keeping-risk")?;
    chat.expect("transfer-chat-app")?;
    chat.screenshot("advice")?;
    chat.press("copy-progress")?;
    chat.expect("progress-copied")?;
    chat.reload()?;
    chat.expect("continue")?;
    ensure!(!chat.shows(&chat.words("keeping-risk"))?, "the advice came twice");

    // The static host is another origin, and so has stored nothing.
    let other = browser.another_window(PHONE)?;
    other.prepare("Object.defineProperty(navigator, 'clipboard', { value: undefined })")?;
    other.open(&browser.host.address)?;
    other.press("settings")?;
    other.press("paste-progress")?;
    paste_by_hand(&other)?;
    other.save::<Game>(|save| save.game() == game.game()).map(drop)
}

pub(super) fn number_keyboard(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(DESKTOP, "")?;
    let keyboard = |mode| page.until(&format!("document.activeElement.inputMode === '{mode}'"));
    page.press_nth("free-play", 1)?;
    page.press("custom")?;
    page.press("rows")?;
    keyboard("numeric")?;
    page.key("Enter")?;
    page.press("back")?;
    page.press("open")?;
    keyboard("text")
}
