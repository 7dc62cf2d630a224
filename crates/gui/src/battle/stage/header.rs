//! The figures over a match.

use std::collections::BTreeSet;

use egui::{Rect, Ui};
use sanpan_battle::{Phase, PlayerView, RoomView};
use sanpan_client::battle::{mode_name, name_in, team_name};
use sanpan_grid::Millis;
use sanpan_link::Shift;
use sanpan_play::{figures, link, t};
use sanpan_sound::Effect;

use super::{Stage, is_playing, is_shared};
use crate::shell::Shell;
use crate::solo::{Header, Stat};

const URGENT: Millis = Millis::from_secs(10);

pub(crate) fn clock_runs(room: &RoomView) -> bool {
    room.phase == Phase::Playing
}

pub(super) fn pairs_left(player: &PlayerView) -> usize {
    player.board.tiles().count() / 2
}

impl Stage {
    /// The figures of the player whose board is large.
    pub(crate) fn header(&self, room: &RoomView, shell: &Shell) -> Header {
        let Some((battle, shown)) = room.battle.as_ref().zip(self.shown(room)) else {
            return Header { stats: Vec::new(), bar: None };
        };
        let is_urgent = shown.clock <= URGENT && shown.out.is_none();
        let sides = battle.players.iter().map(|player| player.team).collect::<BTreeSet<_>>().len();
        let (first, clock) = if is_shared(room) {
            let time = Stat::new(t!(shell, "time-left"), figures::countdown(shown.clock));
            (Stat::new(t!(shell, "battle-own-pairs"), shown.pairs), time)
        } else {
            let rank = Stat::new(t!(shell, "battle-rank"), format!("{} / {sides}", shown.rank));
            (rank, Stat::new(t!(shell, "battle-clock"), shown.clock.0.div_ceil(1000)))
        };
        let stats = vec![
            first.minor(),
            Stat::new(t!(shell, "combo"), format!("×{}", shown.combo.max(1)))
                .hot(shown.combo > 1)
                .minor(),
            Stat::new(t!(shell, "link-pairs-left"), pairs_left(shown)),
            clock.hot(is_urgent),
        ];
        let share = shown.clock.0 as f32 / battle.full_clock.0.max(1) as f32;
        Header { stats, bar: Some((share, is_urgent)) }
    }

    /// What is being played, with the shift rule as it is seen.
    pub(crate) fn details(
        &mut self,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> String {
        let Some(((plan, layout), battle)) = self.lay_out(ui, area, room).zip(room.battle.as_ref())
        else {
            return String::new();
        };
        let (shown, language) = (plan.shown, shell.language);
        let mut parts = vec![match battle.mode.teams() {
            Some(_) => team_name(shown.team, language),
            None => mode_name(battle.mode, language),
        }];
        match shown.mirror().shift(shown.shift) {
            Shift::None if area.width() < 600.0 => {}
            Shift::None => {
                parts.push(t!(
                    language,
                    if battle.items { "battle-items-on" } else { "battle-items-off" }
                ));
            }
            shift => parts.insert(
                0,
                link::shift_caption(shift, language, layout.is_turned(), shown.mirrored),
            ),
        }
        if shown.member != room.you && !is_shared(room) {
            parts[0] =
                t!(language, "battle-watching", name = name_in(room, shown.member, language));
        }
        parts.join(" · ")
    }

    /// Sounds each of the viewer's last seconds.
    pub(super) fn tick(&mut self, shown: &PlayerView, room: &RoomView, shell: &mut Shell) {
        let is_urgent = is_playing(room) && clock_runs(room) && shown.clock <= URGENT;
        let second = is_urgent.then(|| shown.clock.0.div_ceil(1000));
        if std::mem::replace(&mut self.ticked, second) != second && is_urgent {
            shell.sound(Effect::Tick);
        }
    }
}
