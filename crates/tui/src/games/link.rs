//! Solo Lianliankan on the screen.

use sanpan_client::{LinkNews, LinkTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_link::Event;

use super::tiles::{self, Flashes, Scene};
use crate::board::{Gesture, Shape};
use crate::shell::Shell;
use crate::solo::{BoardArea, View};
use crate::ui::{MouseButton, Ui};

#[derive(Default)]
pub(crate) struct LinkView {
    flashes: Flashes,
}

impl View for LinkView {
    type Table = LinkTable;

    fn shape(table: &LinkTable) -> Shape {
        tiles::shape(table.game().board().size())
    }

    fn input(
        &mut self,
        table: &mut LinkTable,
        board: BoardArea<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        let picked = match board.viewport.gesture(ui, board.layout) {
            Some(Gesture::Choose(cell) | Gesture::Press(Some(cell), MouseButton::Left)) => {
                self.flashes.aim(cell, table.game().board(), shell.now)
            }
            Some(Gesture::Press(..)) => None,
            Some(Gesture::Release(..)) | None => return,
        };
        table.pick(picked, &shell.settings().link, shell.now);
    }

    fn hear(&mut self, table: &LinkTable, news: LinkNews, shell: &mut Shell) -> Option<Cell> {
        let is_dealt = matches!(news, LinkNews::Game(Event::Shuffled { .. }));
        let next_board = table.next_board_text(shell.language(), false).filter(|_| is_dealt);
        if let Some(text) = next_board.or_else(|| table.explain(&news, shell.language())) {
            shell.say(text);
        }
        match news {
            LinkNews::Game(Event::Removed { removal, .. }) => {
                self.flashes.remove(removal, shell.now);
            }
            LinkNews::Game(Event::Hinted(path)) => {
                self.flashes.hint(path);
                return Some(path.ends()[0]);
            }
            LinkNews::Missed(pair, _) => self.flashes.miss(pair, shell.now),
            LinkNews::Game(Event::Shuffled { .. }) | LinkNews::Undone => {
                self.flashes = Flashes::default();
            }
            _ => {}
        }
        None
    }

    fn paint(&self, table: &LinkTable, board: BoardArea<'_>, ui: &mut Ui<'_>, shell: &mut Shell) {
        let session = table.session();
        let has_emoji = ui.abilities.emoji;
        let set = shell.settings().link.chosen_pictures().unwrap_or(session.mode().pictures());
        let scene = Scene {
            board: table.game().board(),
            face: &|kind| tiles::piece(set, kind, has_emoji),
            is_dark: false,
            selection: table.selection(),
            claimed: &[],
            cursor: session.is_live().then_some(board.viewport.cursor),
        };
        self.flashes.paint(&scene, board.layout, ui, shell);
    }

    fn clock(table: &LinkTable, shell: &Shell) -> Option<(Millis, Millis)> {
        table.game().time_left(table.session().elapsed(shell.now)).zip(table.game().rules().limit)
    }
}
