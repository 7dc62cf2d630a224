//! Items of release 0.1.0 that the front ends no longer use.

use sanpan_battle::{Client, Intent, Member, RoomView, Settings, Strength};
use sanpan_play::Language;

use super::{lobby, settings_parts};

/// Makes a new room with one person into a match against bots.
#[deprecated(note = "a local `Visit` does this")]
pub fn fill_with_bots(client: &mut Client, strength: Strength) {
    lobby::add_bots(client, strength);
}

/// Whether the player is the host, and nobody who is there has yet to get ready.
#[deprecated(note = "use `Lobby::main`")]
pub fn can_start(room: &RoomView) -> bool {
    lobby::can_start(room)
}

/// Asks for a rematch, or takes that back.
#[deprecated(note = "use `ranking_controls`")]
pub fn toggle_rematch(room: &RoomView) -> Intent {
    lobby::rematch(room)
}

/// Moves `member` to the next team that has room, if there is one and the player may.
#[deprecated(note = "use `MemberRow::controls`")]
pub fn change_team(room: &RoomView, member: &Member) -> Option<Intent> {
    lobby::next_team(room, member).map(|team| Intent::SetTeam { member: member.id, team })
}

/// A room's options in a line.
#[deprecated(note = "use `settings_parts`")]
pub fn settings_summary(settings: &Settings, language: Language) -> String {
    settings_parts(settings, false, language).join(" · ")
}
