//! What a game tells the solo screen, and what it is told.

use egui::{Key, Ui};
use sanpan_client::Table;
use sanpan_grid::Cell;
use sanpan_play::figures::Stat;
use sanpan_play::{Game, Session};

use super::Banner;
use crate::board::{BoardShape, Input, Layout, Shortcut};
use crate::shell::Shell;
use crate::widgets::{Button, Tone};

pub(crate) type ModeOf<V> = <<V as View>::Game as Game>::Mode;

/// Paints a picture into the room it is given.
pub(crate) type Illustration = Box<dyn Fn(&egui::Painter, egui::Rect)>;

/// One game's board: how it looks, and what input means on it.
pub(crate) trait View: 'static {
    type Game: Game + sanpan_play::Shareable;
    type Table: Table<Game = Self::Game>;
    /// What the game's own buttons do.
    type Action: Copy;

    /// What a player who just presses Play gets.
    fn usual_mode(shell: &Shell) -> ModeOf<Self>;
    fn new(table: Self::Table, shell: &Shell) -> Self;
    fn table(&self) -> &Self::Table;
    fn table_mut(&mut self) -> &mut Self::Table;

    fn shape(&self) -> BoardShape;
    fn input(&mut self, input: Input, layout: &Layout, shell: &mut Shell);
    fn act(&mut self, action: Self::Action, shell: &mut Shell);
    /// Turns news into sound and animation. It may name a cell that should be in view.
    fn hear(&mut self, news: <Self::Table as Table>::News, shell: &mut Shell) -> Option<Cell>;
    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell);
    /// What a cell holds, for screen readers.
    fn describe(&self, cell: Cell, shell: &Shell) -> String;

    fn header(&self, shell: &Shell) -> Header;
    /// The buttons under the board.
    fn dock(&self, shell: &Shell) -> Vec<Tool<Self::Action>>;
    /// The game's own buttons on the pause card. Their keys work during play too.
    fn menu(&self, _shell: &Shell) -> Vec<Tool<Self::Action>> {
        Vec::new()
    }
    fn banner(&self, shell: &Shell) -> Option<Banner<Self::Action>>;
    /// What to read before the clock starts.
    fn lesson(&self, _layout: &Layout, _shell: &Shell) -> Option<(String, Illustration)> {
        None
    }
    /// The game's own ways on from its result.
    fn result_tools(&self, _shell: &Shell) -> Vec<Tool<Self::Action>> {
        Vec::new()
    }

    fn session(&self) -> &Session<Self::Game> {
        self.table().session()
    }

    fn game(&self) -> &Self::Game {
        self.table().game()
    }
}

/// What a button on the solo screen does.
pub(crate) type Command<A> = sanpan_client::Command<A, Place>;

/// Where a button on the solo screen leads.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Review,
    Share,
    /// The calendar, at this day.
    Daily(sanpan_play::daily::Day),
    Help,
    Settings,
    Back,
    Home,
}

/// A button with what it does and its key.
pub(crate) struct Tool<A> {
    pub(crate) command: Command<A>,
    pub(crate) button: Button,
    pub(crate) key: Option<Shortcut>,
}

impl<A> Tool<A> {
    pub(crate) fn new(command: Command<A>, label: String) -> Self {
        Self { command, button: Button::new(label, Tone::Raised), key: None }
    }

    pub(crate) fn key(self, key: Key) -> Self {
        Self { key: Some(Shortcut(key)), ..self }
    }

    pub(crate) fn with(self, change: impl FnOnce(Button) -> Button) -> Self {
        Self { button: change(self.button), ..self }
    }
}

pub(crate) struct Header {
    pub(crate) stats: Vec<Stat>,
    /// The share of the time that is left, and whether it is running out.
    pub(crate) bar: Option<(f32, bool)>,
}
