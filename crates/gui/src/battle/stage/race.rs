//! A race on the screen: one board, and a lane for each player.

use egui::{Rect, Ui, vec2};
use sanpan_battle::{Client, Cue, MemberId, Phase, RaceBoard, RaceView, RacerView, RoomView};
use sanpan_client::battle::{Viewpoint, is_playing, is_shared, lanes, racer_state};
use sanpan_grid::Cell;
use sanpan_mines::Look;
use sanpan_play::review::Note;
use sanpan_play::t;

use super::common::{Common, Painted};
use super::effects::{paint_cursors, paint_pill};
use super::lanes::{LaneCard, Track};
use super::race_board::{RaceWidget, shape};
use crate::board::{Input, Layout};
use crate::look::Palette;
use crate::replay::gestures;
use crate::shell::Shell;

#[derive(Default)]
pub(super) struct RaceStage {
    widget: RaceWidget,
    /// Whose board the widget is animating.
    owner: Option<MemberId>,
}

/// Where the parts of a race go, and what is in them.
struct Plan<'a> {
    race: &'a RaceView,
    shown: &'a RacerView,
    board: &'a RaceBoard,
    track: Track,
    layout: Layout,
}

fn lay_out<'a>(common: &mut Common, ui: &Ui, area: Rect, room: &'a RoomView) -> Option<Plan<'a>> {
    let race = room.race.as_ref()?;
    let shown = common.viewpoint.shown_racer(room)?;
    let board = shown.board.as_ref()?;
    let size = shape(board).size;
    let [short, long] = [size.rows.min(size.cols), size.rows.max(size.cols)].map(f32::from);
    // A board is turned to lie along the screen's longer side.
    let aspect = if area.width() > area.height() {
        f32::from(size.rows) / f32::from(size.cols)
    } else {
        long / short
    };
    let track = Track::new(area, race.players.len(), aspect);
    let layout = common.surface.layout(ui, track.board, shape(board));
    Some(Plan { race, shown, board, track, layout })
}

impl RaceStage {
    pub(super) fn hear(
        &mut self,
        cue: Cue,
        viewpoint: &Viewpoint,
        room: &RoomView,
        shell: &mut Shell,
    ) {
        let Some(RacerView { board: Some(board), member, .. }) = viewpoint.shown_racer(room) else {
            return;
        };
        self.show_board_of(*member, room);
        let is_shown = match cue {
            Cue::Swept { player, .. } | Cue::Slid { player, .. } => {
                viewpoint.shows_board_of(player, room)
            }
            _ => true,
        };
        if is_shown {
            shell.sound(self.widget.hear(cue, board, &shell.motion));
        }
    }

    /// What is in motion on one board must not play on over another.
    fn show_board_of(&mut self, member: MemberId, room: &RoomView) {
        if self.owner.replace(member).is_some_and(|last| last != member) && !is_shared(room) {
            self.widget = RaceWidget::default();
        }
    }

    pub(super) fn inputs(
        common: &mut Common,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> Vec<Input> {
        let Some(Plan { track, board, .. }) = lay_out(common, ui, area, room) else {
            return Vec::new();
        };
        common.surface.inputs(ui, track.board, shape(board), &t!(shell, "board"), shell)
    }

    /// Makes the move that `input` asks for on the viewer's own board.
    pub(super) fn take(
        &mut self,
        common: &mut Common,
        input: Input,
        (ui, area): (&Ui, Rect),
        room: &RoomView,
        client: &mut Client,
        shell: &Shell,
    ) {
        if let Some(plan) = lay_out(common, ui, area, room).filter(|_| is_playing(room)) {
            self.widget.take(input, &plan.layout, plan.board, client, shell);
        }
    }

    pub(super) fn pointed(&self) -> Option<Cell> {
        self.widget.pointed
    }

    pub(super) fn paint(
        &mut self,
        common: &mut Common,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        moment: Option<&Note>,
        shell: &mut Shell,
    ) -> Option<Painted> {
        let Plan { race, shown, board, track, layout } = lay_out(common, ui, area, room)?;
        self.show_board_of(shown.member, room);
        if let Some(cell) = self.widget.focus.take() {
            common.surface.bring_into_view(cell, &layout);
        }
        self.widget.follow_pointer(ui, &layout);
        self.widget.paint(ui.painter(), &layout, board, shell);
        let cursors = race.players.iter().map(|racer| (racer.member, racer.cursor));
        paint_cursors(
            ui,
            &layout,
            cursors,
            room,
            |name| t!(shell, "race-points-at", name = name),
            shell,
        );
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        common.surface.finish(ui, track.board, shape(board), shell, |cell| {
            let mut what = self.widget.describe(cell, board, shell.language);
            // A watcher is not told the numbers, so a blank cell may not be empty.
            if matches!(board, RaceBoard::Mines { looks, is_outline: true, .. } if looks[cell] == Look::Number(0)) {
                what = t!(shell, "race-open-cell");
            }
            gestures::describe(what, moment, cell, shell.language)
        });
        if let Some(state) = racer_state(race, shown, shell.language)
            .filter(|_| room.phase == Phase::Playing && moment.is_none())
        {
            let palette = Palette::of(ui.ctx());
            let fill = if shown.finished.is_some() { palette.action } else { palette.danger };
            // The top edge leaves the board to be studied while the player waits.
            let place = Rect::from_center_size(
                layout.panel.center_top() + vec2(0.0, 14.0),
                vec2(layout.panel.width(), 40.0),
            );
            paint_pill(ui, place, &state, fill);
        }

        let mut pressed = None;
        let lanes = lanes(race, shell.language);
        // The viewer's own lane is painted last, so that it passes over the others.
        let mut order: Vec<_> = lanes.iter().enumerate().filter(|_| lanes.len() > 1).collect();
        order.sort_by_key(|(_, lane)| lane.racer.member == shown.member);
        for (place, lane) in order {
            let member = lane.racer.member;
            let can_watch = common.viewpoint.can_watch(lane.racer, room);
            let emote = common.emotes.get(&member).copied();
            let card =
                LaneCard { lane, race, room, is_shown: member == shown.member, can_watch, emote };
            pressed = card.show(ui, &track, place, shell).then_some(member).or(pressed);
        }
        Some(Painted {
            shown: shown.member,
            panel: layout.panel,
            news: track.news,
            clock: race.time_left,
            pressed,
        })
    }
}
