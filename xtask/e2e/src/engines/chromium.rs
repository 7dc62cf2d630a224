//! Chromium, which can imitate a phone and gets real events of every kind.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::dev_tools::DevTools;
use super::remote::{Button, Engine, Mouse, Remote};
use crate::device::{Device, Point};
use crate::process::Process;
use crate::wait::{NEXT_FRAMES, wait_for};

const PLAIN_HOST: &str = "sanpan.test";

const FLAGS: &str = "--headless --remote-debugging-port=0 --use-angle=swiftshader \
    --enable-unsafe-swiftshader --disable-gpu-compositing --disable-gpu-watchdog \
    --disable-dev-shm-usage --mute-audio \
    --no-first-run --no-proxy-server --disable-quic --disable-background-networking \
    --disable-component-update --disable-sync --disable-extensions --no-startup-window";

pub(super) struct Chromium {
    dev_tools: Rc<DevTools>,
    port: u16,
    site: PathBuf,
    /// The ids of the profiles that are open.
    profiles: RefCell<Vec<Value>>,
    _process: Process,
    _folder: TempDir,
}

struct Window {
    dev_tools: DevTools,
    browser: Rc<DevTools>,
    profile: Value,
    /// A bit for each mouse button that is down: 1 left, 2 right.
    held: Cell<u8>,
}

impl Chromium {
    pub(super) fn start(site: &Path) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut command = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        // With a display that is named but dead, it would have no WebGL.
        command.args(FLAGS.split_whitespace()).env_remove("DISPLAY");
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        command.arg(format!(
            "--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        // Its sandbox refuses to run as root.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata()?) == 0 {
            command.arg("--no-sandbox");
        }
        let mut process = Process::start_quietly(&mut command)?;
        let (port, path) = wait_for("Chromium to start", || {
            ensure!(process.is_running(), "Chromium has stopped");
            let note = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok();
            let read = |note: String| {
                let (port, path) = note.split_once('\n')?;
                Some((port.parse().ok()?, path.trim().to_owned()))
            };
            Ok(note.and_then(read))
        })?;
        Ok(Self {
            dev_tools: DevTools::open(port, &path)?.into(),
            port,
            site: site.to_owned(),
            profiles: RefCell::default(),
            _process: process,
            _folder: profile,
        })
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        _ = self.dev_tools.call("Browser.close", json!({}));
    }
}

impl Engine for Chromium {
    fn site(&self) -> &Path {
        &self.site
    }

    fn plain_host(&self) -> &'static str {
        PLAIN_HOST
    }

    fn has_touch(&self) -> bool {
        true
    }

    fn add_profile(&self, _: Device) -> Result<()> {
        let mut made = self.dev_tools.call("Target.createBrowserContext", json!({}))?;
        self.profiles.borrow_mut().push(made["browserContextId"].take());
        Ok(())
    }

    fn open_window(&self, device: Device) -> Result<Box<dyn Remote>> {
        let profile = Value::from(self.profiles.borrow().last().cloned());
        let blank = json!({"url": "about:blank", "browserContextId": profile, "newWindow": true});
        let target = self.dev_tools.call("Target.createTarget", blank)?;
        let id = target["targetId"].as_str().context("the window has no id")?;
        let dev_tools = DevTools::open(self.port, &format!("/devtools/page/{id}"))?;
        imitate(&dev_tools, device)?;
        Ok(Box::new(Window {
            dev_tools,
            browser: Rc::clone(&self.dev_tools),
            profile,
            held: 0.into(),
        }))
    }

    fn close_profiles(&self) {
        for profile in self.profiles.take() {
            let profile = json!({"browserContextId": profile});
            _ = self.dev_tools.call("Target.disposeBrowserContext", profile);
        }
    }
}

fn imitate(window: &DevTools, device: Device) -> Result<()> {
    let Device { size: [width, height], has_touch, is_dark, .. } = device;
    // Without a graphics card each pixel costs time, so only one device has a dense screen.
    let scale = if is_dark { 2 } else { 1 };
    let scheme = if is_dark { "dark" } else { "light" };
    for (method, parameters) in [
        ("Page.enable", json!({})),
        ("Runtime.enable", json!({})),
        (
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": scale, "mobile": has_touch}),
        ),
        ("Emulation.setTouchEmulationEnabled", json!({"enabled": has_touch, "maxTouchPoints": 5})),
        (
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        ),
        (
            "Emulation.setUserAgentOverride",
            json!({"userAgent": "e2e", "acceptLanguage": device.locale()}),
        ),
    ] {
        window.call(method, parameters)?;
    }
    Ok(())
}

impl Window {
    fn call(&self, method: &str, parameters: Value) -> Result<()> {
        self.dev_tools.call(method, parameters).map(drop)
    }
}

