//! Browsers that speak `WebDriver`.
//!
//! Their mouse, touch and key events are real. The protocol cannot run a script before a page's own,
//! hide a window or hand over a file, so the site is served with `prelude.js`, which stands in for those.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::{Rc, Weak};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use minreq::{Method, Request};
use sanpan_scratch_postgres::ReservedPort;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::remote::{Engine, Mouse, Remote};
use crate::device::{Device, Point};
use crate::process::{Display, Process};
use crate::wait::{PATIENCE, wait_for, wait_until};

/// A page on the game's origin without the game, from which its storage can be set.
const BLANK: &str = "blank.html";

/// What differs between these browsers.
pub(super) struct Make {
    pub(super) driver: &'static str,
    pub(super) options: &'static [&'static str],
    pub(super) plain_host: &'static str,
    pub(super) has_touch: bool,
    pub(super) capabilities: fn(Device) -> Value,
}

pub(super) struct WebDriver {
    make: Make,
    site: TempDir,
    /// A driver serves one session, so each profile has a driver and a browser of its own.
    sessions: RefCell<Vec<Rc<Session>>>,
    display: Display,
}

struct Session {
    address: String,
    /// The window that commands go to. It is empty until the first window is taken.
    current: RefCell<Value>,
    _driver: Process,
    _port: ReservedPort,
    _home: TempDir,
}

struct Window {
    session: Weak<Session>,
    handle: Value,
    prelude: RefCell<String>,
    /// The sites that have been given the prelude.
    prepared: RefCell<BTreeSet<String>>,
}

fn request(method: Method, address: &str, body: &Value) -> Result<Value> {
    let mut request = Request::new(method, address).with_timeout(2 * PATIENCE.as_secs());
    if !body.is_null() {
        request =
            request.with_header("Content-Type", "application/json").with_body(body.to_string());
    }
    let response = request.send().with_context(|| address.to_owned())?;
    let value = serde_json::from_slice::<Value>(response.as_bytes())?["value"].take();
    ensure!(response.status_code == 200, "{address}: {}: {}", value["error"], value["message"]);
    Ok(value)
}

impl WebDriver {
    pub(super) fn start(make: Make, site: &Path) -> Result<Self> {
        let copy = tempfile::tempdir()?;
        fs::create_dir(copy.path().join("assets"))?;
        for inner in ["", "assets"] {
            for file in fs::read_dir(site.join(inner))?.flatten() {
                let name = file.file_name();
                if file.path().is_file() && !name.to_string_lossy().starts_with("index.html") {
                    fs::copy(file.path(), copy.path().join(inner).join(name))?;
                }
            }
        }
        let prelude = format!("<script>{}</script><title>", include_str!("prelude.js"));
        let page = fs::read_to_string(site.join("index.html"))?.replacen("<title>", &prelude, 1);
        fs::write(copy.path().join("index.html"), page)?;
        fs::write(copy.path().join(BLANK), "<!doctype html><title>Blank</title>")?;
        Ok(Self { make, site: copy, sessions: RefCell::default(), display: Display::start()? })
    }
}

impl Session {
    fn post(&self, path: &str, body: &Value) -> Result<Value> {
        request(Method::Post, &format!("{}/{path}", self.address), body)
    }

    fn get(&self, path: &str) -> Result<Value> {
        request(Method::Get, &format!("{}/{path}", self.address), &Value::Null)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = request(Method::Delete, &self.address, &Value::Null);
    }
}

impl Engine for WebDriver {
    fn site(&self) -> &Path {
        self.site.path()
    }

