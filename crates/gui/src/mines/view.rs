//! Solo Minesweeper: joins its table to its board.

use egui::{Key, Ui};
use sanpan_client::{MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_mines::{Event, Game, Refusal, Setup};
use sanpan_play::mines::{self, Mode};
use sanpan_play::{Game as _, GameId, t};
use sanpan_sound::Effect;

use super::{MinesBoard, Seen};
use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::look::icons::{self, emoji};
use crate::shell::Shell;
use crate::solo::{self, Banner, Command, Header, Tool, View};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Hint,
    Odds,
    FlagMode,
    /// Starts again with fewer mines.
    Accept(Setup),
}

pub(crate) struct MinesView {
    table: MinesTable,
    board: MinesBoard,
    /// Whether a plain click flags, and a long press reveals.
    flag_mode: bool,
    laying_since: Option<Millis>,
}

impl View for MinesView {
    type Game = Game;
    type Table = MinesTable;
    type Action = Action;

    fn usual_mode(shell: &Shell) -> Mode {
        Game::level(shell.profile.records().open_level(GameId::Mines))
            .unwrap_or(Mode::Free(shell.settings().mines.setup))
    }

    fn new(table: MinesTable, _shell: &Shell) -> Self {
        Self { table, board: MinesBoard::default(), flag_mode: false, laying_since: None }
    }

    fn table(&self) -> &MinesTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut MinesTable {
        &mut self.table
    }

    fn shape(&self) -> BoardShape {
        MinesBoard::shape(&seen(&self.table, self.flag_mode))
    }

    fn input(&mut self, input: Input, layout: &Layout, shell: &mut Shell) {
        let seen = seen(&self.table, self.flag_mode);
        if let Some((click, cell)) = self.board.input(input, layout, &seen, &shell.motion) {
            self.table.click(click, cell, &shell.settings().mines, shell.now());
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Hint => self.table.toggle_hint(),
            Action::Odds => self.table.toggle_odds(),
            Action::FlagMode => self.flag_mode ^= true,
            Action::Accept(setup) => {
                shell.change_settings(|settings| settings.mines.setup = setup);
                solo::start::<Self>(shell, Mode::Free(setup));
            }
        }
    }

    fn hear(&mut self, news: MinesNews, shell: &mut Shell) -> Option<Cell> {
        match news {
            MinesNews::Game(event) => {
                // On a large board the cell that must be opened first may have been out of view.
                let is_start = |first: &Cell| matches!(&event, Event::Revealed(cells) if cells.first() == Some(first));
                let start = self.session().first_cell().filter(is_start);
                let seen = seen(&self.table, self.flag_mode);
                shell.sound(self.board.hear(event, &seen, &shell.motion));
                return start;
            }
            MinesNews::Refused(_, Refusal::Flagged) => shell.sound(Effect::Error),
            MinesNews::Hinted if self.session().is_live() => {
                shell.sound(Effect::Hint);
                return self.table.hinted_cell();
            }
            MinesNews::TooTangled => shell.toasts.say(t!(shell, "mines-too-tangled")),
            MinesNews::Refused(..) | MinesNews::Hinted => {}
        }
        None
    }

    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.laying_since =
            self.table.laying_at().map(|_| self.laying_since.unwrap_or(shell.now()));
        self.board.paint(ui.painter(), layout, &seen(&self.table, self.flag_mode), &shell.motion);
    }

    fn describe(&self, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(&self.table, self.flag_mode), shell.language)
    }

    fn header(&self, shell: &Shell) -> Header {
        let elapsed = self.game().elapsed(self.session().elapsed(shell.now()));
        if self.session().clock_runs() {
            shell.motion.wake_in(Millis(100 - elapsed.0 % 100));
        }
        let stats = self.table.stats(shell.profile.records(), shell.now(), shell.language);
        Header { stats, bar: None }
    }

    fn dock(&self, shell: &Shell) -> Vec<Tool<Action>> {
        let own = |action, label| Tool::new(Command::Own(action), label);
        let mut tools = vec![
            own(Action::Hint, t!(shell, "hint"))
                .key(Key::Space)
                .with(|button| button.icon(emoji!("💡"))),
            own(Action::Odds, t!(shell, "mines-odds"))
                .key(Key::O)
                .with(|button| button.icon(emoji!("📊")).selected(self.table.shows_odds())),
            Tool::new(Command::NewGame, t!(shell, "new-game"))
                .key(Key::F2)
                .with(|button| button.icon(emoji!("🔄"))),
        ];
        let flag_mode = own(Action::FlagMode, t!(shell, "mines-flag-mode")).key(Key::M);
        tools.insert(0, flag_mode.with(|button| button.icon(icons::FLAG).selected(self.flag_mode)));
        tools
    }

    fn banner(&self, shell: &Shell) -> Option<Banner<Action>> {
        if let Some(setup) = self.table.offer() {
            let accept = Tool::new(
                Command::Own(Action::Accept(setup)),
                t!(shell, "mines-accept-fewer", count = setup.mines()),
            );
            return Some(Banner {
                tools: vec![accept.key(Key::Num1)],
                ..Banner::new(t!(shell, "mines-too-dense"))
            });
        }
        if self.laying_since.is_some_and(|since| !shell.motion.before(since + Millis(250))) {
            return Some(Banner::new(t!(shell, "mines-laying")));
        }
        if let about @ Some(_) = self.table.start_cell() {
            return Some(Banner { about, ..Banner::new(t!(shell, "share-start-banner")) });
        }
        let text = mines::hint_text(self.table.hint()?, self.game(), shell.language);
        Some(Banner { about: self.table.hinted_cell(), ..Banner::new(text) })
    }
}

fn seen(table: &MinesTable, flag_mode: bool) -> Seen<'_> {
    Seen {
        looks: table.game(),
        is_over: table.game().outcome().is_some(),
        start: table.start_cell(),
        opening: table.laying_at(),
        hint: table.hint(),
        hinted: table.hinted_cell(),
        odds: table.odds(),
        flag_mode,
    }
}