impl Remote for Window {
    fn prepare(&self, script: &str) -> Result<()> {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}))
    }

    fn eval(&self, script: &str) -> Result<Value> {
        let request = json!({"expression": script, "awaitPromise": true, "returnByValue": true});
        let mut answer = self.dev_tools.call("Runtime.evaluate", request)?;
        ensure!(answer["exceptionDetails"].is_null(), "{script}: {}", answer["result"]);
        Ok(answer["result"]["value"].take())
    }

    fn go_to(&self, address: &str) -> Result<()> {
        self.call("Page.navigate", json!({"url": address}))
    }

    fn reload(&self) -> Result<()> {
        self.call("Page.reload", json!({}))
    }

    fn set_hidden(&self, is_hidden: bool) -> Result<()> {
        let window =
            self.dev_tools.call("Browser.getWindowForTarget", json!({}))?["windowId"].take();
        let bounds = json!({"windowState": if is_hidden { "minimized" } else { "normal" }});
        self.call("Browser.setWindowBounds", json!({"windowId": window, "bounds": bounds}))
    }

    fn mouse(&self, [x, y]: Point, actions: &[Mouse]) -> Result<()> {
        let send = |mut event: Value| {
            (event["x"], event["y"], event["buttons"]) =
                (x.into(), y.into(), self.held.get().into());
            self.call("Input.dispatchMouseEvent", event)
        };
        let press = |kind: &str, button| {
            let (name, bit) = match button {
                Button::Left => ("left", 1),
                Button::Right => ("right", 2),
            };
            self.held.set(self.held.get() ^ bit);
            send(json!({"type": kind, "button": name, "clickCount": 1}))
        };
        actions.iter().try_for_each(|action| match *action {
            Mouse::Press(button) => press("mousePressed", button),
            Mouse::Release(button) => press("mouseReleased", button),
            Mouse::Scroll(distance) => {
                send(json!({"type": "mouseMoved"}))?;
                send(json!({"type": "mouseWheel", "deltaX": 0, "deltaY": distance}))
            }
        })
    }

    fn touch(&self, path: &[Vec<Point>], hold: Duration) -> Result<()> {
        const TOUCH: &str = "Input.dispatchTouchEvent";
        for (index, fingers) in path.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            let point = |(id, [x, y]): (usize, &Point)| json!({"id": id, "x": x, "y": y});
            let points: Vec<_> = fingers.iter().enumerate().map(point).collect();
            // Waiting for each answer would make a tap a long press on a slow machine.
            self.dev_tools.send(TOUCH, json!({"type": kind, "touchPoints": points}))?;
        }
        if !hold.is_zero() {
            self.eval(NEXT_FRAMES)?;
            thread::sleep(hold);
            self.eval(NEXT_FRAMES)?;
        }
        self.call(TOUCH, json!({"type": "touchEnd", "touchPoints": []}))
    }

    fn key(&self, key: &str) -> Result<()> {
        // A text field takes a key without a number for an input method's.
        let numbers = [("Backspace", 8), ("Enter", 13), ("End", 35)];
        let number = numbers.iter().find(|(name, _)| *name == key).map_or(0, |(_, number)| *number);
        ["rawKeyDown", "keyUp"].into_iter().try_for_each(|kind| {
            let event =
                json!({"type": kind, "key": key, "code": key, "windowsVirtualKeyCode": number});
            self.call("Input.dispatchKeyEvent", event)
        })
    }

    fn compose(&self, spelling: &str, text: &str) -> Result<()> {
        for end in [spelling.len() / 2, spelling.len()] {
            let so_far =
                json!({"text": spelling[..end], "selectionStart": end, "selectionEnd": end});
            self.call("Input.imeSetComposition", so_far)?;
            self.eval(NEXT_FRAMES)?;
        }
        self.call("Input.insertText", json!({"text": text}))
    }

    fn paste(&self) -> Result<()> {
        let keys = json!({"type": "rawKeyDown", "key": "v", "modifiers": 2, "commands": ["paste"]});
        self.call("Input.dispatchKeyEvent", keys)
    }

    fn drop_file(&self, file: &Path) -> Result<()> {
        let data = json!({"items": [], "files": [file], "dragOperationsMask": 1});
        ["dragEnter", "dragOver", "drop"].into_iter().try_for_each(|kind| {
            self.call(
                "Input.dispatchDragEvent",
                json!({"type": kind, "x": 180, "y": 320, "data": data}),
            )
        })
    }

    fn choose_file(&self, file: &Path, open: &dyn Fn() -> Result<()>) -> Result<()> {
        self.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}))?;
        open()?;
        let chooser = wait_for("the file chooser", || {
            self.eval(NEXT_FRAMES)?;
            let events = self.dev_tools.events.borrow();
            let opened = events.iter().rfind(|event| event["method"] == "Page.fileChooserOpened");
            Ok(opened.map(|event| event["params"]["backendNodeId"].clone()))
        })?;
        self.call("DOM.setFileInputFiles", json!({"files": [file], "backendNodeId": chooser}))
    }

    fn download(&self, start: &dyn Fn() -> Result<()>) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir()?;
        let downloads = json!({"behavior": "allow", "downloadPath": folder.path(), "browserContextId": self.profile});
        self.browser.call("Browser.setDownloadBehavior", downloads)?;
        start()?;
        wait_for("the download", || {
            let mut files = fs::read_dir(folder.path())?.flatten().map(|file| file.path());
            let whole = files.find(|file| file.extension().is_some_and(|it| it != "crdownload"));
            Ok(whole.and_then(|file| fs::read(file).ok()).filter(|bytes| !bytes.is_empty()))
        })
    }

    fn screenshot(&self) -> Result<String> {
        let picture =
            self.dev_tools.call("Page.captureScreenshot", json!({"optimizeForSpeed": true}))?;
        Ok(picture["data"].as_str().context("there is no picture")?.to_owned())
    }

    fn errors(&self) -> Vec<Value> {
        let is_error = |event: &&Value| {
            event["method"] == "Runtime.exceptionThrown" || event["params"]["type"] == "error"
        };
        self.dev_tools.events.borrow().iter().filter(is_error).cloned().collect()
    }
}
