//! What a viewer sees of each game in a replay, and which widget shows it.

use sanpan_client::Figures;
use sanpan_grid::Millis;
use sanpan_play::lab::Sketchable;
use sanpan_play::replay::Replay;
use sanpan_play::review::Reviewable;
use sanpan_play::{AnySession, Session};

use super::aside::{Aside, MinesAside, expert_for};
use crate::board::BoardWidget;
use crate::link::{self, Faces, LinkBoard};
use crate::merge::{self, MergeBoard};
use crate::mines::{self, MinesBoard};
use crate::shell::Shell;

pub(super) trait Replayable: Reviewable + Sketchable + Figures {
    type Board: BoardWidget<Event = Self::Event>;
    type Aside: Aside<Self>;

    /// Whether a win leaves nothing on the board to look at.
    const WIN_CLEARS_BOARD: bool = false;
    /// Names the game of a session that goes on from a replay.
    const WRAP: fn(Session<Self>) -> AnySession;

    fn seen(&self, replay: &Replay<Self>, shell: &Shell) -> <Self::Board as BoardWidget>::Seen<'_>;

    /// The time left on a clock that runs down.
    fn countdown(&self, _elapsed: Millis) -> Option<Millis> {
        None
    }
}

impl Replayable for sanpan_link::Game {
    type Board = LinkBoard;
    type Aside = ();

    const WIN_CLEARS_BOARD: bool = true;
    const WRAP: fn(Session<Self>) -> AnySession = AnySession::Link;

    fn seen(&self, replay: &Replay<Self>, shell: &Shell) -> link::Seen<'_> {
        let faces = Faces::chosen(replay.mode().pictures(), shell);
        link::Seen::new(self.board(), faces)
    }

    fn countdown(&self, elapsed: Millis) -> Option<Millis> {
        self.time_left(elapsed).filter(|_| self.outcome().is_none())
    }
}

impl Replayable for sanpan_mines::Game {
    type Board = MinesBoard;
    type Aside = MinesAside;

    const WRAP: fn(Session<Self>) -> AnySession = AnySession::Mines;

    fn seen(&self, replay: &Replay<Self>, shell: &Shell) -> mines::Seen<'_> {
        let start = replay.first_cell().filter(|_| self.began_at().is_none());
        mines::Seen {
            start,
            expert: expert_for(replay, shell),
            ..mines::Seen::new(self.size(), |cell| self.look(cell))
        }
    }
}

impl Replayable for sanpan_merge::Game {
    type Board = MergeBoard;
    type Aside = ();

    const WRAP: fn(Session<Self>) -> AnySession = AnySession::Merge;

    fn seen(&self, _replay: &Replay<Self>, _shell: &Shell) -> merge::Seen<'_> {
        merge::Seen::new(self.board(), self.newest())
    }
}
