//! The screen that all solo games share: header, tools, pause and result. A game supplies a [`View`].

mod cards;
mod confetti;
mod launch;
mod screen;

pub(crate) use confetti::confetti;
use launch::open;
pub(crate) use launch::{resume_or_start, start};
use sanpan_client::{Profile, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_play::{Game, Session, t};

use crate::board::{Layout, Shape, Viewport};
use crate::shell::Shell;
use crate::ui::{Button, Ui};

/// The result waits this long, so that the last move is seen and a key meant for it presses nothing.
pub(crate) const RESULT_DELAY: Millis = Millis(600);

pub(crate) type GameOf<V> = <<V as View>::Table as Table>::Game;
pub(crate) type ModeOf<V> = <GameOf<V> as Game>::Mode;
pub(crate) type Tool<A> = Button<Command<A>>;

/// One game's board: how it looks, and what input means on it.
pub(crate) trait View: Default + 'static {
    type Table: Table;
    /// What the game's own tools do.
    type Action: Copy;

    /// What a seed from the command line deals.
    fn standard_mode() -> ModeOf<Self>;
    /// What a player who just presses Play gets.
    fn usual_mode(profile: &Profile) -> ModeOf<Self> {
        let open = profile.records().open_level(GameOf::<Self>::ID);
        GameOf::<Self>::level(open).unwrap_or_else(Self::standard_mode)
    }

    fn shape(table: &Self::Table) -> Shape;

    /// Where the cursor starts, if not in the middle.
    fn first_cursor(_table: &Self::Table) -> Option<Cell> {
        None
    }

    fn input(
        &mut self,
        table: &mut Self::Table,
        board: Place<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    );
    fn act(
        &mut self,
        table: &mut Self::Table,
        action: Self::Action,
        cursor: Cell,
        shell: &mut Shell,
    );
    /// Takes in news. It may name a cell for the cursor to go to.
    fn hear(
        &mut self,
        table: &Self::Table,
        news: <Self::Table as Table>::News,
        shell: &mut Shell,
    ) -> Option<Cell>;
    fn paint(&self, table: &Self::Table, board: Place<'_>, ui: &mut Ui<'_>, shell: &mut Shell);

    /// The tools under the board.
    fn dock(&self, table: &Self::Table, shell: &Shell) -> Vec<Tool<Self::Action>>;
    /// The game's own buttons on the pause and result cards. Their keys work during play too.
    fn menu(_table: &Self::Table, _shell: &Shell) -> Vec<Tool<Self::Action>> {
        Vec::new()
    }
    /// A message that stays until it is dealt with.
    fn banner(table: &Self::Table, shell: &Shell) -> Option<String>;
    /// What to read before the clock starts.
    fn lesson(_table: &Self::Table, _shell: &Shell) -> Option<String> {
        None
    }
    /// The time left and the time at the start, in a game against the clock.
    fn clock(_table: &Self::Table, _shell: &Shell) -> Option<(Millis, Millis)> {
        None
    }
}

/// Where the board is, and where its cursor.
pub(crate) struct Place<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) viewport: &'a mut Viewport,
}

/// What a button on the solo screen does.
pub(crate) type Command<A> = sanpan_client::Command<A, Page>;

/// Where a button on the solo screen leads.
#[derive(Clone, Copy)]
pub(crate) enum Page {
    Help,
    Settings,
    Home,
}

/// The undo and redo tools.
pub(crate) fn history_tools<G: Game, A: Copy>(
    session: &Session<G>,
    [undo, redo]: [A; 2],
    shell: &Shell,
) -> [Tool<A>; 2] {
    let language = shell.language();
    [
        Tool::new(Command::Own(undo), t!(language, "undo")).letter('u').enabled(session.can_undo()),
        Tool::new(Command::Own(redo), t!(language, "redo")).letter('y').enabled(session.can_redo()),
    ]
}
