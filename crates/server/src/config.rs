//! What a server is told, and the limits it keeps.

use std::fmt::{self, Debug, Display};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

use tokio_postgres::config::Host;

use crate::Site;

/// Where a server keeps its rooms: an SQLite file, or a PostgreSQL database, which makes one service
/// of all the servers that share it.
///
/// It is made from a path, or parsed from a path or a `postgres://` URL. It never shows a password.
#[derive(Clone)]
pub struct Database(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Sqlite(PathBuf),
    Postgres(Box<tokio_postgres::Config>),
}

impl From<PathBuf> for Database {
    fn from(file: PathBuf) -> Self {
        Self(Backend::Sqlite(file))
    }
}

impl FromStr for Database {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once("://") {
            None if is_file_name(text) => Ok(PathBuf::from(text).into()),
            Some(("postgres" | "postgresql", rest)) if has_stray_at_sign(rest) => {
                Err("in a name or a password, write @ as %40 and ? as %3F".into())
            }
            Some(("postgres" | "postgresql", _)) => match with_known_ssl_mode(text)?.parse() {
                Ok(config) => Ok(Self(Backend::Postgres(Box::new(config)))),
                Err(error) => {
                    Err(format!("the URL is not valid: {}", crate::text::root_cause(&error)))
                }
            },
            _ => Err("expected the path of an SQLite file, or a postgres:// URL".into()),
        }
    }
}

/// The library knows no mode above `require`, in which the certificate and its name are both checked
/// here. That is what `verify-full` asks for, and more than `verify-ca` does.
fn with_known_ssl_mode(url: &str) -> Result<String, &'static str> {
    let Some((address, query)) = url.split_once('?') else { return Ok(url.into()) };
    let known = query.split('&').map(|parameter| match parameter {
        "sslmode=verify-full" | "sslmode=verify-ca" | "sslrootcert=system" => Ok("sslmode=require"),
        _ if parameter.starts_with("sslrootcert=") => {
            Err("name the file of sslrootcert in the variable SSL_CERT_FILE instead")
        }
        _ => Ok(parameter),
    });
    Ok(format!("{address}?{}", known.collect::<Result<Vec<_>, _>>()?.join("&")))
}

/// A mistyped URL, or PostgreSQL's `key=value` form, would name a new file after its password.
fn is_file_name(text: &str) -> bool {
    let is_url = matches!(text.split_once(':'), Some(("postgres" | "postgresql", _)));
    !(text.is_empty() || is_url || text.contains("password="))
}

/// The library ends the password at the first `@`, wherever that is. If it is the wrong one, the
/// rest of the password would be taken for the host, and shown.
fn has_stray_at_sign(url: &str) -> bool {
    url.rsplit_once('@').is_some_and(|(before, _)| before.contains(['@', '?']))
}

impl Display for Database {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Backend::Sqlite(file) => write!(out, "{}", file.display()),
            Backend::Postgres(config) => {
                out.write_str("postgres://")?;
                if let Some(Host::Tcp(host)) = config.get_hosts().first() {
                    write!(out, "{host}:{}", config.get_ports().first().unwrap_or(&5432))?;
                }
                write!(out, "/{}", config.get_dbname().unwrap_or_default())
            }
        }
    }
}

impl Debug for Database {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, out)
    }
}

/// How to run a server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 lets the system choose.
    pub listen: SocketAddr,
    /// The database. An SQLite file is made if it does not exist, and so are PostgreSQL's tables.
    pub database: Database,
    /// The `host:port` where other nodes reach this one, if not at its first shared address.
    pub advertise: Option<String>,
    /// Proxies whose `X-Forwarded-For` is believed, besides any on this machine.
    pub trusted_proxies: Vec<IpAddr>,
    /// The browser game to serve.
    pub site: Option<Site>,
    /// How much it takes on.
    pub limits: Limits,
}

impl Config {
    /// The defaults, for this address and database.
    pub fn new(listen: SocketAddr, database: impl Into<Database>) -> Self {
        Self {
            listen,
            database: database.into(),
            advertise: None,
            trusted_proxies: Vec::new(),
            site: None,
            limits: Limits::default(),
        }
    }
}

/// How much a server takes on. The limits for one address do not apply to loopback.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_way_of_writing_a_password_gets_it_shown() {
        for (text, shown) in [
            ("postgres://me:my%40secret@db/games", Some("postgres://db:5432/games")),
            ("postgres://me@db/games?password=my%40secret", Some("postgres://db:5432/games")),
            ("postgres/me@home.sqlite", Some("postgres/me@home.sqlite")),
            ("postgres://me:my@secret@db/games", None),
            ("postgres://db/games?password=my@secret", None),
            ("postgres:/me:secret@db/games", None),
            ("host=db password=secret", None),
        ] {
            let read = text.parse::<Database>().map(|database| database.to_string());
            assert_eq!(read.as_deref().ok(), shown, "{text}");
            assert!(!format!("{read:?}").contains("secret"), "{read:?}");
        }
    }

    #[test]
    fn the_modes_that_verify_a_certificate_are_taken() {
        let read = |query: &str| format!("postgres://db/games?{query}").parse::<Database>();
        for query in
            ["sslmode=verify-full", "port=1&sslmode=verify-ca&user=me", "sslrootcert=system"]
        {
            let Backend::Postgres(config) = read(query).unwrap().0 else { panic!("{query}") };
            assert_eq!(config.get_ssl_mode(), tokio_postgres::config::SslMode::Require);
        }
        assert!(
            read("sslmode=verify-full&sslrootcert=ca.pem").unwrap_err().contains("SSL_CERT_FILE")
        );
    }
}
