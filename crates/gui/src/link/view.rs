//! Solo Lianliankan: joins its table to its board.

use egui::{Key, Ui};
use sanpan_client::{Figures, LinkAction, LinkNews, LinkTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Aid, Event, Game};
use sanpan_play::link::{self, Mode};
use sanpan_play::{Game as _, GameId, t};
use sanpan_sound::Effect;

use super::{Faces, LinkBoard, Seen, paint};
use crate::board::{BoardShape, BoardWidget, Input, Layout, Shortcut, Ticker};
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::{Banner, Command, Header, Illustration, Tool, View};

/// A passing message about the last thing that happened.
struct Remark {
    text: String,
    about: Option<Cell>,
    until: Millis,
}

pub(crate) struct LinkView {
    table: LinkTable,
    board: LinkBoard,
    remark: Option<Remark>,
    /// How many cells the search just visited, for the remark on its pair.
    searched: Option<String>,
    ticker: Ticker,
}

impl View for LinkView {
    type Game = Game;
    type Table = LinkTable;
    type Action = LinkAction;

    fn usual_mode(shell: &Shell) -> Mode {
        Game::level(shell.profile.records().open_level(GameId::Link)).unwrap_or_default()
    }

    fn new(table: LinkTable, shell: &Shell) -> Self {
        let board = LinkBoard::dealt(shell.now());
        Self { table, board, remark: None, searched: None, ticker: Ticker::default() }
    }

    fn table(&self) -> &LinkTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut LinkTable {
        &mut self.table
    }

    fn shape(&self) -> BoardShape {
        paint::shape(self.game().board().size())
    }

    fn input(&mut self, input: Input, layout: &Layout, shell: &mut Shell) {
        let picked = self.board.input(input, layout, &seen(&self.table, shell), &shell.motion);
        if let Some(cell) = picked {
            self.table.pick(cell, &shell.settings().link, shell.now());
        }
    }

    fn act(&mut self, action: LinkAction, shell: &mut Shell) {
        self.table.act(action, shell.now());
    }

    fn hear(&mut self, news: LinkNews, shell: &mut Shell) -> Option<Cell> {
        if let Some(text) = news.text(shell.language) {
            let about = if let LinkNews::Missed(pair, _) = news { Some(pair[1]) } else { None };
            self.remark(text, about, shell);
        }
        match news {
            LinkNews::Game(event) => return self.hear_event(event, shell),
            LinkNews::Selected => shell.sound(Effect::Select),
            LinkNews::Missed(pair, _) => {
                shell.sound(Effect::Error);
                self.board.miss(pair, shell.now());
            }
            LinkNews::Searched(trace) => {
                let search = link::search_name(shell.settings().link.search, shell.language);
                self.searched =
                    Some(t!(shell, "search-count", search = search, count = trace.visited.len()));
                self.board.search(trace, shell.now());
            }
            LinkNews::Undone => {
                self.board = LinkBoard::default();
                self.remark = None;
                shell.sound(Effect::Slide);
            }
            LinkNews::HintUnsure | LinkNews::CannotShuffle => {}
        }
        None
    }

