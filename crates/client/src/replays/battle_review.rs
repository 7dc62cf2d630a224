//! The review of a battle from its recorder's seat: their longest searches, and the items that hit.
//!
//! A battle shuffles a stuck board for free, so no pair loses it and no solver is needed.

use sanpan_battle::{
    Cue, EFFECT_TIME, Frame, Item, Knockout, MemberId, Mode, Recording, Rerun, RoomView,
};
use sanpan_grid::Millis;
use sanpan_play::review::{Note, Wait, Weight};
use sanpan_play::{Language, t};

use super::race_review;
use crate::battle::{item_name, news_text};

/// Of more hits than this, the latest are shown.
const MOST_HITS: usize = 27;

/// What there is to say about a battle or a race.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BattleReview {
    /// Its moments, in the order they happened.
    pub notes: Vec<Note>,
    /// The whole in a sentence or two.
    pub summary: Vec<String>,
}

/// What happened to one player.
#[derive(Default)]
struct OwnPlay {
    waits: Vec<Wait>,
    /// Each attack by or on them, with the count of frames before it.
    hits: Vec<(usize, Cue)>,
}

impl BattleReview {
    /// The review of a recording. That of a spectator is empty.
    pub fn new(recording: &Recording, language: Language) -> Self {
        let you = recording.you();
        let mut rerun = Rerun::new(recording.clone());
        if !recording.has_own_play() {
            return Self::default();
        }
        if rerun.view(Millis::ZERO).race.is_some() {
            let (notes, summary) = race_review::review(recording, language);
            return Self { notes, summary };
        }
        let OwnPlay { mut waits, hits } = OwnPlay::of(recording, &mut rerun);
        let mut room = rerun.view(Millis::ZERO);
        room.you = you;
        let taken = hits
            .iter()
            .filter(|(_, hit)| matches!(hit, Cue::Attacked { to, .. } if *to == you))
            .count();
        let has_pace = waits.len() > 1;
        let pace = Wait::keep_longest(&mut waits);
        let mut summary = Vec::from_iter(has_pace.then(|| pace.text(language)));
        if room.battle.as_ref().is_some_and(|battle| battle.items && battle.mode != Mode::Coop) {
            let dealt = hits.len() - taken;
            summary.push(t!(language, "review-battle-hits", dealt = dealt, taken = taken));
        }

        let search = |wait: &Wait| {
            rerun.seek(wait.step);
            let battle = rerun.view(Millis::ZERO).battle?;
            let own = battle.player(you)?;
            Some(wait.on(&own.mirror().board(&own.board))?.note(language))
        };
        let mut notes: Vec<_> = waits.iter().filter_map(search).collect();
        let latest = hits.iter().rev().take(MOST_HITS);
        notes.extend(latest.filter_map(|(step, hit)| hit_note(*step, hit, &room, language)));
        notes.sort_by_key(|note| note.step);
        notes.dedup_by_key(|note| note.step);
        Self { notes, summary }
    }
}

impl OwnPlay {
    fn of(recording: &Recording, rerun: &mut Rerun) -> Self {
        // The time played leaves out countdowns and a server's outages.
        let played =
            |rerun: &mut Rerun, at| rerun.view(at).battle.map_or(Millis::ZERO, |it| it.elapsed);
        let you = recording.you();
        let mut own = Self::default();
        let mut since = played(rerun, recording.start_time());
        for (step, (frame, at)) in recording.frames().iter().zip(recording.times()).enumerate() {
            for cue in rerun.seek(step + 1) {
                if ends_a_search(&cue, you) {
                    let now = played(rerun, at);
                    own.waits.push(Wait { step, time: now - std::mem::replace(&mut since, now) });
                } else if let Cue::Attacked { from, to, item, .. } = cue
                    && [from, to].contains(&you)
                {
                    if (to, item) == (you, Item::Freeze) {
                        since += EFFECT_TIME;
                    }
                    own.hits.push((step, cue));
                }
            }
            if matches!(frame, Frame::Resumed(_)) {
                since = played(rerun, at);
            }
        }
        own
    }
}

fn ends_a_search(cue: &Cue, you: MemberId) -> bool {
    match *cue {
        Cue::Removed { player, .. }
        | Cue::Shuffled { player, free: false, .. }
        | Cue::KnockedOut { player, why: Knockout::TimedOut } => player == you,
        // A player who was still in, with tiles left, was cut off while looking.
        Cue::Finished(ref summary) => {
            summary.standing(you).is_some_and(|own| own.out.is_none() && own.tiles_left > 0)
        }
        _ => false,
    }
}

fn hit_note(step: usize, hit: &Cue, room: &RoomView, language: Language) -> Option<Note> {
    let Cue::Attacked { to, item, .. } = *hit else { return None };
    let name = item_name(item, language);
    let news = news_text(hit, room, language)?;
    let [title, text] = if to == room.you {
        ["moment-hit-taken", "finding-hit-taken"]
    } else {
        ["moment-hit-dealt", "finding-hit-dealt"]
    };
    let title = t!(language, title, item = name);
    let text = t!(language, text, news = news, item = item.code());
    Some(Note { step, weight: Weight::Notable, title, text, played: None, better: None })
}
