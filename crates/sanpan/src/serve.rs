//! `sanpan serve`: the battle server.

use std::io::{IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use sanpan_battle::DEFAULT_PORT;
use sanpan_server::{Config, Database, Limits, Server, Site, StartError};

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Where to listen: a port, an address, or both; 0.0.0.0 lets the local network in
    #[arg(long, value_name = "ADDR", value_parser = listen_address, default_value = "127.0.0.1")]
    listen: SocketAddr,
    /// An SQLite file, or a postgres:// URL that several nodes share [default: server.sqlite in the
    /// data folder]
    #[arg(long, value_name = "PATH|URL")]
    database: Option<String>,
    /// Where the other nodes reach this one [default: the address it listens on, or for 0.0.0.0 its
    /// first private address]
    #[arg(long, value_name = "HOST:PORT", value_parser = node_address)]
    advertise: Option<String>,
    /// Serve the browser game from this folder [default: the one built in, if any]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address, as from loopback; may be repeated
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    /// The most sockets in all
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections)]
    max_connections: usize,
    /// The most open rooms in all
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms)]
    max_rooms: usize,
    /// The most sockets from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections_per_address)]
    connections_per_address: usize,
    /// The most open rooms made from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms_per_address)]
    rooms_per_address: usize,
    /// The least important log lines to write: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
    /// Write each log line as JSON
    #[arg(long)]
    log_json: bool,
}

fn listen_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
    let is_number = !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit());
    if is_number && port.parse::<u16>().is_err() {
        return Err("a port is at most 65535".into());
    }
    // The system would fill in a short address, and take 192.168.1 for 192.168.0.1.
    let is_dotted =
        host.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_dotted && text.parse::<Ipv4Addr>().is_err() {
        return Err("an address is four numbers up to 255, such as 0.0.0.0".into());
    }
    let found = text.to_socket_addrs().or_else(|_| (text, DEFAULT_PORT).to_socket_addrs());
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.ok_or_else(|| format!("expected something like 0.0.0.0:{DEFAULT_PORT}"))
}

fn node_address(text: &str) -> Result<String, String> {
    let found = text.to_socket_addrs();
    found
        .map(|_| text.into())
        .map_err(|error| format!("expected something like 10.0.0.5:{DEFAULT_PORT}: {error}"))
}

/// Raises the limit on open files, which often starts near 1,000, and says whether `count` sockets fit.
pub(crate) fn allow_sockets(count: usize) -> bool {
    let wanted = (count as u64).saturating_add(256);
    rlimit::increase_nofile_limit(wanted.saturating_mul(2)).is_ok_and(|limit| limit >= wanted)
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    let logs = tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(options.log);
    // The logger would report a failed write on standard error, fail again, and panic.
    let logs = logs.log_internal_errors(false);
    if options.log_json {
        logs.json().flatten_event(true).init();
    } else {
        logs.with_target(false).with_ansi(std::io::stderr().is_terminal()).init();
    }
    if !allow_sockets(options.max_connections) {
        tracing::warn!("the system's limit on open files is below --max-connections");
    }
    let database = match options.database {
        // Clap would repeat a bad URL in its error, password and all.
        Some(text) => {
            text.parse().map_err(|cause| Failure::Input(format!("--database: {cause}")))?
        }
        None => Database::from(sanpan_client::storage::data_folder().join("server.sqlite")),
    };
    let mut config = Config::new(options.listen, database);
    config.advertise = options.advertise;
    config.site = match &options.web {
        Some(folder) => Some(Site::read(folder).map_err(|cause| {
            Failure::Input(format!("cannot serve {}: {cause}", folder.display()))
        })?),
        None => crate::site::built_in(),
    };
    config.trusted_proxies = options.trusted_proxy;
    config.limits.connections = options.max_connections;
    config.limits.rooms = options.max_rooms;
    config.limits.connections_per_address = options.connections_per_address;
    config.limits.rooms_per_address = options.rooms_per_address;
    let server = Server::start(config).map_err(|error| match error {
        StartError::Database(..) => Failure::Input(error.to_string()),
        _ => Failure::Other(error.to_string()),
    })?;
    let mut addresses = server.shared_addresses();
    addresses.insert(0, server.local_address());
    addresses.dedup();
    Ok(server.run_until_signal(|| {
        for address in addresses {
            // A server goes on whether or not anyone reads this.
            writeln!(std::io::stdout(), "http://{address}").ok();
        }
    })?)
}
