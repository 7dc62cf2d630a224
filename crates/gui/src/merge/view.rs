//! Solo 2048: joins its table to its board.

use egui::Ui;
use sanpan_client::solo::Banner;
use sanpan_client::{MergeAction, MergeNews, MergeTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_merge::Rules;
use sanpan_play::{GameId, merge, t};
use sanpan_sound::Effect;

use super::{MergeBoard, Seen};
use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::shell::Shell;
use crate::solo::View;
use crate::widgets::{shows_keys, text};

/// Past this speed of autoplay, slides are neither animated nor sounded.
const WATCHABLE_SPEED: u16 = 10;

pub(crate) struct MergeView {
    board: MergeBoard,
}

impl View for MergeView {
    type Table = MergeTable;

    fn new(_now: Millis) -> Self {
        Self { board: MergeBoard::default() }
    }

    fn shape(table: &MergeTable) -> BoardShape {
        MergeBoard::shape(&seen(table))
    }

    fn input(&mut self, table: &mut MergeTable, input: Input, layout: &Layout, shell: &Shell) {
        if let Some(direction) = self.board.input(input, layout, &seen(table), &shell.motion) {
            table.slide(direction, shell.now());
        }
    }

    fn hear(&mut self, table: &MergeTable, news: MergeNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MergeNews::Game(event) => {
                shell.sound(self.board.hear(event, &seen(table), &shell.motion));
            }
            MergeNews::Blocked(direction) => self.board.blocked = Some((direction, shell.now())),
            MergeNews::Undone => {
                shell.sound(Effect::Slide);
                self.board = MergeBoard::default();
            }
            MergeNews::Advised => {
                shell.sound(Effect::Hint);
                if table.advice().is_some_and(|advice| advice.lacks_weights()) {
                    shell.toasts.warn(t!(shell, "merge-no-weights"));
                }
            }
        }
        None
    }

    fn paint(&mut self, table: &MergeTable, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(table), &shell.motion);
        if let Some(advice) = table.advice() {
            text::announce(ui, layout.panel, &merge::advice_text(advice, shell.language));
        }
    }

    fn describe(&self, table: &MergeTable, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(table), shell.language)
    }

    fn remark(&self, table: &MergeTable, shell: &Shell) -> Option<Banner<MergeAction>> {
        self.board
            .won_at
            .map(|_| table.goal_banner(shell.language))
            .or_else(|| first_tip(table, shell))
    }

    fn go_on(&mut self) {
        self.board.won_at = None;
    }
}

/// The rules in short, until the first move of a player's first game on the usual board.
fn first_tip(table: &MergeTable, shell: &Shell) -> Option<Banner<MergeAction>> {
    let mut results = shell.profile.records().results().iter().rev();
    let is_new = table.game().rules() == Rules::default()
        && table.session().steps().is_empty()
        && results.all(|result| result.mode.game() != GameId::Merge);
    let has_keys = shows_keys(&shell.motion.ctx);
    let tip = if has_keys { "merge-first-tip-keys" } else { "merge-first-tip-touch" };
    is_new.then(|| Banner::new(t!(shell, tip), None))
}

fn seen(table: &MergeTable) -> Seen<'_> {
    Seen {
        advice: table.advice(),
        is_rushing: table.is_autoplaying() && table.speed() > WATCHABLE_SPEED,
        ..Seen::new(table.game().board(), table.game().newest())
    }
}
