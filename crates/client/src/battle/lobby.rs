//! What a room offers between matches: in its lobby, and under a ranking.

use sanpan_battle::{
    Client, Emote, Intent, MAX_SEATS, Member, QUICK_SEATS, RoomView, Strength, Who,
};
use sanpan_play::{Language, t};

use super::{RoomCommand, emote_text, name_in, strength_name, team_name};
use crate::commands::Control;

/// A lobby, ready to lay out.
#[non_exhaustive]
pub struct Lobby {
    /// The player's next step towards a match.
    pub main: Control<RoomCommand>,
    /// Everyone in the room, the seated first.
    pub rows: Vec<MemberRow>,
    /// Adding a bot, and taking or giving up a seat.
    pub seating: Vec<Control<RoomCommand>>,
    /// Whether the player may change the options. A quick match that counts down has fixed ones.
    pub can_configure: bool,
}

/// Someone in a lobby.
#[non_exhaustive]
pub struct MemberRow {
    /// Who it is.
    pub member: Member,
    /// What they are called.
    pub name: String,
    /// Whether they are offline, watching or ready, in a word.
    pub status: String,
    /// Changing their strength, removing them and changing their team, as far as these apply.
    /// Each comes with fuller words, which name the member.
    pub controls: Vec<(Control<RoomCommand>, String)>,
}

impl Lobby {
    /// The lobby of `room`, where a bot that is added has `strength`.
    pub fn new(room: &RoomView, strength: Strength, language: Language) -> Self {
        let mut rows: Vec<_> = room.members.iter().map(|it| row(room, it, language)).collect();
        rows.sort_by_key(|row| !row.member.seated);
        let add_bot = act(Intent::AddBot(strength), t!(language, "battle-add-bot"));
        let mut seating =
            Vec::from_iter(room.is_host().then(|| add_bot.enabled(room.has_free_seat())));
        seating.push(change_seat(room, language));
        let can_configure = room.is_host() && room.starts_in.is_none();
        Self { main: next_step(room, language), rows, seating, can_configure }
    }
}

/// The ways on from a ranking, the obvious one first. A rematch needs someone to have it with.
pub fn ranking_controls(room: &RoomView, language: Language) -> Vec<Control<RoomCommand>> {
    let has_a_say = |you: &&Member| seated(room) > 1 && (you.seated || room.is_host());
    let again = room.member(room.you).filter(has_a_say).map(|you| {
        let label = t!(language, if you.ready { "battle-cancel-ready" } else { "battle-rematch" });
        act(rematch(room), label)
    });
    let back = Control::new(RoomCommand::ToLobby, t!(language, "battle-to-lobby"));
    again.into_iter().chain([back]).collect()
}

/// Whom the next match waits for, to tell a player who is ready for it.
pub fn awaited_text(room: &RoomView, language: Language) -> Option<String> {
    let name = |member: &Member| {
        let name = name_in(room, member.id, language);
        if member.connected { name } else { t!(language, "battle-awaited-offline", name = name) }
    };
    let names: Vec<_> = room.awaited().filter(|_| is_ready(room)).map(name).collect();
    let list = names.join(&t!(language, "battle-between-names"));
    let present = room.members.iter().filter(|it| it.seated && it.connected).count();
    (!names.is_empty()).then(|| match present {
        // The match cannot start without them, however long they stay away.
        ..2 => t!(language, "battle-awaited-for-two", names = list),
        _ => t!(language, "battle-awaited", names = list),
    })
}

/// The things that a player can say.
pub fn emote_controls(language: Language) -> Vec<Control<Emote>> {
    Emote::ALL.map(|emote| Control::new(emote, emote_text(emote, language))).into()
}

fn act(intent: Intent, label: String) -> Control<RoomCommand> {
    Control::new(RoomCommand::Act(intent), label)
}

fn seated(room: &RoomView) -> usize {
    room.members.iter().filter(|member| member.seated).count()
}

