//! The server that the window runs for the local network.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sanpan_battle::DEFAULT_PORT;
use sanpan_client::storage::data_folder;
use sanpan_client::{system_error_text, system_language};
use sanpan_gui::{Hosting, Network};
use sanpan_play::{Language, t};
use sanpan_server::{Config, Server, StartError};

const PORTS: u16 = 10;
/// A port counts as lately used for as long as a player's seat is remembered.
const LATELY: Duration = Duration::from_hours(1);

/// Real sockets, and a way to host.
pub(crate) fn network() -> Network {
    Network { host: Some(Box::new(host)), ..Network::default() }
}

/// Each port has its own database, as another window may hold the one before.
fn database(folder: &Path, port: u16) -> PathBuf {
    folder.join(format!("hosted-{port}.sqlite"))
}

/// The ports to try. Those hosted on lately come first, so that a restarted window finds its rooms,
/// and their players find it.
fn ports(folder: &Path) -> Vec<u16> {
    let idle_for = |port| {
        let file = database(folder, port);
        let age = |file: &PathBuf| file.metadata().ok()?.modified().ok()?.elapsed().ok();
        [file.with_extension("sqlite-wal"), file].iter().filter_map(age).min()
    };
    let mut ports: Vec<_> = (DEFAULT_PORT..DEFAULT_PORT + PORTS).collect();
    ports.sort_by_cached_key(|&port| idle_for(port).unwrap_or(LATELY).min(LATELY));
    ports
}

fn host() -> Result<Hosting, String> {
    let site = crate::site::built_in();
    let folder = data_folder();
    let start = |port: u16| {
        // On macOS, binding all addresses succeeds even if another server has this port on loopback.
        // That server would then get this window's connections, so loopback is tried first.
        let loopback = (Ipv4Addr::LOCALHOST, port).into();
        TcpListener::bind(loopback).map_err(|error| StartError::Listen(loopback, error))?;
        let mut config = Config::new((Ipv4Addr::UNSPECIFIED, port).into(), database(&folder, port));
        config.site.clone_from(&site);
        Server::start(config)
    };
    let is_taken = |tried: &Result<_, _>| matches!(tried, Err(StartError::Listen(..)));
    let tried = ports(&folder).into_iter().map(start).find(|tried| !is_taken(tried));
    let server = tried
        .unwrap_or_else(|| start(DEFAULT_PORT))
        .map_err(|error| cause(&error, system_language()))?;
    Ok(Hosting {
        local: server.local_address().into(),
        shared: server.shared_addresses().into_iter().map(Into::into).collect(),
        has_site: site.is_some(),
        server: Box::new(server),
    })
}

/// Why no port could be hosted on, for a player.
fn cause(error: &StartError, language: Language) -> String {
    match error {
        StartError::Listen(_, error) if error.kind() == ErrorKind::AddrInUse => {
            let [first, last] = [DEFAULT_PORT, DEFAULT_PORT + PORTS - 1].map(|it| it.to_string());
            t!(language, "battle-ports-taken", first = first, last = last)
        }
        StartError::Listen(_, error) | StartError::Threads(error) => {
            system_error_text(error, language)
        }
        other => t!(language, "system-other", cause = other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_player_is_told_which_ports_are_taken() {
        let taken = StartError::Listen(([0, 0, 0, 0], 7333).into(), ErrorKind::AddrInUse.into());
        assert_eq!(
            cause(&taken, Language::English),
            "Other programs are using all of the ports 7333 to 7342."
        );
    }

    #[test]
    fn the_port_that_was_hosted_on_lately_is_tried_first() {
        let folder = tempfile::tempdir().unwrap();
        for (port, minutes) in [(7333, 30), (7335, 2), (7337, 90)] {
            let file = std::fs::File::create(database(folder.path(), port)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_mins(minutes)).unwrap();
        }
        assert_eq!(ports(folder.path())[..5], [7335, 7333, 7334, 7336, 7337]);
    }
}
