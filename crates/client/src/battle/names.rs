//! What the things of a battle are called.

use sanpan_battle::{Connection, Emote, Item, MemberId, Mode, Refusal, RoomView, Strength, Who};
use sanpan_play::{Language, t};

use super::Avatar;
use crate::AddressError;

/// A mode's name.
pub fn mode_name(mode: Mode, language: Language) -> String {
    match mode {
        Mode::FreeForAll => t!(language, "mode-free-for-all"),
        Mode::TwoTeams => t!(language, "mode-two-teams"),
        Mode::ThreeTeams => t!(language, "mode-three-teams"),
        Mode::Coop => t!(language, "mode-coop"),
    }
}

/// A mode's rules in a line.
pub fn mode_about(mode: Mode, language: Language) -> String {
    match mode {
        Mode::FreeForAll => t!(language, "mode-free-for-all-about"),
        Mode::TwoTeams => t!(language, "mode-two-teams-about"),
        Mode::ThreeTeams => t!(language, "mode-three-teams-about"),
        Mode::Coop => t!(language, "mode-coop-about"),
    }
}

/// An item's name.
pub fn item_name(item: Item, language: Language) -> String {
    match item {
        Item::Shuffle => t!(language, "item-shuffle"),
        Item::Bomb => t!(language, "item-bomb"),
        Item::Freeze => t!(language, "item-freeze"),
        Item::Obstacle => t!(language, "item-obstacle"),
        Item::Sunglasses => t!(language, "item-sunglasses"),
        Item::Mirror => t!(language, "item-mirror"),
    }
}

/// What an item does, in a sentence.
pub fn item_about(item: Item, language: Language) -> String {
    match item {
        Item::Shuffle => t!(language, "item-shuffle-about"),
        Item::Bomb => t!(language, "item-bomb-about"),
        Item::Freeze => t!(language, "item-freeze-about"),
        Item::Obstacle => t!(language, "item-obstacle-about"),
        Item::Sunglasses => t!(language, "item-sunglasses-about"),
        Item::Mirror => t!(language, "item-mirror-about"),
    }
}

/// A bot's strength.
pub fn strength_name(strength: Strength, language: Language) -> String {
    match strength {
        Strength::Easy => t!(language, "difficulty-easy"),
        Strength::Normal => t!(language, "difficulty-normal"),
        Strength::Hard => t!(language, "difficulty-hard"),
    }
}

/// What an emote says.
pub fn emote_text(emote: Emote, language: Language) -> String {
    match emote {
        Emote::Hello => t!(language, "emote-hello"),
        Emote::Nice => t!(language, "emote-nice"),
        Emote::Laugh => t!(language, "emote-laugh"),
        Emote::OhNo => t!(language, "emote-oh-no"),
        Emote::Hurry => t!(language, "emote-hurry"),
        Emote::GoodGame => t!(language, "emote-good-game"),
    }
}

/// The name of a team, counted from 0: red, blue or gold.
pub fn team_name(team: u8, language: Language) -> String {
    match team % 3 {
        0 => t!(language, "team-0"),
        1 => t!(language, "team-1"),
        _ => t!(language, "team-2"),
    }
}

/// Why something was turned down.
pub fn refusal_text(reason: Refusal, language: Language) -> String {
    match reason {
        Refusal::NotPlaying => t!(language, "refusal-not-playing"),
        Refusal::NotStarted => t!(language, "refusal-not-started"),
        Refusal::Frozen => t!(language, "refusal-frozen"),
        Refusal::TileGone => t!(language, "refusal-tile-gone"),
        Refusal::OtherKind => t!(language, "refusal-other-kind"),
        Refusal::NoPath => t!(language, "refusal-no-path"),
        Refusal::TooFast => t!(language, "refusal-too-fast"),
        Refusal::NoItem => t!(language, "refusal-no-item"),
        Refusal::BadTarget => t!(language, "refusal-bad-target"),
        Refusal::TargetImmune => t!(language, "refusal-target-immune"),
        Refusal::TargetAway => t!(language, "refusal-target-away"),
        Refusal::NoEffect => t!(language, "refusal-no-effect"),
        Refusal::NotHost => t!(language, "refusal-not-host"),
        Refusal::MatchRunning => t!(language, "refusal-match-running"),
        Refusal::NotReady => t!(language, "refusal-not-ready"),
        Refusal::TooFewPlayers => t!(language, "refusal-too-few-players"),
        Refusal::SeatsFull => t!(language, "refusal-seats-full"),
        Refusal::TeamFull => t!(language, "refusal-team-full"),
        Refusal::NoSuchTeam => t!(language, "refusal-no-such-team"),
        Refusal::NoSuchMember => t!(language, "refusal-no-such-member"),
        Refusal::NoDeal => t!(language, "refusal-no-deal"),
        Refusal::BadNickname => t!(language, "refusal-bad-nickname"),
        Refusal::BadCode => t!(language, "refusal-bad-code"),
        Refusal::NoSuchRoom => t!(language, "refusal-no-such-room"),
        Refusal::RoomFull => t!(language, "refusal-room-full"),
        Refusal::Removed => t!(language, "refusal-removed"),
        Refusal::Idle => t!(language, "refusal-idle"),
        Refusal::Replaced => t!(language, "refusal-replaced"),
        Refusal::NotInRoom => t!(language, "refusal-not-in-room"),
        Refusal::TooManyGuesses => t!(language, "refusal-too-many-guesses"),
        Refusal::TooManyRooms => t!(language, "refusal-too-many-rooms"),
        Refusal::Offline => t!(language, "refusal-offline"),
        Refusal::ServerFull => t!(language, "refusal-server-full"),
        Refusal::TooManyConnections => t!(language, "refusal-too-many-connections"),
        Refusal::StorageFailed => t!(language, "refusal-storage-failed"),
        Refusal::ServerStopping => t!(language, "refusal-server-stopping"),
        Refusal::WrongVersion => t!(language, "refusal-wrong-version"),
        Refusal::Malformed => t!(language, "refusal-malformed"),
        Refusal::TooLarge => t!(language, "refusal-too-large"),
        Refusal::OutOfOrder => t!(language, "refusal-out-of-order"),
        Refusal::Flooding => t!(language, "refusal-flooding"),
        Refusal::BadTitle => t!(language, "refusal-bad-title"),
        Refusal::BadRound => t!(language, "refusal-bad-round"),
        Refusal::NameTaken => t!(language, "refusal-name-taken"),
        Refusal::NameFixed => t!(language, "refusal-name-fixed"),
        Refusal::ContestFull => t!(language, "refusal-contest-full"),
        Refusal::Locked => t!(language, "refusal-locked"),
        Refusal::ContestOver => t!(language, "refusal-contest-over"),
        Refusal::NoChange => t!(language, "refusal-no-change"),
        Refusal::OldClient => t!(language, "refusal-old-client"),
        Refusal::OldServer => t!(language, "refusal-old-server"),
        // The enum is open, so a test checks that no refusal is left in English.
        _ => reason.to_string(),
    }
}

