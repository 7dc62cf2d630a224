//! The browser game's files, held in memory, so that no request ever names a file on the disk.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use sha2::{Digest, Sha256};

const INDEX: &str = "index.html";
/// The names in this folder hold a hash of the contents, so a browser may keep them for ever.
const ASSETS: &str = "assets/";
/// Each coding with the ending of its ready-made files, best first.
const CODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];
/// Over ten times the real site.
const MAX_MEGABYTES: u64 = 256;

/// What `cargo xtask web` builds.
#[derive(Clone)]
pub struct Site(Arc<BTreeMap<String, Bytes>>);

impl Site {
    /// A site of files that are part of the program, each with its path. It needs an `index.html`.
    pub fn built_in(
        files: impl IntoIterator<Item = (&'static str, &'static [u8])>,
    ) -> Option<Self> {
        Self::new(files.into_iter().map(|(path, bytes)| (path.to_owned(), bytes.into())).collect())
    }

    /// Reads the files of `folder` and of its `assets`, but for hidden ones.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let not_a_site = || io::Error::other("it is not a folder that `cargo xtask web` built");
        let mut files = BTreeMap::new();
        let mut total = 0;
        if !folder.join(ASSETS).is_dir() {
            return Err(not_a_site());
        }
        for inner in ["", ASSETS] {
            for entry in fs::read_dir(folder.join(inner))? {
                let path = entry?.path();
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if path.is_file() && !name.starts_with('.') {
                    total += path.metadata()?.len();
                    if total > MAX_MEGABYTES << 20 {
                        return Err(io::Error::other(format!("it holds over {MAX_MEGABYTES} MB")));
                    }
                    files.insert(format!("{inner}{name}"), fs::read(&path)?.into());
                }
            }
        }
        Self::new(files).ok_or_else(not_a_site)
    }

    fn new(files: BTreeMap<String, Bytes>) -> Option<Self> {
        files.contains_key(INDEX).then(|| Self(Arc::new(files)))
    }

    fn file(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let plain = self.0.get(path)?;
        let packed = CODINGS
            .into_iter()
            .filter(|(coding, _)| accepts(request, coding))
            .find_map(|(coding, end)| Some((coding, self.0.get(&format!("{path}{end}"))?)));
        // The tag is weak, as all codings of a file share it.
        let (caching, tag) = match path.strip_prefix(ASSETS) {
            Some(name) => ("public, max-age=31536000, immutable", Sha256::digest(name)),
            None => ("no-cache", Sha256::digest(plain)),
        };
        let tag = format!("\"{:016x}\"", u64::from_be_bytes(std::array::from_fn(|i| tag[i])));
        let is_fresh = listed(request, &IF_NONE_MATCH)
            .any(|known| known == "*" || known.trim_start_matches("W/") == tag);
        let validity =
            [(ETAG, &*format!("W/{tag}")), (CACHE_CONTROL, caching), (VARY, "Accept-Encoding")];
        if is_fresh {
            return Some((StatusCode::NOT_MODIFIED, validity).into_response());
        }
        let kind = [(CONTENT_TYPE, media_type(path)), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
        let body = packed.map_or(plain, |(_, bytes)| bytes).clone();
        let mut response = (validity, kind, body).into_response();
        if let Some((coding, _)) = packed {
            response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static(coding));
        }
        Some(response)
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.0.keys()).finish()
    }
}

/// Answers a request for `path`. Without a site, the front page says how to get one.
pub(crate) fn respond(site: Option<&Site>, path: &str, request: &HeaderMap) -> Response {
    let path = path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let found = match site {
        Some(site) => site.file(path, request),
        None => (path == INDEX).then(|| {
            let page = Html(include_str!("../page/no-site.html"));
            ([(CACHE_CONTROL, "no-cache")], page).into_response()
        }),
    };
    found.unwrap_or_else(|| (StatusCode::NOT_FOUND, "not found\n").into_response())
}

fn listed<'a>(request: &'a HeaderMap, name: &HeaderName) -> impl Iterator<Item = &'a str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    listed(request, &ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(coding) && weight.is_none_or(|weight| weight > 0.0)
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn site(index: &str) -> Site {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(ASSETS)).unwrap();
        fs::write(folder.path().join(INDEX), index).unwrap();
        for name in [".secret", "assets/1-a.wasm", "assets/1-a.wasm.br", "assets/1-a.wasm.gz"] {
            fs::write(folder.path().join(name), name).unwrap();
        }
        Site::read(folder.path()).unwrap()
    }

    fn get(site: &Site, path: &str, header: HeaderName, value: &str) -> Response {
        respond(Some(site), path, &HeaderMap::from_iter([(header, value.parse().unwrap())]))
    }

    fn body(response: Response) -> String {
        let bytes = axum::body::to_bytes(response.into_body(), 4096).now_or_never();
        String::from_utf8(bytes.unwrap().unwrap().into()).unwrap()
    }

    #[test]
    fn an_asset_comes_in_the_best_accepted_coding_and_is_kept_for_ever() {
        for (accepted, coding, ending) in [
            ("gzip, deflate, br", Some("br"), ".br"),
            ("GZIP;q=0.5, br; q=0", Some("gzip"), ".gz"),
            ("zstd", None, ""),
        ] {
            let response = get(&site("page"), "/assets/1-a.wasm", ACCEPT_ENCODING, accepted);
            let header = |name| response.headers().get(name).map(|value| value.to_str().unwrap());
            assert_eq!(header(CONTENT_ENCODING), coding);
            assert_eq!(header(CONTENT_TYPE), Some("application/wasm"));
            assert_eq!(header(VARY), Some("Accept-Encoding"));
            assert!(header(CACHE_CONTROL).unwrap().contains("immutable"));
            assert_eq!(body(response), format!("assets/1-a.wasm{ending}"));
        }
    }

    #[test]
    fn the_page_is_sent_again_only_when_it_has_changed() {
        let first = get(&site("old"), "/", ACCEPT_ENCODING, "br");
        assert_eq!(first.headers()[CACHE_CONTROL], "no-cache");
        let tag = first.headers()[ETAG].to_str().unwrap();
        assert_eq!(get(&site("old"), "/", IF_NONE_MATCH, tag).status(), StatusCode::NOT_MODIFIED);
        assert_eq!(body(get(&site("new"), "/", IF_NONE_MATCH, tag)), "new");
    }

    #[test]
    fn nothing_but_the_site_is_served() {
        for path in ["/.secret", "/assets/../index.html", "/assets/", "/other"] {
            let response = get(&site("page"), path, ACCEPT_ENCODING, "br");
            assert_eq!(response.status(), StatusCode::NOT_FOUND, "{path}");
        }
    }

    #[test]
    fn a_missing_site_is_explained() {
        assert!(body(respond(None, "/", &HeaderMap::new())).contains("cargo xtask play"));
        let empty = tempfile::tempdir().unwrap();
        assert!(Site::read(empty.path()).unwrap_err().to_string().contains("cargo xtask web"));
    }
}
