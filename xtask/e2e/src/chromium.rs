//! Starts Chromium, and speaks its debugging protocol.

use std::cell::{Cell, RefCell};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::wait::{PATIENCE, wait_for};

/// A name for this machine that, like an address on a local network, is not a secure context.
pub(crate) const PLAIN_HOST: &str = "sanpan.test";

const FLAGS: &str = "--headless --remote-debugging-port=0 --use-angle=swiftshader \
    --enable-unsafe-swiftshader --disable-gpu-compositing --disable-gpu-watchdog \
    --disable-dev-shm-usage --mute-audio \
    --no-first-run --no-proxy-server --disable-quic --disable-background-networking \
    --disable-component-update --disable-sync --disable-extensions --no-startup-window";

pub(crate) struct Chromium {
    pub(crate) dev_tools: DevTools,
    port: u16,
    _process: Process,
    _profile: TempDir,
}

struct Process(Child);

/// A connection to the browser or to one page.
pub(crate) struct DevTools {
    socket: RefCell<WebSocket<TcpStream>>,
    sent: Cell<u64>,
    /// The events that have arrived so far.
    pub(crate) events: RefCell<Vec<Value>>,
}

impl Chromium {
    pub(crate) fn start() -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut command = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        command.arg(format!(
            "--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        // Its sandbox refuses to run as root.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata()?) == 0 {
            command.arg("--no-sandbox");
        }
        let missing = "cannot run `chromium`: install it, or set CHROMIUM to its path";
        let mut process = Process(command.spawn().context(missing)?);
        let (port, path) = wait_for("Chromium to start", || {
            ensure!(process.0.try_wait()?.is_none(), "Chromium has stopped");
            let note = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok();
            let read = |note: String| {
                let (port, path) = note.split_once('\n')?;
                Some((port.parse().ok()?, path.trim().to_owned()))
            };
            Ok(note.and_then(read))
        })?;
        Ok(Self {
            dev_tools: DevTools::open(port, &path)?,
            port,
            _process: process,
            _profile: profile,
        })
    }

    /// Opens a window in the profile called `context`.
    pub(crate) fn window(&self, context: &Value) -> Result<DevTools> {
        let blank = json!({"url": "about:blank", "browserContextId": context, "newWindow": true});
        let target = self.dev_tools.call("Target.createTarget", blank)?;
        let id = target["targetId"].as_str().context("the window has no id")?;
        DevTools::open(self.port, &format!("/devtools/page/{id}"))
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        _ = self.dev_tools.call("Browser.close", json!({}));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl DevTools {
    fn open(port: u16, path: &str) -> Result<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream)?;
        Ok(Self { socket: socket.into(), sent: Cell::new(0), events: RefCell::default() })
    }

    /// Sends a command without waiting for it.
    pub(crate) fn send(&self, method: &str, parameters: Value) -> Result<()> {
        self.sent.set(self.sent.get() + 1);
        let mut command = json!({"id": self.sent.get(), "method": method});
        command["params"] = parameters;
        Ok(self.socket.borrow_mut().send(Message::text(command.to_string()))?)
    }

    pub(crate) fn call(&self, method: &str, parameters: Value) -> Result<Value> {
        self.send(method, parameters)?;
        loop {
            let message = self.socket.borrow_mut().read().with_context(|| method.to_owned())?;
            let mut message: Value = serde_json::from_slice(&message.into_data())?;
            match (message["id"].as_u64(), message.get("error")) {
                (None, _) => self.events.borrow_mut().push(message),
                (Some(id), _) if id != self.sent.get() => {}
                (_, Some(error)) => bail!("{method}: {error}"),
                (_, None) => return Ok(message["result"].take()),
            }
        }
    }
}
