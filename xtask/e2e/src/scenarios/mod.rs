//! What is played, and the stage that each scenario gets to itself.

mod battle;
mod deals;
mod keeping;
mod replays;
mod solo;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::host::Host;
use crate::page::{DESKTOP, Device, PHONE, Page, SIDEWAYS};

type Scenario = fn(&Stage<'_>) -> Result<()>;

pub(crate) const SCENARIOS: &[(&str, Scenario)] = &[
    ("link-mouse", |stage| solo::lianliankan(stage, DESKTOP)),
    ("link-touch", |stage| solo::lianliankan(stage, PHONE)),
    ("mines-mouse", |stage| solo::minesweeper(stage, DESKTOP)),
    ("mines-touch", |stage| solo::minesweeper(stage, PHONE)),
    ("mines-pinch", solo::pinch_and_pan),
    ("2048-keys", |stage| solo::slides(stage, DESKTOP)),
    ("2048-swipes", |stage| solo::slides(stage, SIDEWAYS)),
    ("same-deals", deals::by_share_links),
    ("coach", solo::coach),
    ("replays", replays::dropped_kept_and_reviewed),
    ("replays-full", replays::no_room_for_a_replay),
    ("battle", battle::two_pages),
    ("battle-bots", battle::against_bots),
    ("offline", keeping::offline_and_update),
    ("two-tabs", keeping::two_tabs),
    ("transfer", keeping::export_and_import),
    ("lacks", keeping::what_a_browser_lacks),
];

/// Stands in for the system's randomness, so that a scenario always gets the same deals.
const FIXED_CHANCE: &str = "crypto.getRandomValues = (array) => {
    let state = SEED * 1000 + (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
    for (const index of array.keys()) array[index] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
}";

pub(crate) struct Stage<'a> {
    chromium: &'a Chromium,
    site: &'a Path,
    host: Host,
    pictures: PathBuf,
    profiles: RefCell<Vec<Value>>,
    pages: RefCell<Vec<Rc<Page>>>,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(chromium: &'a Chromium, site: &'a Path, pictures: PathBuf) -> Result<Self> {
        let (host, profiles, pages) = (Host::start(site)?, RefCell::default(), RefCell::default());
        Ok(Self { chromium, site, host, pictures, profiles, pages })
    }

    /// A blank window of a browser that has stored nothing.
    fn newcomer(&self, device: Device) -> Result<Rc<Page>> {
        let mut made = self.chromium.line.call("Target.createBrowserContext", json!({}))?;
        self.profiles.borrow_mut().push(made["browserContextId"].take());
        self.another_window(device)
    }

    /// A blank window of the latest newcomer's browser.
    fn another_window(&self, device: Device) -> Result<Rc<Page>> {
        let page =
            Page::new(self.chromium.window(&self.profile())?, device, self.pictures.clone())?;
        page.prepare(&FIXED_CHANCE.replace("SEED", &(1 + self.pages.borrow().len()).to_string()))?;
        let page = Rc::new(page);
        self.pages.borrow_mut().push(Rc::clone(&page));
        Ok(page)
    }

    fn profile(&self) -> Value {
        self.profiles.borrow().last().cloned().into()
    }

    /// A newcomer on the static host, at `fragment`.
    fn visit(&self, device: Device, fragment: &str) -> Result<Rc<Page>> {
        let page = self.newcomer(device)?;
        page.open(&format!("{}{fragment}", self.host.address))?;
        Ok(page)
    }

    pub(crate) fn check_consoles(&self) -> Result<()> {
        let errors: Vec<_> = self.pages.borrow().iter().flat_map(|page| page.errors()).collect();
        ensure!(errors.is_empty(), "the console has errors: {}", Value::from(errors));
        Ok(())
    }

    pub(crate) fn report_failure(&self) {
        for (number, page) in self.pages.borrow().iter().enumerate() {
            _ = page.screenshot(&format!("failed-{number}"));
        }
        _ = self.check_consoles().inspect_err(|errors| eprintln!("{errors}"));
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        for profile in self.profiles.take() {
            let profile = json!({"browserContextId": profile});
            _ = self.chromium.line.call("Target.disposeBrowserContext", profile);
        }
        self.host.state().files.clear();
    }
}