pub(super) fn is_seated(room: &RoomView) -> bool {
    room.member(room.you).is_some_and(|you| you.seated)
}

fn is_ready(room: &RoomView) -> bool {
    room.member(room.you).is_some_and(|you| you.ready)
}

pub(super) fn can_start(room: &RoomView) -> bool {
    let mut others = room.members.iter().filter(|member| member.id != room.you);
    room.is_host() && others.all(|other| other.ready || !other.seated || !other.connected)
}

pub(super) fn rematch(room: &RoomView) -> Intent {
    if can_start(room) && !is_ready(room) { Intent::Start } else { Intent::Ready(!is_ready(room)) }
}

pub(super) fn add_bots(client: &mut Client, strength: Strength) {
    (1..QUICK_SEATS).for_each(|_| client.act(Intent::AddBot(strength)));
}

fn next_step(room: &RoomView, language: Language) -> Control<RoomCommand> {
    if let Some(left) = room.starts_in {
        let label = t!(language, "battle-starts-in", seconds = left.0.div_ceil(1000));
        act(Intent::Ready(true), label).enabled(false)
    } else if can_start(room) {
        act(Intent::Start, t!(language, "start"))
    } else if is_ready(room) {
        act(Intent::Ready(false), t!(language, "battle-waiting"))
    } else if room.is_host() {
        act(Intent::Ready(true), t!(language, "battle-start-when-ready"))
    } else if is_seated(room) {
        act(Intent::Ready(true), t!(language, "battle-ready"))
    } else {
        change_seat(room, language)
    }
}

fn change_seat(room: &RoomView, language: Language) -> Control<RoomCommand> {
    if is_seated(room) {
        act(Intent::Sit(false), t!(language, "battle-stand"))
    } else {
        act(Intent::Sit(true), t!(language, "battle-sit")).enabled(room.has_free_seat())
    }
}

/// The next team that has room for `member`, if there is one and the player may move them.
pub(super) fn next_team(room: &RoomView, member: &Member) -> Option<u8> {
    let teams = room.settings.mode.teams().filter(|_| member.id == room.you || room.is_host())?;
    // A bot makes way, so only people fill a team.
    let has_room = |team: &u8| {
        let people = room.members.iter().filter(|it| it.seated && it.is_person());
        people.filter(|it| it.team == *team).count() < MAX_SEATS / usize::from(teams)
    };
    (1..teams).map(|step| (member.team + step) % teams).find(has_room)
}

fn row(room: &RoomView, member: &Member, language: Language) -> MemberRow {
    let name = name_in(room, member.id, language);
    let mut controls = Vec::new();
    if let (Who::Bot(present), true) = (&member.who, room.is_host()) {
        let strength = Strength::ALL[(*present as usize + 1) % Strength::ALL.len()];
        let change = Intent::SetStrength { member: member.id, strength };
        let words = t!(language, "battle-change-strength", name = &name);
        controls.push((act(change, strength_name(*present, language)), words));
    }
    if room.is_host() && member.id != room.you {
        let remove = act(Intent::Remove(member.id), t!(language, "battle-remove-short"));
        controls.push((remove, t!(language, "battle-remove", name = &name)));
    }
    if member.seated && room.settings.mode.teams().is_some() {
        let next = next_team(room, member);
        let change = Intent::SetTeam { member: member.id, team: next.unwrap_or(member.team) };
        let team = team_name(member.team, language);
        let words = t!(language, "battle-change-team", name = &name, team = &team);
        controls.push((act(change, team).enabled(next.is_some()), words));
    }
    let status = match member {
        Member { connected: false, .. } => t!(language, "battle-away"),
        Member { seated: false, .. } => t!(language, "battle-watches"),
        Member { ready: true, .. } => t!(language, "battle-is-ready"),
        _ => t!(language, "battle-not-ready"),
    };
    MemberRow { member: member.clone(), name, status, controls }
}
