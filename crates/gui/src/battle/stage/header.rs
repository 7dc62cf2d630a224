//! The figures and words over a match.

use std::collections::BTreeSet;

use sanpan_battle::{MatchView, Mode, PlayerView, RoomView};
use sanpan_client::battle::{is_shared, mode_name, name_in, team_name};
use sanpan_client::{Figure, Role, TimeBar};
use sanpan_link::Shift;
use sanpan_play::figures::{self, Stat};
use sanpan_play::{Language, link, t};

use super::facts::pairs_left;
use crate::board::Ticker;
use crate::shell::Shell;
use crate::solo::Header;

/// The figures of the player whose board is large.
pub(super) fn figures(battle: &MatchView, shown: &PlayerView, shell: &Shell) -> Header {
    // The replay of a contest has one player, who has no clock of their own.
    if battle.players.len() == 1 {
        let pairs = Stat::new(t!(shell, "link-pairs-left"), pairs_left(shown));
        let time = Stat::new(t!(shell, "time"), figures::minutes(battle.elapsed));
        return Header {
            figures: vec![Figure::new(Role::Count, pairs), Figure::new(Role::Clock, time)],
            bar: None,
        };
    }
    let is_urgent = shown.clock <= Ticker::URGENT && shown.out.is_none();
    let sides = battle.players.iter().map(|player| player.team).collect::<BTreeSet<_>>().len();
    let (first, clock) = if battle.mode == Mode::Coop {
        let time = Stat::new(t!(shell, "time-left"), figures::countdown(shown.clock));
        (Stat::new(t!(shell, "battle-own-pairs"), shown.pairs), time)
    } else {
        let rank = Stat::new(t!(shell, "battle-rank"), format!("{} / {sides}", shown.rank));
        (rank, Stat::new(t!(shell, "battle-clock"), shown.clock.0.div_ceil(1000)))
    };
    let figures = vec![
        Figure::combo(shown.combo, None, None, shell.language),
        Figure::new(Role::Count, first),
        Figure::new(Role::Count, Stat::new(t!(shell, "link-pairs-left"), pairs_left(shown))),
        Figure::new(Role::Clock, clock.hot(is_urgent)),
    ];
    Header { figures, bar: Some(TimeBar::draining(shown.clock, battle.full_clock, is_urgent)) }
}

/// What is being played, with the shift rule as it is seen.
pub(super) fn details(
    room: &RoomView,
    shown: &PlayerView,
    is_turned: bool,
    is_narrow: bool,
    language: Language,
) -> String {
    let Some(battle) = &room.battle else { return String::new() };
    let mut parts = vec![match battle.mode.teams() {
        Some(_) => team_name(shown.team, language),
        None => mode_name(battle.mode, language),
    }];
    match shown.mirror().shift(shown.shift) {
        Shift::None if is_narrow => {}
        Shift::None => {
            parts.push(t!(
                language,
                if battle.items { "battle-items-on" } else { "battle-items-off" }
            ));
        }
        shift => parts.insert(0, link::shift_caption(shift, language, is_turned, shown.mirrored)),
    }
    if shown.member != room.you && !is_shared(room) {
        parts[0] = t!(language, "battle-watching", name = name_in(room, shown.member, language));
    }
    parts.join(" · ")
}
