//! Files from outside, and replays that outlast the page.

use std::fs;

use anyhow::{Result, ensure};
use sanpan_grid::{Cell, Size};

use crate::browser::Browser;
use crate::device::PHONE;
use crate::page::Page;
use crate::wait::wait_until;

/// A title, and a minefield of 3 × 3 in full-width signs with its mine at the top.
const GBK_FIELD: &[u8] = b"\xB5\xDA\xD2\xBB\xB9\xD8\r\n\xA3\xAE\xA3\xAA\xA3\xAE\r\n...\r\n...\r\n";

const COUNT_REPLAYS: &str = "new Promise((resolve) => {
    indexedDB.open('sanpan').onsuccess = ({ target: { result: database } }) => {
        database.transaction('archive').objectStore('archive').count().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
        };
    };
})";

/// Drops a minefield on the home screen, loses on it, and goes home.
fn lose_a_dropped_game(page: &Page) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("field.txt");
    fs::write(&file, GBK_FIELD)?;
    page.remote.drop_file(&file)?;
    page.press("open-play")?;
    ensure!(page.new_board()?.size() == Size::new(3, 3), "the file was misread");
    page.click_cell(Cell::new(0, 0))?;
    page.click_cell(Cell::new(0, 1))?;
    page.press("home")
}

pub(super) fn no_room_for_a_replay(browser: &Browser<'_>) -> Result<()> {
    let page = browser.newcomer(PHONE)?;
    page.prepare(
        "{ const { put } = IDBObjectStore.prototype;
           IDBObjectStore.prototype.put = function (...what) {
               if (this.name === 'archive') throw new DOMException('', 'QuotaExceededError');
               return put.apply(this, what);
           } }",
    )?;
    page.open(&browser.host.address)?;
    lose_a_dropped_game(&page)?;
    page.expect("storage-full")?;
    wait_until("the result", || Ok(page.stored("results.jsonl")?.contains("lost")))
}

pub(super) fn dropped_kept_and_reviewed(browser: &Browser<'_>) -> Result<()> {
    let page = browser.visit(PHONE, "")?;
    lose_a_dropped_game(&page)?;

    page.press("battle-bots")?;
    page.press("start")?;
    page.wait_for_start()?;
    page.link_pair()?;
    page.eval::<()>("history.back()")?;
    page.press("battle-leave")?;
    wait_until("the match to be stored", || {
        Ok(page.stored("battle.json")?.contains("left_early"))
    })?;
    // Replays are written after all else, so a reload at once could come before the match's.
    wait_until("both replays to be stored", || Ok(page.eval::<u32>(COUNT_REPLAYS)? == 2))?;

    page.reload()?;
    page.press("records")?;
    page.press("records-replay")?;
    // The replay is playing, so which key move comes next depends on the moment.
    wait_until("the move that lost", || {
        page.press("replay-next-moment")?;
        page.next_frames()?;
        page.shows(&page.words("moment-needless-guess"))
    })?;
    page.screenshot("review")?;
    for button in
        ["back", "back", "battle-find", "battle-history", "battle-left-early", "replay-watch"]
    {
        page.press(button)?;
    }
    page.expect("review-battle-hits")?;
    page.screenshot("battle")
}
