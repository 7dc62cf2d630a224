//! Solo Minesweeper: joins its table to its board.

use egui::{Rect, Ui};
use sanpan_client::solo::{Banner, Command, MinesCommand};
use sanpan_client::{MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_mines::{Event, Refusal};
use sanpan_play::lab::SolverWalk;
use sanpan_play::{Mode, t};
use sanpan_sound::Effect;

use super::{Instruments, MinesBoard, Reading, Seen};
use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::shell::Shell;
use crate::solo::View;
use crate::widgets::shows_keys;

pub(crate) struct MinesView {
    board: MinesBoard,
    instruments: Instruments,
}

impl View for MinesView {
    type Table = MinesTable;

    fn new(_now: Millis) -> Self {
        Self { board: MinesBoard::default(), instruments: Instruments::default() }
    }

    fn shape(table: &MinesTable) -> BoardShape {
        MinesBoard::shape(&seen(table))
    }

    fn input(&mut self, table: &mut MinesTable, input: Input, layout: &Layout, shell: &Shell) {
        if let Input::Press(at, _) | Input::Release(at, _) | Input::Tap(at) | Input::Hold(at) =
            input
        {
            table.point_at(layout.place_at(at), shell.now());
        }
        let asked = self.board.input(input, layout, &seen(table), &shell.motion);
        if let Some((click, cell)) = asked {
            table.click(click, cell, &shell.settings().mines, shell.now());
        }
    }

    fn hear(&mut self, table: &MinesTable, news: MinesNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MinesNews::Game(event) => {
                // On a large board the cell that must be opened first may have been out of view.
                let is_start = |first: &Cell| matches!(&event, Event::Revealed(cells) if cells.first() == Some(first));
                let start = table.session().first_cell().filter(is_start);
                let seen = seen(table);
                shell.sound(self.board.hear(event, &seen, &shell.motion));
                return start;
            }
            MinesNews::Refused(_, Refusal::Flagged) => shell.sound(Effect::Error),
            MinesNews::Hinted if table.session().is_live() => {
                shell.sound(Effect::Hint);
                return table.hinted_cell();
            }
            MinesNews::TooTangled => shell.toasts.say(t!(shell, "mines-too-tangled")),
            MinesNews::Refused(..) | MinesNews::Hinted => {}
        }
        None
    }

    fn proof(table: &MinesTable) -> Option<SolverWalk> {
        SolverWalk::on(table.game().field()?.clone(), &table.game().position())
    }

    fn paint(&mut self, table: &MinesTable, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(table), &shell.motion);
    }

    fn board_room(table: &MinesTable, room: Rect) -> Rect {
        Instruments::board_room(room, table.expert())
    }

    fn show_around(
        &mut self,
        table: &mut MinesTable,
        ui: &mut Ui,
        (room, layout): (Rect, &Layout),
        shell: &mut Shell,
    ) -> Option<Command<MinesCommand>> {
        if let Some(at) =
            ui.input(|input| input.pointer.hover_pos()).filter(|at| layout.panel.contains(*at))
        {
            table.point_at(layout.place_at(at), shell.now());
        }
        let session = table.session();
        let reading = Reading {
            game: session.game(),
            mode: *session.mode(),
            track: session.track(),
            time: session.elapsed(shell.now()),
            is_live: session.is_live(),
        };
        self.instruments
            .show(ui, (room, layout), reading, table.expert(), shell)
            .then_some(Command::NewGame)
    }

    /// The rules in short, at the start of the first level until that has been won.
    fn remark(&self, table: &MinesTable, shell: &Shell) -> Option<Banner<MinesCommand>> {
        let session = table.session();
        let mode = Mode::from(*session.mode());
        let is_new = mode.level_number() == Some(1)
            && session.steps().len() <= 1
            && shell.profile.records().standing(mode).stars == 0;
        let has_mouse = shows_keys(&shell.motion.ctx);
        let tip = if has_mouse { "mines-first-tip-mouse" } else { "mines-first-tip-touch" };
        is_new.then(|| Banner::new(t!(shell, tip), None))
    }

    fn describe(&self, table: &MinesTable, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(table), shell.language)
    }
}

fn seen(table: &MinesTable) -> Seen<'_> {
    Seen {
        size: table.game().size(),
        look: Box::new(|cell| table.game().look(cell)),
        is_over: table.game().outcome().is_some(),
        start: table.start_cell(),
        opening: table.laying_at(),
        asked: &[],
        hint: table.hint(),
        hinted: table.hinted_cell(),
        odds: table.odds(),
        flag_mode: table.is_in_flag_mode(),
        expert: table.expert(),
    }
}
