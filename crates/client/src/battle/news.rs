//! What happens in a room, and how a match ended, in sentences.

use sanpan_battle::{
    Cue, Departure, Knockout, Member, MemberId, Mode, Placing, RoomView, Summary, Verdict,
};
use sanpan_play::{Language, t};

use super::names::{avatar_among, name_among, name_of};
use super::race::{mistake_text, result_parts};
use super::{
    Avatar, emote_text, is_playing, is_shared, item_name, refusal_text, short_name_in, team_name,
};

/// A cue in words, if it is worth telling the player whose view of the room this is.
pub fn news_text(cue: &Cue, room: &RoomView, language: Language) -> Option<String> {
    let you = room.you;
    let name = |member: &MemberId| short_name_in(room, *member, language);
    let is_person = |member: &MemberId| room.member(*member).is_some_and(Member::is_person);
    let is_partner = |member: &MemberId| *member != you && is_shared(room);
    Some(match cue {
        Cue::Denied(why) | Cue::Exited(why) | Cue::Refused(why) | Cue::Mismatch { why, .. } => {
            refusal_text(*why, language)
        }
        Cue::Joined(member) if *member != you && is_person(member) => {
            t!(language, "news-joined", name = name(member))
        }
        Cue::Left { member, who, why } if *member != you => {
            let id = if *why == Departure::Removed { "news-removed" } else { "news-left" };
            t!(language, id, name = name_of(who, language))
        }
        Cue::Presence { member, connected } if *member != you => {
            t!(language, if *connected { "news-back" } else { "news-dropped" }, name = name(member))
        }
        Cue::NewHost(member) if *member == you => t!(language, "news-you-host"),
        Cue::NewHost(member) => t!(language, "news-host", name = name(member)),
        Cue::Emote { from, emote } => {
            t!(language, "news-emote", name = name(from), words = emote_text(*emote, language))
        }
        Cue::Shuffled { player, free: true, .. } if *player == you || is_shared(room) => {
            t!(language, "link-stuck-free")
        }
        Cue::Shuffled { player, .. } if is_partner(player) => {
            t!(language, "news-partner-shuffled", name = name(player))
        }
        Cue::Removed { player, bombed: true, .. } if is_partner(player) => {
            t!(language, "news-partner-bombed", name = name(player))
        }
        Cue::ItemGained { player, item } if *player == you || is_shared(room) => {
            let id = if *player == you { "news-gained" } else { "news-partner-gained" };
            t!(language, id, name = name(player), item = item_name(*item, language))
        }
        Cue::Attacked { from, to, item, .. } => {
            let id = match (*from == you, *to == you) {
                (true, _) => "news-attack-by-you",
                (_, true) => "news-attack-on-you",
                _ => "news-attack",
            };
            t!(language, id, from = name(from), to = name(to), item = item_name(*item, language))
        }
        Cue::KnockedOut { player, why: Knockout::TimedOut } if !is_shared(room) => {
            t!(
                language,
                if *player == you { "news-you-out" } else { "news-out" },
                name = name(player)
            )
        }
        Cue::Stumbled(member) => mistake_text(room, *member, &name(member), language)?,
        Cue::Crossed(member) if !is_shared(room) && (*member == you || is_playing(room)) => {
            t!(
                language,
                if *member == you { "news-you-crossed" } else { "news-crossed" },
                name = name(member)
            )
        }
        Cue::Finished(summary) => verdict_text(summary, you, language),
        _ => return None,
    })
}

/// The headline of a result for `you`, who may only have watched.
pub fn verdict_text(summary: &Summary, you: MemberId, language: Language) -> String {
    let Some(first) = summary.standings.first() else { return t!(language, "verdict-draw") };
    let won = summary.standing(you).is_some_and(|own| own.verdict == Verdict::Won);
    match (summary.mode, first.verdict) {
        // Only a contest has rounds of one player.
        (Mode::FreeForAll, verdict) if summary.standings.len() == 1 => {
            t!(language, if verdict == Verdict::Won { "contest-finished" } else { "link-time-up" })
        }
        (Mode::Coop, Verdict::Won) => t!(language, "verdict-cleared"),
        (Mode::Coop, _) if summary.ran_out_of_time() => t!(language, "link-time-up"),
        (Mode::Coop, _) if summary.ran_out_of_lives() => t!(language, "verdict-out-of-lives"),
        (Mode::Coop, _) => t!(language, "verdict-abandoned"),
        (_, Verdict::Draw) => t!(language, "verdict-draw"),
        (Mode::FreeForAll, _) if won => t!(language, "verdict-won"),
        (Mode::FreeForAll, _) => {
            t!(language, "verdict-winner", name = standing_name(summary, first, language))
        }
        _ if won => t!(language, "verdict-team-won"),
        _ => t!(language, "verdict-winner", name = team_name(first.team, language)),
    }
}

/// The name on a line of the ranking, as it was during the match.
pub fn standing_name(summary: &Summary, standing: &Placing, language: Language) -> String {
    let everyone = summary.standings.iter().map(|line| (line.member, &line.who));
    name_among(standing.member, everyone, language).unwrap_or_default().join(" · ")
}

/// The face on a line of the ranking.
pub fn standing_avatar(summary: &Summary, standing: &Placing) -> Avatar {
    let everyone = summary.standings.iter().map(|line| (line.member, &line.who));
    avatar_among(standing.member, everyone).unwrap_or_default()
}

/// The figures on a line of the ranking, whatever the game.
pub fn standing_parts(summary: &Summary, standing: &Placing, language: Language) -> Vec<String> {
    let of_race = |result| result_parts(result, summary.mode, language);
    standing.race.map_or_else(|| vec![standing_text(standing, language)], of_race)
}

/// The figures on a line of a battle's ranking.
pub fn standing_text(standing: &Placing, language: Language) -> String {
    let Placing { pairs, tiles_left, best_combo, .. } = *standing;
    t!(language, "battle-standing", pairs = pairs, left = tiles_left / 2, combo = best_combo)
}
