//! What a lobby's buttons ask of the room.

use sanpan_battle::{Client, Intent, MAX_SEATS, Member, QUICK_SEATS, RoomView, Strength};

/// Makes a new room with one person into a match against bots.
pub fn fill_with_bots(client: &mut Client, strength: Strength) {
    (1..QUICK_SEATS).for_each(|_| client.act(Intent::AddBot(strength)));
}

/// Whether the player is the host, and nobody who is there has yet to get ready.
pub fn can_start(room: &RoomView) -> bool {
    let mut others = room.members.iter().filter(|member| member.id != room.you);
    room.is_host() && others.all(|other| other.ready || !other.seated || !other.connected)
}

/// Asks for a rematch, or takes that back.
pub fn toggle_rematch(room: &RoomView) -> Intent {
    let is_ready = room.member(room.you).is_some_and(|own| own.ready);
    if can_start(room) && !is_ready { Intent::Start } else { Intent::Ready(!is_ready) }
}

/// Moves `member` to the next team that has room, if there is one and the player may.
pub fn change_team(room: &RoomView, member: &Member) -> Option<Intent> {
    let teams = room.settings.mode.teams().filter(|_| member.id == room.you || room.is_host())?;
    // A bot makes way, so only people fill a team.
    let has_room = |team: &u8| {
        let people = room.members.iter().filter(|it| it.seated && it.is_person());
        people.filter(|it| it.team == *team).count() < MAX_SEATS / usize::from(teams)
    };
    let team = (1..teams).map(|step| (member.team + step) % teams).find(has_room)?;
    Some(Intent::SetTeam { member: member.id, team })
}
