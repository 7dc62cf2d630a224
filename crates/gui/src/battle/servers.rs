//! Where a battle is played, and how to get a client that is connected there.

use sanpan_battle::{Client, Identity, LocalServer, Nickname};
use sanpan_client::{ServerAddress, Waker};
use sanpan_play::t;

use crate::shell::Shell;
use crate::{Hosting, Network};

/// Where a room is.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Venue {
    /// In this program, with bots and no server.
    Table,
    /// On the server that this program hosts, which starts when it is first needed.
    Hosted,
    Remote(ServerAddress),
}

/// The platform's network, and the hosted server, which outlives the room that it was started for.
pub(crate) struct Servers {
    network: Network,
    pub(super) hosting: Option<Hosting>,
}

impl Servers {
    pub(crate) fn new(network: Network) -> Self {
        Self { network, hosting: None }
    }

    /// A page of the game that other devices can reach: the platform's, or else the hosted one.
    pub(crate) fn page(&self) -> Option<&ServerAddress> {
        let hosted = self.hosting.as_ref().filter(|hosting| hosting.has_site);
        self.network.page.as_ref().or(hosted.and_then(|hosting| hosting.shared.first()))
    }

    pub(super) fn can_host(&self) -> bool {
        self.network.host.is_some()
    }

    /// Starts the hosted server if it is not running, and gives its address on this machine.
    fn host(&mut self) -> Option<Result<ServerAddress, String>> {
        let hosting =
            self.hosting.take().map(Ok).or_else(|| Some(self.network.host.as_ref()?()))?;
        Some(hosting.map(|hosting| self.hosting.insert(hosting).local.clone()))
    }
}

impl Venue {
    /// The server last used, or else the platform's, or else the hosted one if it is running.
    pub(super) fn known(shell: &Shell) -> Option<Self> {
        let (last, servers) = (shell.profile.battle().server.as_ref(), &shell.servers);
        let remote = last.or(servers.network.default_server.as_ref()).cloned().map(Self::Remote);
        remote.or(servers.hosting.as_ref().map(|_| Self::Hosted))
    }

    /// The address of a server that is not this program's.
    pub(super) fn remote(&self) -> Option<&ServerAddress> {
        if let Self::Remote(server) = self { Some(server) } else { None }
    }

    /// Makes this the known venue.
    pub(super) fn remember(&self, shell: &mut Shell) {
        shell.profile.change_battle(|kept| kept.server = self.remote().cloned());
    }

    /// A client for this device's player, or the reason in words why there can be none.
    pub(super) fn connect(&self, shell: &mut Shell) -> Result<Client, String> {
        let name = own_name(shell);
        let identity = shell.profile.change_battle(sanpan_client::battle::Preferences::identity);
        self.connect_as(identity, name, shell)
    }

    pub(super) fn connect_as(
        &self,
        identity: Option<Identity>,
        name: Nickname,
        shell: &mut Shell,
    ) -> Result<Client, String> {
        let server = match self {
            Self::Table => {
                // A table has one visitor, who needs no secret.
                let table = LocalServer::new(shell.next_seed());
                return Ok(Client::new(table, Identity::from_bytes([0; 16]), name));
            }
            Self::Hosted => (shell.servers.host())
                .ok_or_else(|| t!(shell, "battle-no-server"))?
                .map_err(|cause| t!(shell, "battle-cannot-host", cause = cause))?,
            Self::Remote(server) => server.clone(),
        };
        let identity = identity.ok_or_else(|| t!(shell, "battle-no-identity"))?;
        let ctx = shell.motion.ctx.clone();
        let waker = Waker::new(move || ctx.request_repaint());
        Ok((shell.servers.network.connect)(&server, waker, identity, name))
    }
}

/// The player's nickname, which is made up if they have none yet.
pub(super) fn own_name(shell: &mut Shell) -> Nickname {
    let (language, seed) = (shell.language, shell.next_seed());
    shell.profile.change_battle(|kept| kept.name(language, seed))
}
