//! A contest: the [`player`]'s pages around their board, and the host's [`projector`] with the
//! [`desk`] behind it.

mod desk;
mod lines;
mod player;
mod podium;
mod projector;

use egui::Ui;
use sanpan_battle::{RoomView, Scoreboard};
use sanpan_client::battle::{RoomCommand, Visit};

use self::desk::Desk;
pub(super) use self::lines::show_neighbours;
use self::player::PlayerPage;
use self::projector::{Projector, Request};
use super::invite::Invite;
use crate::shell::Shell;

pub(super) struct ContestPage {
    player: PlayerPage,
    projector: Projector,
    invite: Option<Invite>,
    /// The host's page of players or results, which lies over the projector.
    desk: Option<Desk>,
}

impl ContestPage {
    pub(super) fn new(visit: &mut Visit, room: &RoomView, shell: &Shell) -> Self {
        let has_site = visit.client().has_site();
        let invite = Invite::new(visit.venue(), room.code, has_site, shell);
        Self { player: PlayerPage::new(visit), projector: Projector::default(), invite, desk: None }
    }

    pub(super) fn has_subpage(&self) -> bool {
        self.desk.is_some()
    }

    /// Closes whatever lies over the projector, and says whether anything did.
    pub(super) fn back(&mut self) -> bool {
        self.desk.as_mut().is_some_and(Desk::back) || self.desk.take().is_some()
    }

    /// Shows any page but a player's board.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        board: &Scoreboard,
        room: &RoomView,
        visit: &mut Visit,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        if !room.is_host() {
            return self.player.show(ui, board, room, shell);
        }
        if let Some(desk) = &mut self.desk {
            let (command, is_done) = desk.show(ui, board, self.invite.as_ref(), visit, shell);
            self.desk.take_if(|_| is_done);
            return command;
        }
        match self.projector.show(ui, board, room, self.invite.as_ref(), shell)? {
            Request::Command(command) => return Some(command),
            Request::Players => self.desk = Some(Desk::players()),
            Request::Results => self.desk = Some(Desk::results()),
        }
        ui.ctx().request_repaint();
        None
    }
}
