//! Minesweeper on the screen.

use egui::{Key, Ui};
use sanpan_client::{MinesAction, MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Grid, Millis};
use sanpan_mines::{Chance, Event, Game, Look, Refusal, Setup};
use sanpan_play::mines::{self, Mode};
use sanpan_play::{Game as _, GameId, t};
use sanpan_sound::Effect;

use super::clicks::{Click, Clicks};
use super::{marks, paint};
use crate::board::{BoardShape, Input, Layout, Shortcut};
use crate::look::icons::{self, emoji};
use crate::look::motion::ease_out;
use crate::shell::Shell;
use crate::solo::{self, Banner, Command, Header, Tool, View};

/// A cover takes this long to go, and the ripple moves on a cell in `RIPPLE_STEP`.
const UNCOVER: u64 = 140;
const RIPPLE_STEP: u64 = 16;
const RIPPLE_MOST: u64 = 320;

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
    clicks: Clicks,
    /// The cell under a finger.
    touched: Option<Cell>,
    /// Whether a plain click flags, and a long press reveals.
    flag_mode: bool,
    /// When each cell's cover starts to go, and when the last will have gone.
    uncovers_at: Grid<Option<Millis>>,
    ripple_ends: Millis,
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
        let uncovers_at = Grid::filled(table.game().size(), None);
        Self {
            table,
            clicks: Clicks::default(),
            touched: None,
            flag_mode: false,
            uncovers_at,
            ripple_ends: Millis::ZERO,
            laying_since: None,
        }
    }

    fn table(&self) -> &MinesTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut MinesTable {
        &mut self.table
    }

    fn shape(&self) -> BoardShape {
        paint::shape(self.game().size())
    }

    fn input(&mut self, input: Input, layout: &Layout, shell: &mut Shell) {
        let (plain, long) =
            if self.flag_mode { (Click::Mark, Click::Open) } else { (Click::Open, Click::Mark) };
        let by_mode = |(click, cell)| (if click == Click::Open { plain } else { click }, cell);
        self.touched = None;
        let click = match input {
            Input::Press(at, button) => self.clicks.press(button, layout.cell_at(at)),
            Input::Release(at, button) => {
                self.clicks.release(button, layout.cell_at(at)).map(by_mode)
            }
            Input::Tap(at) => layout.cell_at(at).map(|cell| (plain, cell)),
            Input::Hold(at) => layout.cell_at(at).map(|cell| (long, cell)),
            Input::Choose(cell) => Some((plain, cell)),
            Input::Key(Shortcut(Key::F), cell) => cell.map(|cell| (Click::Mark, cell)),
            Input::Touch(at) => return self.touched = layout.cell_at(at),
            Input::Cancel => return self.clicks = Clicks::default(),
            Input::Push(_) | Input::Key(..) => None,
        };
        let Some((click, cell)) = click else { return };
        let mark = MinesAction::marking(self.game().look(cell), &shell.settings().mines);
        let action = match (click, mark) {
            (Click::Mark, Some(mark)) => mark,
            // The right button on a number is the first half of a chord.
            (Click::Mark, None) if matches!(input, Input::Press(..) | Input::Key(..)) => return,
            (Click::Chord, _) => MinesAction::Chord,
            (Click::Open | Click::Mark, _) => MinesAction::Open,
        };
        self.table.act(action, cell, shell.now());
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
            MinesNews::Game(Event::Revealed(cells)) => {
                shell.sound(Effect::Reveal);
                let clicked = cells.first().copied()?;
                self.ripple(clicked, cells, shell.now());
                // On a large board the marked cell may have been out of view.
                return self.session().first_cell().filter(|&first| first == clicked);
            }
            MinesNews::Game(Event::Exploded(cells)) => {
                shell.sound(Effect::Explosion);
                let mines = self
                    .game()
                    .size()
                    .cells()
                    .filter(|&cell| self.game().look(cell) == Look::Mine)
                    .collect();
                self.ripple(cells.first().copied()?, mines, shell.now() + Millis(100));
            }
            MinesNews::Game(Event::Marked(..)) => shell.sound(Effect::Flag),
            MinesNews::Refused(_, Refusal::Flagged) => shell.sound(Effect::Error),
            MinesNews::Hinted if self.session().is_live() => {
                shell.sound(Effect::Hint);
                return self.table.hinted_cell();
            }
            MinesNews::TooTangled => shell.toasts.say(t!(shell, "mines-too-tangled")),
            MinesNews::Game(Event::Won) | MinesNews::Refused(..) | MinesNews::Hinted => {}
        }
        None
    }

    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.laying_since =
            self.table.laying_at().map(|_| self.laying_since.unwrap_or(shell.now()));
        let (painter, game, motion) = (ui.painter_at(layout.panel), self.game(), &shell.motion);
        let pressed = self.pressed(ui, layout);
        let is_rippling = motion.now < self.ripple_ends;
        let cover = |cell| match self.uncovers_at[cell] {
            Some(at) if is_rippling => Some(1.0 - ease_out(motion.progress(at, UNCOVER))),
            _ => pressed.contains(&cell).then_some(0.0),
        };
        paint::cells(&painter, layout, |cell| game.look(cell), cover);
        // A hint's marks and the odds would cover each other.
        if let Some(odds) = self.table.odds().filter(|_| self.table.hint().is_none()) {
            marks::odds(&painter, layout, odds, game);
        }
        if let Some(cell) = self.table.start_cell() {
            marks::safe(&painter, layout, cell);
            marks::ring(&painter, layout, cell);
        } else if let Some(hint) = self.table.hint() {
            marks::hint(&painter, layout, hint, game);
        }
    }

    fn describe(&self, cell: Cell, shell: &Shell) -> String {
        let what = mines::look_name(self.game().look(cell), shell.language);
        match self.table.odds().and_then(|odds| odds.get(cell)) {
            _ if self.table.start_cell() == Some(cell) => {
                t!(shell, "share-start-cell", what = what)
            }
            _ if self.table.hinted_cell() == Some(cell) => t!(shell, "hinted-cell", what = what),
            Some(Chance::Risk(risk)) => {
                t!(shell, "mines-with-odds", what = what, risk = mines::percent(risk))
            }
            Some(certain) => {
                t!(shell, "mines-with-odds", what = what, risk = certain.probability() * 100.0)
            }
            None => what,
        }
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

impl MinesView {
    /// Lets the covers of `cells` go in rings around `centre`.
    fn ripple(&mut self, centre: Cell, cells: Vec<Cell>, start: Millis) {
        for cell in cells {
            let distance = cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col));
            let at = start + Millis((u64::from(distance) * RIPPLE_STEP).min(RIPPLE_MOST));
            self.uncovers_at[cell] = Some(at);
            self.ripple_ends = self.ripple_ends.max(at + Millis(UNCOVER));
        }
    }

    /// The covered cells that would open if the player let go now.
    fn pressed(&self, ui: &Ui, layout: &Layout) -> Vec<Cell> {
        let hovered =
            ui.input(|input| input.pointer.latest_pos()).and_then(|at| layout.cell_at(at));
        let armed =
            self.clicks.armed().filter(|(_, cell)| Some(*cell) == hovered).map(|(_, cell)| cell);
        let Some(cell) = self.table.laying_at().or(armed).or(self.touched) else {
            return Vec::new();
        };
        let look = |cell| self.game().look(cell);
        let cells = if matches!(look(cell), Look::Number(_)) {
            layout.size.neighbours(cell).collect()
        } else {
            Vec::from_iter((!self.flag_mode).then_some(cell))
        };
        cells
            .into_iter()
            .filter(|&cell| matches!(look(cell), Look::Covered | Look::Question))
            .collect()
    }
}
