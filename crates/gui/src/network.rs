//! What battles need from the place where the application runs.

use std::any::Any;

use sanpan_battle::{Client, Identity, Nickname};
use sanpan_client::{ServerAddress, Socket, Waker};

type Connect = dyn Fn(&ServerAddress, Waker, Identity, Nickname) -> Client;
type Host = dyn Fn() -> Result<Hosting, String>;

/// The ways to other players. The default knows no server, cannot host, and uses real sockets.
pub struct Network {
    /// The server to use until the player names another. In a browser it is the page's origin.
    pub default_server: Option<ServerAddress>,
    /// Where the game's page is, for links to puzzles. It may be a host without battles.
    pub page: Option<ServerAddress>,
    /// Starts a server for the local network, or says why not. A browser has no such thing.
    pub host: Option<Box<Host>>,
    /// Makes a client of a server.
    pub connect: Box<Connect>,
}

/// A server that this program runs.
pub struct Hosting {
    /// Where this machine reaches it.
    pub local: ServerAddress,
    /// Where other machines may reach it, likeliest first.
    pub shared: Vec<ServerAddress>,
    /// Whether it serves the game's page, so that a room's link opens in a browser.
    pub has_site: bool,
    /// Keeps it running until this is dropped.
    pub server: Box<dyn Any>,
}

impl Default for Network {
    fn default() -> Self {
        let connect: Box<Connect> = Box::new(|server, waker, identity, name| {
            Client::new(Socket::new(server, waker), identity, name)
        });
        Self { default_server: None, page: None, host: None, connect }
    }
}
