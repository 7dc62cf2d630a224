//! The server that the window runs for the local network.

use std::net::Ipv4Addr;

use sanpan_battle::DEFAULT_PORT;
use sanpan_client::storage::data_folder;
use sanpan_gui::{Hosting, Network};
use sanpan_server::{Config, Server, StartError};

/// Real sockets, and a way to host.
pub(crate) fn network() -> Network {
    Network { host: Some(Box::new(host)), ..Network::default() }
}

/// Ports are tried in a fixed order, so that a restarted window is found where it was. Each has
/// its own database, as another window may hold the one before.
fn host() -> Result<Hosting, String> {
    let site = crate::site::built_in();
    let start = |port: u16| {
        let database = data_folder().join(format!("hosted-{port}.sqlite"));
        let mut config = Config::new((Ipv4Addr::UNSPECIFIED, port).into(), database);
        config.site.clone_from(&site);
        Server::start(config)
    };
    let is_taken = |tried: &Result<_, _>| matches!(tried, Err(StartError::Listen(..)));
    let last = DEFAULT_PORT + 9;
    let tried = (DEFAULT_PORT..last).map(start).find(|tried| !is_taken(tried));
    let server = tried.unwrap_or_else(|| start(last)).map_err(|error| error.to_string())?;
    Ok(Hosting {
        local: server.local_address().into(),
        shared: server.shared_addresses().into_iter().map(Into::into).collect(),
        has_site: site.is_some(),
        server: Box::new(server),
    })
}