    fn paint(&mut self, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(&self.table, shell), &shell.motion);
        let left = self.game().time_left(self.session().elapsed(shell.now()));
        shell.sound(self.ticker.follow(left.filter(|_| self.table.session().is_live())));
    }

    fn describe(&self, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(&self.table, shell), shell.language)
    }

    fn header(&self, shell: &Shell) -> Header {
        let game = self.game();
        let elapsed = self.session().elapsed(shell.now());
        if self.session().clock_runs() {
            shell.motion.wake_in(Millis(1000 - elapsed.0 % 1000));
            shell.motion.before(shell.now() + game.combo_time_left(elapsed));
        }
        let stats = self.table.stats(shell.profile.records(), shell.now(), shell.language);
        Header { stats, bar: game.time_bar(elapsed) }
    }

    fn dock(&self, shell: &Shell) -> Vec<Tool<LinkAction>> {
        let rules = self.game().rules();
        let aids =
            Aid::ALL.into_iter().filter(|aid| *aid != Aid::MoreTime || rules.limit.is_some());
        let mut tools: Vec<_> = aids.map(|aid| self.aid_tool(aid, shell)).collect();
        if rules.undo {
            tools.push(self.undo_tool(shell));
            let redo =
                Tool::new(Command::Own(LinkAction::Redo), t!(shell, "redo")).key(Shortcut::REDO.0);
            tools.push(
                redo.with(|button| button.icon(emoji!("↪")).enabled(self.session().can_redo())),
            );
        }
        tools
    }

    fn menu(&self, shell: &Shell) -> Vec<Tool<LinkAction>> {
        Vec::from_iter(
            self.game()
                .rules()
                .undo
                .then(|| Tool::new(Command::Restart, t!(shell, "restart")).key(Key::R)),
        )
    }

    fn banner(&self, shell: &Shell) -> Option<Banner<LinkAction>> {
        let Some(text) = self.table.impasse(shell.language) else {
            let remark = self.remark.as_ref().filter(|remark| shell.motion.before(remark.until))?;
            return Some(Banner { about: remark.about, ..Banner::new(remark.text.clone()) });
        };
        let mut tools = Vec::from_iter(self.session().can_undo().then(|| self.undo_tool(shell)));
        tools.extend(self.table.offers(Aid::Shuffle).then(|| self.aid_tool(Aid::Shuffle, shell)));
        Some(Banner { tools, ..Banner::new(text) })
    }

    fn lesson(&self, layout: &Layout, shell: &Shell) -> Option<(String, Illustration)> {
        let (lesson, faces, turned) = (
            self.session().mode().level()?.lesson?,
            seen(&self.table, shell).faces,
            layout.is_turned(),
        );
        let picture = move |painter: &egui::Painter, room| {
            super::lesson::paint(painter, room, lesson, &faces, turned);
        };
        Some((link::lesson_text(lesson, shell.language, turned), Box::new(picture)))
    }

    fn result_tools(&self, shell: &Shell) -> Vec<Tool<LinkAction>> {
        // On a board from a file, trying again is a restart already.
        if self.session().is_on_given_board() { Vec::new() } else { self.menu(shell) }
    }
}

fn seen<'a>(table: &'a LinkTable, shell: &Shell) -> Seen<'a> {
    let faces = Faces::chosen(table.session().mode().theme(), shell);
    Seen { board: table.game().board(), faces, selection: table.selection() }
}

impl LinkView {
    fn remark(&mut self, text: String, about: Option<Cell>, shell: &Shell) {
        let text = [Some(text), self.searched.take()]
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        let reading_time = Millis((700 + 45 * text.len() as u64).min(4000));
        self.remark =
            (!text.is_empty()).then(|| Remark { text, about, until: shell.now() + reading_time });
    }

    fn hear_event(&mut self, event: Event, shell: &mut Shell) -> Option<Cell> {
        if let about @ Some(_) = LinkBoard::place_of(&event) {
            self.remark(String::new(), about, shell);
        }
        let hinted = if let Event::Hinted(path) = event { Some(path.ends()[0]) } else { None };
        shell.sound(self.board.hear(event, &seen(&self.table, shell), &shell.motion));
        hinted
    }

    fn aid_tool(&self, aid: Aid, shell: &Shell) -> Tool<LinkAction> {
        let (icon, key) = match aid {
            Aid::Hint => (emoji!("💡"), Key::Space),
            Aid::Shuffle => (emoji!("🔀"), Key::Num1),
            Aid::Bomb => (emoji!("💣"), Key::Num2),
            Aid::MoreTime => (emoji!("⏳"), Key::Num3),
        };
        let left = self.game().aids_left()[aid].into();
        Tool::new(Command::Own(LinkAction::Aid(aid)), link::aid_name(aid, shell.language))
            .key(key)
            .with(|button| button.icon(icon).count(left).enabled(self.table.offers(aid)))
    }

    fn undo_tool(&self, shell: &Shell) -> Tool<LinkAction> {
        let undo =
            Tool::new(Command::Own(LinkAction::Undo), t!(shell, "undo")).key(Shortcut::UNDO.0);
        undo.with(|button| button.icon(emoji!("↩")).enabled(self.session().can_undo()))
    }
}
