//! What a server is told, and the limits it keeps.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use crate::Site;

/// How to run a server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 lets the system choose.
    pub listen: SocketAddr,
    /// The SQLite file, which is made if it does not exist.
    pub database: PathBuf,
    /// Proxies whose `X-Forwarded-For` is believed, besides any on this machine.
    pub trusted_proxies: Vec<IpAddr>,
    /// The browser game to serve.
    pub site: Option<Site>,
    /// How much it takes on.
    pub limits: Limits,
}

impl Config {
    /// The defaults, for this address and database.
    pub fn new(listen: SocketAddr, database: PathBuf) -> Self {
        Self {
            listen,
            database,
            trusted_proxies: Vec::new(),
            site: None,
            limits: Limits::default(),
        }
    }
}

/// How much a server takes on. The limits for one address do not apply to loopback.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Sockets in all. The last tenth is kept for players returning to their rooms.
    pub connections: usize,
    /// Open rooms in all.
    pub rooms: usize,
    /// Sockets from one address.
    pub connections_per_address: usize,
    /// Open rooms made from one address.
    pub rooms_per_address: usize,
}

impl Limits {
    /// The defaults, which leave room for a school behind one address.
    pub const DEFAULT: Self = Self {
        connections: 10_000,
        rooms: 5000,
        connections_per_address: 256,
        rooms_per_address: 128,
    };
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}
