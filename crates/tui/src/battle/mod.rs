//! Battles against bots and in online rooms.

mod hall;
mod lobby;
mod rivals;
mod room;
mod stage;

pub(crate) use hall::Hall;
use sanpan_battle::{Client, Identity, LocalServer, Nickname};
use sanpan_client::fresh_seed;

use self::room::Room;
#[cfg(test)]
pub(crate) use self::stage::Stage;
use crate::shell::Shell;

/// The player's name, which is invented for one who has none.
fn nickname(shell: &mut Shell) -> Nickname {
    let language = shell.language();
    shell.profile.change_battle(|battle| battle.name(language, fresh_seed()))
}

/// Opens a room in this process, which bots fill.
pub(crate) fn against_bots(shell: &mut Shell) {
    // A table has one visitor, so any identity will do.
    let mut client = Client::new(
        LocalServer::new(shell.seeds.next()),
        Identity::from_bytes([0; 16]),
        nickname(shell),
    );
    client.create(shell.profile.battle().room, false);
    shell.open(Room::new(client, None, None));
}
