//! The browser profiles and windows that each scenario gets to itself.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::host::Host;
use crate::page::{Device, Page};

/// Stands in for the system's randomness, so that a scenario always gets the same deals.
const FIXED_CHANCE: &str = "crypto.getRandomValues = (array) => {
    let state = SEED * 1000 + (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
    for (const index of array.keys()) array[index] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
}";

pub(crate) struct Browser<'a> {
    pub(crate) chromium: &'a Chromium,
    pub(crate) site: &'a Path,
    pub(crate) host: Host,
    pub(crate) pictures: PathBuf,
    profiles: RefCell<Vec<Value>>,
    pages: RefCell<Vec<Rc<Page>>>,
}

impl<'a> Browser<'a> {
    pub(crate) fn new(chromium: &'a Chromium, site: &'a Path, pictures: PathBuf) -> Result<Self> {
        let (host, profiles, pages) = (Host::start(site)?, RefCell::default(), RefCell::default());
        Ok(Self { chromium, site, host, pictures, profiles, pages })
    }

    /// A blank window of a browser that has stored nothing.
    pub(crate) fn newcomer(&self, device: Device) -> Result<Rc<Page>> {
        let mut made = self.chromium.dev_tools.call("Target.createBrowserContext", json!({}))?;
        self.profiles.borrow_mut().push(made["browserContextId"].take());
        self.another_window(device)
    }

    /// A blank window of the latest newcomer's browser.
    pub(crate) fn another_window(&self, device: Device) -> Result<Rc<Page>> {
        let page =
            Page::new(self.chromium.window(&self.profile())?, device, self.pictures.clone())?;
        page.prepare(&FIXED_CHANCE.replace("SEED", &(1 + self.pages.borrow().len()).to_string()))?;
        let page = Rc::new(page);
        self.pages.borrow_mut().push(Rc::clone(&page));
        Ok(page)
    }

    pub(crate) fn profile(&self) -> Value {
        self.profiles.borrow().last().cloned().into()
    }

    /// A newcomer on the static host, at `fragment`.
    pub(crate) fn visit(&self, device: Device, fragment: &str) -> Result<Rc<Page>> {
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

impl Drop for Browser<'_> {
    fn drop(&mut self) {
        for profile in self.profiles.take() {
            let profile = json!({"browserContextId": profile});
            _ = self.chromium.dev_tools.call("Target.disposeBrowserContext", profile);
        }
        self.host.state().files.clear();
    }
}
