//! Solo 2048: joins its table to its board.

use egui::{Key, Ui};
use sanpan_client::{MergeAction, MergeNews, MergeTable, Table};
use sanpan_grid::Cell;
use sanpan_merge::{Game, Rules};
use sanpan_play::{merge, t};
use sanpan_sound::Effect;

use super::{MergeBoard, Seen};
use crate::board::{BoardShape, BoardWidget, Input, Layout, Shortcut};
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::{Banner, Command, Header, Tool, View};
use crate::widgets::text;

/// Past this speed of autoplay, slides are neither animated nor sounded.
const WATCHABLE_SPEED: u16 = 10;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Table(MergeAction),
    /// Puts away the news of the win.
    GoOn,
}

pub(crate) struct MergeView {
    table: MergeTable,
    board: MergeBoard,
}

impl View for MergeView {
    type Game = Game;
    type Table = MergeTable;
    type Action = Action;

    fn usual_mode(shell: &Shell) -> Rules {
        shell.settings().merge.rules
    }

    fn new(table: MergeTable, _shell: &Shell) -> Self {
        Self { table, board: MergeBoard::default() }
    }

    fn table(&self) -> &MergeTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut MergeTable {
        &mut self.table
    }

    fn shape(&self) -> BoardShape {
        MergeBoard::shape(&seen(&self.table))
    }

    fn input(&mut self, input: Input, layout: &Layout, shell: &mut Shell) {
        if let Some(direction) = self.board.input(input, layout, &seen(&self.table), &shell.motion)
        {
            self.table.slide(direction, shell.now());
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Table(action) => self.table.act(action, shell.now()),
            Action::GoOn => self.board.won_at = None,
        }
    }

    fn hear(&mut self, news: MergeNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MergeNews::Game(event) => {
                shell.sound(self.board.hear(event, &seen(&self.table), &shell.motion));
            }
            MergeNews::Blocked(direction) => self.board.blocked = Some((direction, shell.now())),
            MergeNews::Undone => {
                shell.sound(Effect::Slide);
                self.board = MergeBoard::default();
            }
            MergeNews::Advised => shell.sound(Effect::Hint),
        }
        None
    }

    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(&self.table), &shell.motion);
        if let Some(at) = self.table.next_slide_at() {
            shell.motion.wake_in(at - shell.now());
        }
        if let Some(advice) = self.table.advice() {
            text::announce(ui, layout.panel, &merge::advice_text(advice, shell.language));
        }
    }

    fn describe(&self, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(&self.table), shell.language)
    }

    fn header(&self, shell: &Shell) -> Header {
        let stats = self.table.stats(shell.profile.records(), shell.now(), shell.language);
        Header { stats, bar: None }
    }

    fn dock(&self, shell: &Shell) -> Vec<Tool<Action>> {
        let redo = tool(MergeAction::Redo, t!(shell, "redo")).key(Shortcut::REDO.0);
        let redo = redo.with(|button| button.icon(emoji!("↪")).enabled(self.session().can_redo()));
        let mut tools = self.undo_tool(shell).map_or_else(Vec::new, |undo| vec![undo, redo]);
        let is_auto = self.table.is_autoplaying();
        let auto_icon = if is_auto { emoji!("⏹") } else { emoji!("▶") };
        tools.extend([
            tool(MergeAction::Hint, t!(shell, "hint"))
                .key(Key::Space)
                .with(|button| button.icon(emoji!("💡"))),
            tool(MergeAction::Autoplay, t!(shell, "merge-auto"))
                .key(Key::Num1)
                .with(|button| button.icon(auto_icon).selected(is_auto)),
            tool(MergeAction::Speed, t!(shell, "merge-speed"))
                .key(Key::Num2)
                .with(|button| button.icon(emoji!("⏩")).count(self.table.speed().into())),
        ]);
        tools
    }

    fn menu(&self, shell: &Shell) -> Vec<Tool<Action>> {
        vec![Tool::new(Command::ClearBest, t!(shell, "clear-best")).key(Key::Num0)]
    }

    fn banner(&self, shell: &Shell) -> Option<Banner<Action>> {
        let go_on = Tool::new(Command::Own(Action::GoOn), t!(shell, "merge-go-on")).key(Key::Enter);
        let text = t!(shell, "merge-goal", tile = self.game().rules().goal().to_string());
        self.board.won_at.map(|_| Banner { tools: vec![go_on], ..Banner::new(text) })
    }

    fn result_tools(&self, shell: &Shell) -> Vec<Tool<Action>> {
        Vec::from_iter(self.undo_tool(shell))
    }
}

fn seen(table: &MergeTable) -> Seen<'_> {
    Seen {
        advice: table.advice(),
        is_rushing: table.is_autoplaying() && table.speed() > WATCHABLE_SPEED,
        ..Seen::new(table.game().board(), table.game().newest())
    }
}

fn tool(action: MergeAction, label: String) -> Tool<Action> {
    Tool::new(Command::Own(Action::Table(action)), label)
}

impl MergeView {
    fn undo_tool(&self, shell: &Shell) -> Option<Tool<Action>> {
        let undo = tool(MergeAction::Undo, t!(shell, "undo")).key(Shortcut::UNDO.0);
        shell.settings().merge.undo.then(|| {
            undo.with(|button| button.icon(emoji!("↩")).enabled(self.session().can_undo()))
        })
    }
}
