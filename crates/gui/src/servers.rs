//! The servers that the window can reach, and the one that it may host.

use egui::Context;
use sanpan_battle::{Client, Identity, Nickname};
use sanpan_client::battle::Venue;
use sanpan_client::{Profile, ServerAddress, Waker};
use sanpan_play::{Language, t};

use crate::{Hosting, Network};

/// The platform's network, and the hosted server, which outlives the room that it was started for.
pub(crate) struct Servers {
    network: Network,
    waker: Waker,
    pub(crate) hosting: Option<Hosting>,
    /// Which of the hosted server's shared addresses is given to others.
    pub(crate) chosen_address: usize,
}

impl Servers {
    pub(crate) fn new(ctx: &Context, network: Network) -> Self {
        let ctx = ctx.clone();
        Self {
            network,
            waker: Waker::new(move || ctx.request_repaint()),
            hosting: None,
            chosen_address: 0,
        }
    }

    /// A page of the game that other devices can reach: the platform's, or else the hosted one.
    pub(crate) fn page(&self) -> Option<&ServerAddress> {
        let has_site = self.hosting.as_ref().is_some_and(|hosting| hosting.has_site);
        self.network.page.as_ref().or(self.shared_address().filter(|_| has_site))
    }

    /// Where other devices reach the hosted server.
    pub(crate) fn shared_address(&self) -> Option<&ServerAddress> {
        self.hosting.as_ref()?.shared.get(self.chosen_address)
    }

    pub(crate) fn can_host(&self) -> bool {
        self.network.host.is_some()
    }

    /// The server last used, or else the platform's, or else the hosted one if it is running.
    pub(crate) fn known(&self, profile: &Profile) -> Option<Venue> {
        let remote = profile.battle().server.as_ref().or(self.network.default_server.as_ref());
        remote.cloned().map(Venue::Remote).or(self.hosting.as_ref().map(|_| Venue::Hosted))
    }

    /// Whether the known server is the one that the page came from.
    pub(crate) fn is_usual(&self, profile: &Profile) -> bool {
        let usual = self.network.default_server.clone().map(Venue::Remote);
        usual.is_some() && self.known(profile) == usual
    }

    /// Where a new room is opened: on the known server, or else on this computer if it can host.
    pub(crate) fn for_new_room(&self, profile: &Profile) -> Option<Venue> {
        self.known(profile).or(self.can_host().then_some(Venue::Hosted))
    }

    /// A client of the venue's server, or the reason why there can be none. The hosted server
    /// starts when it is first needed.
    pub(crate) fn connect(
        &mut self,
        venue: &Venue,
        identity: Identity,
        name: Nickname,
        language: Language,
    ) -> Result<Client, String> {
        let server = match (venue.remote(), &self.hosting, &self.network.host) {
            (Some(server), ..) => server,
            (None, Some(hosting), _) => &hosting.local,
            (None, None, Some(host)) => {
                let hosting = host().map_err(|why| t!(language, "battle-cannot-host", cause = why));
                &self.hosting.insert(hosting?).local
            }
            (None, None, None) => return Err(t!(language, "battle-no-server")),
        };
        Ok((self.network.connect)(server, self.waker.clone(), identity, name))
    }
}