    fn plain_host(&self) -> &'static str {
        self.make.plain_host
    }

    fn has_touch(&self) -> bool {
        self.make.has_touch
    }

    fn add_profile(&self, device: Device) -> Result<()> {
        let port = ReservedPort::new()?;
        let home = tempfile::tempdir()?;
        let mut command = self.display.command(self.make.driver);
        command.arg(format!("--port={}", port.number())).args(self.make.options);
        command.env("HOME", home.path()).env("no_proxy", "*");
        command.env("GTK_THEME", if device.is_dark { "Adwaita:dark" } else { "Adwaita" });
        let driver = Process::start_quietly(&mut command)?;
        let address = format!("http://127.0.0.1:{}", port.number());
        wait_until(self.make.driver, || {
            Ok(request(Method::Get, &format!("{address}/status"), &Value::Null).is_ok())
        })?;
        let wanted = json!({"capabilities": {"alwaysMatch": (self.make.capabilities)(device)}});
        let made = request(Method::Post, &format!("{address}/session"), &wanted)?;
        let id = made["sessionId"].as_str().context("the session has no id")?;
        let address = format!("{address}/session/{id}");
        let session = Session {
            address,
            current: RefCell::default(),
            _driver: driver,
            _port: port,
            _home: home,
        };
        self.sessions.borrow_mut().push(session.into());
        Ok(())
    }

    fn open_window(&self, device: Device) -> Result<Box<dyn Remote>> {
        let session = self.sessions.borrow().last().cloned().context("there is no profile")?;
        let handle = if session.current.borrow().is_null() {
            session.get("window")?
        } else {
            session.post("window/new", &json!({"type": "window"}))?["handle"].take()
        };
        let locale = device.locale();
        let prelude = format!(
            "Object.defineProperties(navigator, {{ language: {{ value: '{locale}' }}, languages: {{ value: ['{locale}'] }} }});"
        );
        let session = Rc::downgrade(&session);
        let window =
            Window { session, handle, prelude: prelude.into(), prepared: RefCell::default() };
        let frame: [u16; 2] = serde_json::from_value(
            window.eval("[outerWidth - innerWidth, outerHeight - innerHeight]")?,
        )?;
        let [width, height] = [0, 1].map(|side| device.size[side] + frame[side]);
        window.post("window/rect", &json!({"width": width, "height": height}))?;
        Ok(Box::new(window))
    }

    fn close_profiles(&self) {
        self.sessions.take();
    }
}

impl Window {
    fn session(&self) -> Result<Rc<Session>> {
        let session = self.session.upgrade().context("the browser is closed")?;
        if session.current.replace(self.handle.clone()) != self.handle {
            session.post("window", &json!({"handle": self.handle}))?;
        }
        Ok(session)
    }

    fn post(&self, path: &str, body: &Value) -> Result<()> {
        self.session()?.post(path, body).map(drop)
    }

    fn act(&self, sources: &[Value]) -> Result<()> {
        self.post("actions", &json!({"actions": sources}))
    }

    /// Presses `keys` in order, and lets them go.
    fn press_together(&self, keys: &[char]) -> Result<()> {
        let down = keys.iter().map(|key| json!({"type": "keyDown", "value": key}));
        let up = keys.iter().rev().map(|key| json!({"type": "keyUp", "value": key}));
        self.act(&[
            json!({"type": "key", "id": "keys", "actions": down.chain(up).collect::<Vec<_>>()}),
        ])
    }

    /// Runs `script` with `transfer`, a `DataTransfer` that holds `file`.
    fn with_file(&self, file: &Path, script: &str) -> Result<()> {
        let name = json!(file.file_name().and_then(|name| name.to_str()));
        let bytes = fs::read(file)?;
        self.eval(&format!(
            "{{ const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array({bytes:?})], {name}));
                {script} }}"
        ))
        .map(drop)
    }
}

fn move_to([x, y]: Point) -> Value {
    json!({"type": "pointerMove", "duration": 0, "x": x.round() as i32, "y": y.round() as i32})
}

fn pointer(kind: &str, number: usize, actions: &[Value]) -> Value {
    let id = format!("{kind}-{number}");
    json!({"type": "pointer", "id": id, "parameters": {"pointerType": kind}, "actions": actions})
}

impl Remote for Window {
    fn prepare(&self, script: &str) -> Result<()> {
        self.prelude.borrow_mut().extend([script, ";\n"]);
        self.prepared.take();
        Ok(())
    }

    fn eval(&self, script: &str) -> Result<Value> {
        let call = json!({"script": "return window.eval(arguments[0])", "args": [script]});
        self.session()?.post("execute/sync", &call).with_context(|| script.to_owned())
    }

    fn go_to(&self, address: &str) -> Result<()> {
        let site = address.split('#').next().unwrap_or(address);
        if site.starts_with("http") && self.prepared.borrow_mut().insert(site.to_owned()) {
            self.post("url", &json!({"url": format!("{site}{BLANK}")}))?;
            self.eval(&format!("sessionStorage.prelude = {}", json!(*self.prelude.borrow())))?;
        }
        self.post("url", &json!({"url": address}))
    }

    fn reload(&self) -> Result<()> {
        // Firefox's own command for this goes past the service worker.
        self.eval("void setTimeout(() => location.reload())").map(drop)
    }

