//! The browser game that is built into the program.

use sanpan_server::Site;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// There is none unless `cargo xtask web` ran before the build.
pub(crate) fn built_in() -> Option<Site> {
    Site::built_in(FILES.iter().copied())
}
