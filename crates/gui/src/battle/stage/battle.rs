//! A battle on the screen: one large board, the others small, and the attacks between them.

use std::collections::BTreeMap;

use egui::{Pos2, Rect, Ui};
use sanpan_battle::{Client, Cue, MemberId, RoomView};
use sanpan_client::battle::{is_playing, is_shared};
use sanpan_play::review::Note;
use sanpan_play::{PictureSet, t};

use super::cards::Card;
use super::common::{Common, Painted};
use super::effects::{self, Flight};
use super::facts::shape;
use super::header;
use super::plan::Plan;
use super::player_board::PlayerBoard;
use crate::board::{Input, Layout};
use crate::link::Faces;
use crate::replay::gestures;
use crate::shell::Shell;

#[derive(Default)]
pub(super) struct BattleStage {
    /// By player. A shared board is under `None`.
    boards: BTreeMap<Option<MemberId>, PlayerBoard>,
    flights: Vec<Flight>,
}

fn faces(shell: &Shell) -> Faces {
    Faces::WithItems(Faces::chosen(PictureSet::Pets, shell).into())
}

fn lay_out<'a>(
    common: &mut Common,
    ui: &Ui,
    area: Rect,
    room: &'a RoomView,
) -> Option<(Plan<'a>, Layout)> {
    let plan = Plan::new(area, room.battle.as_ref()?, common.viewpoint.shown(room)?);
    let layout = common.surface.layout(ui, plan.board, shape(plan.shown));
    Some((plan, layout))
}

impl BattleStage {
    pub(super) fn deal(&mut self, room: &RoomView, shell: &Shell) {
        for player in room.battle.iter().flat_map(|battle| &battle.players) {
            self.board_of(player.member, room).deal(shell.now());
        }
    }

    pub(super) fn hear(&mut self, cue: Cue, room: &RoomView, shell: &Shell) {
        if let Cue::Attacked { from, to, item, .. } = cue {
            self.flights.push(Flight { from, to, item, at: shell.now() });
        }
        let owner = match cue {
            Cue::Mismatch { .. } => room.you,
            Cue::Removed { player, .. }
            | Cue::Shuffled { player, .. }
            | Cue::Attacked { to: player, .. } => player,
            _ => return,
        };
        if let Some(player) = room.battle.as_ref().and_then(|battle| battle.player(owner)) {
            self.board_of(owner, room).animate(cue, player, &shell.motion);
        }
    }

    fn board_of(&mut self, member: MemberId, room: &RoomView) -> &mut PlayerBoard {
        self.boards.entry((!is_shared(room)).then_some(member)).or_default()
    }

    pub(super) fn details(
        common: &mut Common,
        ui: &Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> String {
        let Some((plan, layout)) = lay_out(common, ui, area, room) else { return String::new() };
        header::details(room, plan.shown, layout.is_turned(), area.width() < 600.0, shell.language)
    }

    pub(super) fn inputs(
        common: &mut Common,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        shell: &Shell,
    ) -> Vec<Input> {
        let Some((plan, _)) = lay_out(common, ui, area, room) else { return Vec::new() };
        common.surface.inputs(ui, plan.board, shape(plan.shown), &t!(shell, "battle"), shell)
    }

    /// Selects what `input` picks on the viewer's own board.
    pub(super) fn take(
        &mut self,
        common: &mut Common,
        input: Input,
        (ui, area): (&Ui, Rect),
        room: &RoomView,
        client: &mut Client,
        shell: &Shell,
    ) {
        let Some((plan, layout)) = lay_out(common, ui, area, room).filter(|_| is_playing(room))
        else {
            return;
        };
        match self.board_of(room.you, room).pick(
            input,
            &layout,
            plan.shown,
            faces(shell),
            &shell.motion,
        ) {
            Some(Some(cell)) => client.select(cell),
            Some(None) => client.deselect(),
            None => {}
        }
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
        let (plan, layout) = lay_out(common, ui, area, room)?;
        let shown = plan.shown;
        let faces = faces(shell);
        self.board_of(shown.member, room).paint(
            ui.painter(),
            &layout,
            shown,
            faces.clone(),
            &shell.motion,
        );
        let players = room.battle.iter().flat_map(|battle| &battle.players);
        let selections = players.map(|player| (player.member, player.selected));
        effects::paint_cursors(
            ui,
            &layout,
            selections,
            room,
            |name| t!(shell, "link-selected", what = name),
            shell,
        );
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        common.surface.finish(ui, plan.board, shape(shown), shell, |cell| {
            let seen = shown.mirror().cell(cell);
            let what =
                faces.describe(&shown.board, seen, shown.selected == Some(seen), shell.language);
            gestures::describe(what, moment, cell, shell.language)
        });
        effects::paint_state(ui, layout.panel, shown, room, shell);

        let mut pressed = None;
        for &(player, place) in &plan.cards {
            let emote = common.emotes.get(&player.member).copied();
            let is_aimed_at = common.viewpoint.aim == Some(player.member);
            let card = Card { player, room, is_aimed_at, emote };
            if card.show(ui, place, self.board_of(player.member, room), faces.clone(), shell) {
                pressed = Some(player.member);
            }
        }
        let place = |member| -> Pos2 {
            let card = plan.cards.iter().find(|(player, _)| player.member == member);
            card.map_or(layout.panel.center(), |(_, card)| card.center())
        };
        self.flights
            .retain(|flight| flight.paint(ui.painter(), place, shown.member, &shell.motion));
        Some(Painted {
            shown: shown.member,
            panel: layout.panel,
            news: plan.news,
            clock: Some(shown.clock),
            pressed,
        })
    }
}
