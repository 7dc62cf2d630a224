//! The browsers: Chromium by its debugging protocol, and Firefox and `WebKit` by `WebDriver`.

mod chromium;
mod dev_tools;
mod firefox;
mod remote;
mod webdriver;
mod webkit;

use std::path::Path;

use anyhow::{Result, bail};

use self::chromium::Chromium;
pub(crate) use self::remote::{Button, Engine, Mouse, Remote};
use self::webdriver::WebDriver;

/// Starts the browser called `name`, to play `site`.
pub(crate) fn start(name: &str, site: &Path) -> Result<Box<dyn Engine>> {
    Ok(match name {
        "chromium" => Box::new(Chromium::start(site)?),
        "firefox" => Box::new(WebDriver::start(firefox::FIREFOX, site)?),
        "webkit" => Box::new(WebDriver::start(webkit::WEBKIT, site)?),
        _ => bail!("there is no browser called {name}"),
    })
}
