//! Solo Lianliankan on the screen.

use sanpan_client::{LinkAction, LinkNews, LinkTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Aid, Event};
use sanpan_play::link::{self, Mode};
use sanpan_play::t;

use super::tiles::{self, Flashes, Scene};
use crate::board::{Gesture, Shape};
use crate::shell::Shell;
use crate::solo::{Command, Place, Tool, View, history_tools};
use crate::ui::{MouseButton, Ui};

#[derive(Default)]
pub(crate) struct LinkView {
    flashes: Flashes,
}

impl View for LinkView {
    type Table = LinkTable;
    type Action = LinkAction;

    fn standard_mode() -> Mode {
        Mode::default()
    }

    fn shape(table: &LinkTable) -> Shape {
        tiles::shape(table.game().board().size())
    }

    fn input(
        &mut self,
        table: &mut LinkTable,
        board: Place<'_>,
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

    fn act(&mut self, table: &mut LinkTable, action: LinkAction, _: Cell, shell: &mut Shell) {
        table.act(action, shell.now);
    }

    fn hear(&mut self, _: &LinkTable, news: LinkNews, shell: &mut Shell) -> Option<Cell> {
        if let Some(text) = news.text(shell.language()) {
            shell.say(text);
        }
        match news {
            LinkNews::Game(Event::Removed { removal, .. }) => {
                self.flashes.remove(removal, shell.now);
            }
            LinkNews::Game(Event::Hinted(path)) => {
                self.flashes.hint(path, shell.now);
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

    fn paint(&self, table: &LinkTable, board: Place<'_>, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (session, has_emoji) = (table.session(), ui.abilities.emoji);
        let theme = shell.settings().link.theme.unwrap_or(session.mode().theme());
        let scene = Scene {
            board: table.game().board(),
            face: &|kind| tiles::piece(theme, kind, has_emoji),
            is_dark: false,
            selection: table.selection(),
            claimed: &[],
            cursor: session.is_live().then_some(board.viewport.cursor),
        };
        self.flashes.paint(&scene, board.layout, ui, shell);
        if session.clock_runs() {
            shell.wake_in(table.game().combo_time_left(session.elapsed(shell.now)));
        }
    }

    fn dock(&self, table: &LinkTable, shell: &Shell) -> Vec<Tool<LinkAction>> {
        let game = table.game();
        let tool = |(aid, key)| {
            let label =
                format!("{} ×{}", link::aid_name(aid, shell.language()), game.aids_left()[aid]);
            Tool::new(Command::Own(LinkAction::Aid(aid)), label)
                .letter(key)
                .enabled(table.offers(aid))
        };
        let aids = Aid::ALL.into_iter().zip([' ', '1', '2', '3']);
        let mut tools: Vec<_> = aids
            .filter(|(aid, _)| *aid != Aid::MoreTime || game.deadline().is_some())
            .map(tool)
            .collect();
        if game.rules().undo {
            tools.extend(history_tools(
                table.session(),
                [LinkAction::Undo, LinkAction::Redo],
                shell,
            ));
        }
        tools
    }

    fn menu(table: &LinkTable, shell: &Shell) -> Vec<Tool<LinkAction>> {
        let restart = Tool::new(Command::Restart, t!(shell.language(), "restart")).letter('r');
        Vec::from_iter(table.game().rules().undo.then_some(restart))
    }

    fn banner(table: &LinkTable, shell: &Shell) -> Option<String> {
        table.impasse(shell.language())
    }

    fn lesson(table: &LinkTable, shell: &Shell) -> Option<String> {
        Some(link::lesson_text(table.session().mode().level()?.lesson?, shell.language(), false))
    }

    fn clock(table: &LinkTable, shell: &Shell) -> Option<(Millis, Millis)> {
        table.game().time_left(table.session().elapsed(shell.now)).zip(table.game().rules().limit)
    }
}
