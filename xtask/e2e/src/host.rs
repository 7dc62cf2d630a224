//! The least that a static host may be: files under a sub-path, with no caching and no compression.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::Result;

const FOLDER: &str = "/games/sanpan/";

#[derive(Default)]
pub(crate) struct State {
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// Whether it hangs up on everyone.
    pub(crate) is_down: bool,
    /// Every path that was asked for.
    pub(crate) requests: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) address: String,
    state: Arc<Mutex<State>>,
}

impl Host {
    /// Serves until the process ends.
    pub(crate) fn start(site: &Path) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let address = format!("http://{}{FOLDER}", listener.local_addr()?);
        let host = Self { address, state: Arc::default() };
        for inner in ["", "assets/"] {
            for entry in fs::read_dir(site.join(inner))?.flatten().filter(|it| it.path().is_file())
            {
                let path = format!("{inner}{}", entry.file_name().display());
                host.state().files.insert(path, fs::read(entry.path())?);
            }
        }
        let serving = host.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let host = serving.clone();
                thread::spawn(move || host.answer(stream));
            }
        });
        Ok(host)
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn was_asked_for(&self, ending: &str) -> bool {
        self.state().requests.iter().any(|path| path.ends_with(ending))
    }

    fn answer(&self, mut stream: TcpStream) -> Option<()> {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let path = head.first()?.split(' ').nth(1)?;
        let name =
            path.strip_prefix(FOLDER).map(|it| if it.is_empty() { "index.html" } else { it });
        let file = {
            let mut state = Some(self.state()).filter(|state| !state.is_down)?;
            state.requests.push(path.to_owned());
            name.and_then(|name| state.files.get(name).cloned())
        };
        let kind = match name.and_then(|name| name.rsplit('.').next()) {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let (status, body) = file.map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
        let head = format!(
            "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), &body].concat()).ok()
    }
}
