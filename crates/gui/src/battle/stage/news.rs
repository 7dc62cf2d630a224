//! The line under the boards that says what has just happened.

use egui::{Align2, Rect, Ui, vec2};
use sanpan_battle::{Cue, MemberId, Phase, RoomView};
use sanpan_client::battle::{is_playing, name_in};
use sanpan_grid::Millis;
use sanpan_play::t;

use crate::look::{Palette, bold};
use crate::shell::Shell;
use crate::widgets::{paint_plate, text};

const NEWS_TIME: Millis = Millis::from_secs(3);
const HEIGHT: f32 = 22.0;
/// How far the line reaches into the gap under the stage.
const OVERHANG: f32 = 8.0;

/// What is left of `area` for the boards, and the place of the line under them.
pub(super) fn split_off_news(area: Rect) -> (Rect, Rect) {
    let (boards, line) = area.split_top_bottom_at_y(area.bottom() - HEIGHT + OVERHANG);
    (boards, line.with_max_y(line.bottom() + OVERHANG))
}

/// What a piece of news means for the viewer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Concern {
    Others,
    Good,
    Bad,
}

#[derive(Default)]
pub(super) struct NewsLine {
    latest: Option<(String, Concern, Millis)>,
}

impl NewsLine {
    /// Shows a cue's `text`, unless that would hide something that concerns the viewer.
    pub(super) fn tell(&mut self, text: String, cue: &Cue, you: MemberId, now: Millis) {
        let concern = match *cue {
            Cue::Attacked { to: victim, .. }
            | Cue::KnockedOut { player: victim, .. }
            | Cue::Stumbled(victim)
                if victim == you =>
            {
                Concern::Bad
            }
            Cue::Refused(_) | Cue::Mismatch { .. } => Concern::Bad,
            Cue::Attacked { from, .. } if from == you => Concern::Good,
            Cue::Crossed(player) if player != you => Concern::Bad,

            Cue::Stumbled(_)
            | Cue::Crossed(_)
            | Cue::KnockedOut { .. }
            | Cue::ItemGained { .. }
            | Cue::Shuffled { .. } => Concern::Good,
            _ => Concern::Others,
        };
        let is_free = self.latest.as_ref().is_none_or(|(_, shown, _)| *shown == Concern::Others);
        if is_free || concern != Concern::Others {
            self.latest = Some((text, concern, now));
        }
    }

    /// The latest news, or else whose board is `shown` if it is not the viewer's.
    pub(super) fn paint(
        &mut self,
        ui: &mut Ui,
        line: Rect,
        shown: MemberId,
        room: &RoomView,
        shell: &Shell,
    ) {
        self.latest.take_if(|(.., at)| !shell.motion.before(*at + NEWS_TIME));
        let palette = Palette::of(ui.ctx());
        let (words, ink) = match self.latest.clone() {
            Some((text, Concern::Others, _)) => (text, palette.quiet),
            Some((text, Concern::Good, _)) => (text, palette.action),
            Some((text, Concern::Bad, _)) => (text, palette.danger),
            None if is_playing(room) || room.phase == Phase::Finished => return,
            // A racer who is done still looks at their own board.
            None if room.race.is_some() && room.players().any(|it| it.0 == room.you) => return,
            None => {
                let name = name_in(room, shown, shell.language);
                (t!(shell, "battle-watching", name = name), palette.text)
            }
        };
        let galley = text::fit(ui.painter(), &words, bold(15.0), line.width() - 20.0);
        paint_plate(
            ui.painter(),
            Rect::from_center_size(line.center(), vec2(galley.size().x + 20.0, HEIGHT)),
        );
        let place = text::paint(ui.painter(), line.center(), Align2::CENTER_CENTER, galley, ink);
        text::status(ui, place, "news", &words);
    }
}