    fn set_hidden(&self, is_hidden: bool) -> Result<()> {
        self.eval(&format!(
            "test.isHidden = {is_hidden};
             document.dispatchEvent(new Event('visibilitychange', {{ bubbles: true }}))"
        ))
        .map(drop)
    }

    fn mouse(&self, at: Point, actions: &[Mouse]) -> Result<()> {
        let mut steps = vec![move_to(at)];
        for action in actions {
            match *action {
                Mouse::Press(button) => {
                    steps.push(json!({"type": "pointerDown", "button": 2 * button as u8}));
                }
                Mouse::Release(button) => {
                    steps.push(json!({"type": "pointerUp", "button": 2 * button as u8}));
                }
                Mouse::Scroll(distance) => {
                    self.act(&[pointer("mouse", 0, &std::mem::take(&mut steps))])?;
                    let turn = json!({
                        "type": "scroll", "x": at[0] as i32, "y": at[1] as i32, "deltaX": 0, "deltaY": distance as i32,
                    });
                    // WebKit turns a wheel only by the difference from its last turn, so each is a new one.
                    let id = format!("wheel {:?}", std::time::Instant::now());
                    return self.act(&[json!({"type": "wheel", "id": id, "actions": [turn]})]);
                }
            }
        }
        self.act(&[pointer("mouse", 0, &steps)])
    }

    fn touch(&self, path: &[Vec<Point>], hold: Duration) -> Result<()> {
        let finger = |number: usize| {
            let mut steps: Vec<_> = path.iter().map(|fingers| move_to(fingers[number])).collect();
            steps.insert(1, json!({"type": "pointerDown", "button": 0}));
            steps.extend(
                (!hold.is_zero()).then(|| json!({"type": "pause", "duration": hold.as_millis()})),
            );
            steps.push(json!({"type": "pointerUp", "button": 0}));
            pointer("touch", number, &steps)
        };
        self.act(&(0..path[0].len()).map(finger).collect::<Vec<_>>())
    }

    fn key(&self, key: &str) -> Result<()> {
        let named = [
            ("Backspace", '\u{E003}'),
            ("Enter", '\u{E006}'),
            ("Escape", '\u{E00C}'),
            ("End", '\u{E010}'),
            ("ArrowLeft", '\u{E012}'),
            ("ArrowUp", '\u{E013}'),
            ("ArrowRight", '\u{E014}'),
            ("ArrowDown", '\u{E015}'),
            ("F2", '\u{E032}'),
        ];
        let code = named.iter().find(|(name, _)| *name == key).map(|(_, code)| *code);
        self.press_together(&[code.or(key.parse().ok()).context("the key has no code")?])
    }

    fn compose(&self, _: &str, text: &str) -> Result<()> {
        self.eval(&format!("document.execCommand('insertText', false, {})", json!(text))).map(drop)
    }

    fn paste(&self) -> Result<()> {
        const CONTROL: char = '\u{E009}';
        self.press_together(&[CONTROL, 'v'])
    }

    fn drop_file(&self, file: &Path) -> Result<()> {
        self.with_file(
            file,
            "game.dispatchEvent(new DragEvent('drop', { dataTransfer: transfer, bubbles: true }))",
        )
    }

    fn choose_file(&self, file: &Path, open: &dyn Fn() -> Result<()>) -> Result<()> {
        open()?;
        wait_until("the file chooser", || Ok(self.eval("test.hasOpenedChooser")? == true))?;
        self.with_file(
            file,
            "const chooser = document.getElementById('file-chooser');
             chooser.files = transfer.files;
             chooser.dispatchEvent(new Event('change'))",
        )
    }

    fn download(&self, start: &dyn Fn() -> Result<()>) -> Result<Vec<u8>> {
        self.eval("test.download = ''")?;
        start()?;
        let read = "test.download ? fetch(test.download).then((it) => it.arrayBuffer())
            .then((it) => [...new Uint8Array(it)]) : null";
        wait_for("the download", || Ok(serde_json::from_value(self.eval(read)?)?))
    }

    fn screenshot(&self) -> Result<String> {
        Ok(serde_json::from_value(self.session()?.get("screenshot")?)?)
    }

    fn errors(&self) -> Vec<Value> {
        match self.eval("JSON.parse(sessionStorage.errors ?? '[]')") {
            Ok(Value::Array(errors)) => errors,
            other => vec![format!("the errors cannot be read: {other:?}").into()],
        }
    }
}