/// What is wrong with a typed address or link.
pub fn address_error_text(error: AddressError, language: Language) -> String {
    match error {
        AddressError::Scheme => t!(language, "address-bad-scheme"),
        AddressError::Host => t!(language, "address-bad-host"),
        AddressError::Port => t!(language, "address-bad-port"),
        AddressError::Room => t!(language, "address-bad-code"),
    }
}

/// The state of the connection, for a player who is `in_room` or still on the way to one.
pub fn connection_text(connection: Connection, in_room: bool, language: Language) -> String {
    match connection {
        Connection::Connecting => t!(language, "connection-connecting"),
        Connection::Online => t!(language, "connection-online"),
        Connection::Reconnecting { .. } if in_room => t!(language, "connection-reconnecting"),
        Connection::Reconnecting { .. } => t!(language, "connection-unreachable"),
        Connection::Stalled => refusal_text(Refusal::StorageFailed, language),
        Connection::Failed(reason) => refusal_text(reason, language),
    }
}

/// A name in parts: a nickname, or else a bot's name and its strength.
fn name_parts(who: &Who, bot_number: Option<usize>, language: Language) -> Vec<String> {
    match (who, bot_number) {
        (Who::Person(name), _) => vec![Avatar::split(name).1.to_owned()],
        (Who::Bot(strength), None) => {
            vec![t!(language, "battle-bot"), strength_name(*strength, language)]
        }
        (Who::Bot(strength), Some(number)) => vec![
            t!(language, "bot-name", number = number),
            t!(language, "bot-of-strength", strength = strength_name(*strength, language)),
        ],
    }
}

/// A person's nickname, or a bot's strength.
pub(super) fn name_of(who: &Who, language: Language) -> String {
    name_parts(who, None, language).join(" · ")
}

/// Who `member` is among `everyone`, and how many bots had arrived by then.
fn find_among<'a>(
    member: MemberId,
    everyone: impl Iterator<Item = (MemberId, &'a Who)> + Clone,
) -> Option<(&'a Who, usize)> {
    let (_, who) = everyone.clone().find(|(id, _)| *id == member)?;
    Some((who, everyone.filter(|(id, who)| *id <= member && matches!(who, Who::Bot(_))).count()))
}

/// The parts of the name of `member` among `everyone`, where bots are named by their arrival.
pub(super) fn name_among<'a>(
    member: MemberId,
    everyone: impl Iterator<Item = (MemberId, &'a Who)> + Clone,
    language: Language,
) -> Option<Vec<String>> {
    find_among(member, everyone).map(|(who, number)| name_parts(who, Some(number), language))
}

/// The face of `member` among `everyone`.
pub(super) fn avatar_among<'a>(
    member: MemberId,
    everyone: impl Iterator<Item = (MemberId, &'a Who)> + Clone,
) -> Option<Avatar> {
    find_among(member, everyone).map(|(who, number)| match who {
        Who::Person(name) => Avatar::of(name),
        Who::Bot(_) => Avatar::of_bot(number),
    })
}

/// The face of someone in a room or in its match.
pub fn avatar_in(room: &RoomView, member: MemberId) -> Avatar {
    avatar_among(member, room.players())
        .or_else(|| avatar_among(member, room.members.iter().map(|it| (it.id, &it.who))))
        .unwrap_or_default()
}

fn parts_in(room: &RoomView, member: MemberId, language: Language) -> Vec<String> {
    name_among(member, room.players(), language)
        .or_else(|| name_among(member, room.members.iter().map(|m| (m.id, &m.who)), language))
        .unwrap_or_default()
}

/// The name of someone in a room or in its match.
pub fn name_in(room: &RoomView, member: MemberId, language: Language) -> String {
    parts_in(room, member, language).join(" · ")
}

/// The same name without a bot's strength, for where room is scarce.
pub fn short_name_in(room: &RoomView, member: MemberId, language: Language) -> String {
    parts_in(room, member, language).into_iter().next().unwrap_or_default()
}
