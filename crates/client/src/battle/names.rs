//! What the things of a battle are called.

use sanpan_battle::{
    Connection, Emote, Item, MemberId, Mode, Refusal, RoomView, Settings, Strength, Who,
};
use sanpan_link::Shift;
use sanpan_play::{Language, link, t};

use crate::AddressError;

/// A mode's name.
pub fn mode_name(mode: Mode, language: Language) -> String {
    t!(language, &format!("mode-{}", mode.code()))
}

/// A mode's rules in a line.
pub fn mode_about(mode: Mode, language: Language) -> String {
    t!(language, &format!("mode-{}-about", mode.code()))
}

/// An item's name.
pub fn item_name(item: Item, language: Language) -> String {
    t!(language, &format!("item-{}", item.code()))
}

/// What an item does, in a sentence.
pub fn item_about(item: Item, language: Language) -> String {
    t!(language, &format!("item-{}-about", item.code()))
}

/// A bot's strength.
pub fn strength_name(strength: Strength, language: Language) -> String {
    t!(language, &format!("difficulty-{}", strength.code()))
}

/// What an emote says.
pub fn emote_text(emote: Emote, language: Language) -> String {
    t!(language, &format!("emote-{}", emote.code()))
}

/// The name of a team, counted from 0: red, blue or gold.
pub fn team_name(team: u8, language: Language) -> String {
    t!(language, &format!("team-{}", team % 3))
}

/// Why something was turned down.
pub fn refusal_text(reason: Refusal, language: Language) -> String {
    t!(language, &format!("refusal-{}", reason.code()))
}

/// What is wrong with a typed address or link.
pub fn address_error_text(error: AddressError, language: Language) -> String {
    t!(language, &format!("address-{}", error.code()))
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

/// A room's options in a line.
pub fn settings_summary(settings: &Settings, language: Language) -> String {
    let mut parts = vec![mode_name(settings.mode, language)];
    if settings.mode != Mode::Coop {
        parts.push(match settings.map {
            Some(arena) => link::map_name(arena.named().id, language),
            None => t!(language, "battle-random-map"),
        });
    }
    parts.push(link::difficulty_name(settings.difficulty, language));
    if settings.shift != Shift::None {
        parts.push(link::shift_caption(settings.shift, language, false, false));
    }
    parts.push(t!(language, if settings.items { "battle-items-on" } else { "battle-items-off" }));
    if settings.mode != Mode::Coop && settings.patience != Settings::default().patience {
        parts.push(t!(language, "battle-seconds", seconds = settings.patience.time().0 / 1000));
    }
    parts.join(" · ")
}

/// A person's nickname, or a bot's strength.
pub(super) fn name_of(who: &Who, language: Language) -> String {
    match who {
        Who::Person(name) => name.to_string(),
        Who::Bot(strength) => {
            t!(language, "battle-bot", strength = strength_name(*strength, language))
        }
    }
}

/// The name of `member` among `everyone`, where several bots are numbered by their arrival.
pub(super) fn name_among<'a>(
    member: MemberId,
    everyone: impl Iterator<Item = (MemberId, &'a Who)> + Clone,
    language: Language,
) -> Option<String> {
    let (_, who) = everyone.clone().find(|(id, _)| *id == member)?;
    let bots = everyone.filter(|(_, who)| matches!(who, Who::Bot(_)));
    Some(match who {
        Who::Bot(strength) if bots.clone().count() > 1 => {
            let number = bots.filter(|(id, _)| *id <= member).count();
            let strength = strength_name(*strength, language);
            t!(language, "battle-numbered-bot", number = number, strength = strength)
        }
        _ => name_of(who, language),
    })
}

/// The name of someone in a room or in its match. Several bots are told apart by number.
pub fn name_in(room: &RoomView, member: MemberId, language: Language) -> String {
    let players = room.battle.iter().flat_map(|battle| &battle.players);
    name_among(member, players.map(|player| (player.member, &player.who)), language)
        .or_else(|| name_among(member, room.members.iter().map(|m| (m.id, &m.who)), language))
        .unwrap_or_default()
}
