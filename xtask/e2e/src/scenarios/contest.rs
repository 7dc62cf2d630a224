//! A page hosts a contest, and a phone plays in it.

use anyhow::{Result, ensure};

use super::battle::{copy_link, serve, type_nickname};
use crate::browser::Browser;
use crate::device::{DESKTOP, PHONE};
use crate::wait::wait_until;

pub(super) fn hosted_in_a_page(browser: &Browser<'_>) -> Result<()> {
    let (_server, _folder, origin) = serve(browser)?;
    let host = browser.newcomer(DESKTOP)?;
    host.open(&origin)?;
    host.press("contest")?;
    host.press("contest-create")?;
    host.press("contest-manage")?;
    let link = copy_link(&host)?;
    host.press("back")?;

    let pupil = browser.newcomer(PHONE)?;
    pupil.open(&link)?;
    type_nickname(&pupil)?;
    pupil.press("contest-join")?;
    wait_until("the name on the wall", || host.shows("小明"))?;
    host.screenshot("gathering")?;
    host.press("contest-start-round")?;
    pupil.expect("contest-lesson-link")?;
    pupil.screenshot("lesson")?;
    pupil.wait_for_start()?;
    pupil.link_pair()?;

    let before = pupil.board_text()?;
    pupil.reload()?;
    host.reload()?;
    pupil.new_board()?;
    ensure!(pupil.board_text()? == before, "a reload did not lead back to the same board");
    pupil.screenshot("playing")?;
    while pupil.link_pair()? > 0 {}
    pupil.expect("contest-next-in")?;
    host.expect("contest-pause")?;
    host.screenshot("between")
}
