//! The browser profiles and windows that each scenario gets to itself.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::device::Device;
use crate::engines::Engine;
use crate::host::Host;
use crate::page::Page;

/// Stands in for the system's randomness, so that a scenario always gets the same deals.
const FIXED_CHANCE: &str = "crypto.getRandomValues = (array) => {
    let state = SEED * 1000 + (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
    for (const index of array.keys()) array[index] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
}";

pub(crate) struct Browser<'a> {
    pub(crate) engine: &'a dyn Engine,
    pub(crate) host: Host,
    pub(crate) pictures: PathBuf,
    pages: RefCell<Vec<Rc<Page>>>,
}

impl<'a> Browser<'a> {
    pub(crate) fn new(engine: &'a dyn Engine, pictures: PathBuf) -> Result<Self> {
        Ok(Self { engine, host: Host::start(engine.site())?, pictures, pages: RefCell::default() })
    }

    /// A blank window of a browser that has stored nothing.
    pub(crate) fn newcomer(&self, device: Device) -> Result<Rc<Page>> {
        self.engine.add_profile(device)?;
        self.another_window(device)
    }

    /// A blank window of the latest newcomer's browser. Without touch, a phone is played by mouse.
    pub(crate) fn another_window(&self, mut device: Device) -> Result<Rc<Page>> {
        device.has_touch &= self.engine.has_touch();
        let page = Page::new(self.engine.open_window(device)?, device, self.pictures.clone());
        page.prepare(&FIXED_CHANCE.replace("SEED", &(1 + self.pages.borrow().len()).to_string()))?;
        let page = Rc::new(page);
        self.pages.borrow_mut().push(Rc::clone(&page));
        Ok(page)
    }

    /// A newcomer on the static host, at `fragment`.
    pub(crate) fn visit(&self, device: Device, fragment: &str) -> Result<Rc<Page>> {
        let page = self.newcomer(device)?;
        page.open(&format!("{}{fragment}", self.host.address))?;
        Ok(page)
    }

    pub(crate) fn check_consoles(&self) -> Result<()> {
        let errors: Vec<_> =
            self.pages.borrow().iter().flat_map(|page| page.remote.errors()).collect();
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
        self.engine.close_profiles();
        self.host.state().files.clear();
    }
}
