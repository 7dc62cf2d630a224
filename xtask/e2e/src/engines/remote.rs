//! What every browser can be told to do.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use crate::device::{Device, Point};

/// A browser that is installed.
pub(crate) trait Engine {
    /// The site to serve to it.
    fn site(&self) -> &Path;
    /// A name for this machine that, like an address on a local network, is not a secure context.
    fn plain_host(&self) -> &'static str;
    /// Whether it can be sent touches.
    fn has_touch(&self) -> bool;
    /// Makes a profile that has stored nothing.
    fn add_profile(&self, device: Device) -> Result<()>;
    /// Opens a blank window in the latest profile.
    fn open_window(&self, device: Device) -> Result<Box<dyn Remote>>;
    /// Closes every profile with its windows.
    fn close_profiles(&self);
}

#[derive(Clone, Copy)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) enum Mouse {
    Press(Button),
    Release(Button),
    /// Turns the wheel by this many pixels.
    Scroll(f64),
}

/// The control of one window.
pub(crate) trait Remote {
    /// Runs `script` before each later document's own.
    fn prepare(&self, script: &str) -> Result<()>;
    /// The value of an expression, once any promise is kept.
    fn eval(&self, script: &str) -> Result<Value>;
    fn go_to(&self, address: &str) -> Result<()>;
    fn reload(&self) -> Result<()>;
    fn set_hidden(&self, is_hidden: bool) -> Result<()>;
    /// Does each of `actions` at one place.
    fn mouse(&self, at: Point, actions: &[Mouse]) -> Result<()>;
    /// Puts fingers down at the first points, moves them through the others, and lifts them after `hold`.
    fn touch(&self, path: &[Vec<Point>], hold: Duration) -> Result<()>;
    /// Presses a key that is named as in the DOM.
    fn key(&self, key: &str) -> Result<()>;
    /// Types `text`, which is spelled so in an input method.
    fn compose(&self, spelling: &str, text: &str) -> Result<()>;
    /// Presses the keys that paste.
    fn paste(&self) -> Result<()>;
    fn drop_file(&self, file: &Path) -> Result<()>;
    /// Answers the file chooser that `open` brings up.
    fn choose_file(&self, file: &Path, open: &dyn Fn() -> Result<()>) -> Result<()>;
    /// The file that `start` downloads.
    fn download(&self, start: &dyn Fn() -> Result<()>) -> Result<Vec<u8>>;
    /// A PNG in Base64.
    fn screenshot(&self) -> Result<String>;
    /// The errors that scripts have thrown or logged.
    fn errors(&self) -> Vec<Value>;
}
