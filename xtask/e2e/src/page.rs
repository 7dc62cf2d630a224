//! One window with the game in it, and what can be read from it.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use sanpan_play::{Game, Session};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::device::{Device, Point};
use crate::engines::Remote;
use crate::wait::{NEXT_FRAMES, wait_for, wait_until};

/// What a screen reader is told of a widget.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Widget {
    pub(crate) role: Option<String>,
    pub(crate) label: Option<String>,
    pub(crate) text: String,
    pub(crate) centre: Point,
    pub(crate) width: f64,
    pub(crate) is_enabled: bool,
}

const WIDGETS: &str = "[...document.querySelectorAll('#widgets div')].map((it) => {
    const [x, y, width, height] = ['left', 'top', 'width', 'height'].map((side) => parseFloat(it.style[side]) || 0);
    const centre = [x + width / 2, y + height / 2];
    return { role: it.getAttribute('role'), label: it.getAttribute('aria-label'), text: it.textContent, centre, width, is_enabled: !it.hasAttribute('aria-disabled') };
})";

const READ_STORED: &str = "(name) => new Promise((resolve) => {
    indexedDB.open('sanpan').onsuccess = ({ target: { result: database } }) => {
        const pieces = IDBKeyRange.bound([name], [name, Infinity]);
        database.transaction('texts').objectStore('texts').getAll(pieces).onsuccess = ({ target }) => {
            database.close();
            resolve(target.result.join(''));
        };
    };
})";

pub(crate) struct Page {
    pub(crate) remote: Box<dyn Remote>,
    pub(crate) device: Device,
    /// Where and when a control was last pressed.
    pub(crate) pressed: std::cell::Cell<Option<(Point, std::time::Instant)>>,
    /// How the names of its screenshots start.
    pictures: PathBuf,
}

impl Page {
    pub(crate) fn new(remote: Box<dyn Remote>, device: Device, pictures: PathBuf) -> Self {
        Self { remote, device, pressed: None.into(), pictures }
    }

    /// Runs `script` before each later document's own.
    pub(crate) fn prepare(&self, script: &str) -> Result<()> {
        self.remote.prepare(script)
    }

    pub(crate) fn eval<T: DeserializeOwned>(&self, script: &str) -> Result<T> {
        Ok(serde_json::from_value(self.remote.eval(script)?)?)
    }

    /// Waits until `script` gives true. It may fail meanwhile, as it does between two documents.
    pub(crate) fn until(&self, script: &str) -> Result<()> {
        wait_until(script, || Ok(self.eval(script).unwrap_or(false)))
    }

    pub(crate) fn go_to(&self, address: &str) -> Result<()> {
        self.remote.go_to(address)
    }

    pub(crate) fn open(&self, address: &str) -> Result<()> {
        self.go_to(address)?;
        self.wait_for_game()
    }

    pub(crate) fn start_reload(&self) -> Result<()> {
        self.eval::<bool>("window.isOld = true")?;
        self.remote.reload()?;
        self.until("!window.isOld && document.readyState === 'complete'")
    }

    pub(crate) fn reload(&self) -> Result<()> {
        self.start_reload()?;
        self.wait_for_game()
    }

    fn wait_for_game(&self) -> Result<()> {
        self.until("document.getElementById('cover').hidden")?;
        self.eval::<()>("document.getElementById('read-screen').click()")?;
        wait_until("the first frame", || Ok(!self.widgets()?.is_empty()))
    }

    /// Waits until the game has drawn what it was told so far.
    pub(crate) fn next_frames(&self) -> Result<()> {
        self.eval(NEXT_FRAMES)
    }

    /// Minimises the window, or brings it back.
    pub(crate) fn set_hidden(&self, hidden: bool) -> Result<()> {
        self.remote.set_hidden(hidden)?;
        self.until(&format!("document.hidden === {hidden}"))
    }

    pub(crate) fn widgets(&self) -> Result<Vec<Widget>> {
        self.eval(WIDGETS)
    }

    /// The stretches of the text called `id` that lie around its variables.
    fn stretches(&self, id: &str) -> Vec<String> {
        let variables = [
            "all", "cells", "dealt", "earned", "format", "game", "key", "moves", "name", "number",
            "points", "result", "risk", "seconds", "steps", "taken", "tile", "time", "turns",
            "way", "what",
        ];
        let text = self.device.language.text(id, &variables.map(|name| (name, "\0".into())));
        text.split('\0').map(str::to_owned).collect()
    }

    /// The text called `id`, or if it has variables its longest stretch without one.
    pub(crate) fn words(&self, id: &str) -> String {
        self.stretches(id).into_iter().max_by_key(String::len).unwrap_or_default()
    }

    /// Whether `name` is the text called `id`, with any variables filled in.
    pub(crate) fn is_called(&self, name: &str, id: &str) -> bool {
        match &self.stretches(id)[..] {
            [whole] => name == whole,
            stretches => name.starts_with(&stretches[0]) && name.contains(&self.words(id)),
        }
    }

    pub(crate) fn shows(&self, words: &str) -> Result<bool> {
        Ok(self.widgets()?.iter().any(|widget| widget.text.contains(words)))
    }

    /// Waits for the text called `id`.
    pub(crate) fn expect(&self, id: &str) -> Result<()> {
        wait_until(id, || self.shows(&self.words(id)))
    }

    /// A text in the browser's storage.
    pub(crate) fn stored(&self, name: &str) -> Result<String> {
        self.eval(&format!("({READ_STORED})({name:?})"))
    }

    /// The saved game, once it satisfies `is_ready`.
    pub(crate) fn save<G: Game>(
        &self,
        is_ready: impl Fn(&Session<G>) -> bool,
    ) -> Result<Session<G>> {
        wait_for("the save", || {
            let text = self.stored(&format!("{}.jsonl", G::ID.name()))?;
            let save = (!text.is_empty()).then(|| Session::from_save(&text)).transpose()?;
            Ok(save.filter(&is_ready))
        })
    }

    /// Where the scenario leaves a file to be looked at.
    pub(crate) fn picture_path(&self, name: &str) -> PathBuf {
        format!("{}-{name}", self.pictures.display()).into()
    }

    pub(crate) fn screenshot(&self, name: &str) -> Result<()> {
        let data = self.remote.screenshot()?;
        let path = self.picture_path(&format!("{name}.png"));
        Ok(fs::write(path, data_encoding::BASE64.decode(data.as_bytes())?)?)
    }
}
