//! Solo Lianliankan: joins its table to its board.

use egui::Ui;
use sanpan_client::solo::{Banner, Playable};
use sanpan_client::{LinkAction, LinkNews, LinkTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_link::Event;
use sanpan_play::{link, t};
use sanpan_sound::Effect;

use super::{Faces, LinkBoard, Seen, paint};
use crate::board::{BoardShape, BoardWidget, Input, Layout, Ticker};
use crate::shell::Shell;
use crate::solo::{Illustration, View};

/// A passing message about the last thing that happened.
struct Remark {
    text: String,
    about: Option<Cell>,
    until: Millis,
}

pub(crate) struct LinkView {
    board: LinkBoard,
    remark: Option<Remark>,
    /// How many cells the search just visited, for the remark on its pair.
    searched: Option<String>,
    ticker: Ticker,
}

impl View for LinkView {
    type Table = LinkTable;

    fn new(now: Millis) -> Self {
        let board = LinkBoard::dealt(now);
        Self { board, remark: None, searched: None, ticker: Ticker::default() }
    }

    fn shape(table: &LinkTable) -> BoardShape {
        paint::shape(table.game().board().size())
    }

    fn input(&mut self, table: &mut LinkTable, input: Input, layout: &Layout, shell: &Shell) {
        let picked = self.board.input(input, layout, &seen(table, shell), &shell.motion);
        if let Some(cell) = picked {
            table.pick(cell, &shell.settings().link, shell.now());
        }
    }

    fn hear(&mut self, table: &LinkTable, news: LinkNews, shell: &mut Shell) -> Option<Cell> {
        if let Some(text) = news.text(shell.language) {
            let about = if let LinkNews::Missed(pair, _) = news { Some(pair[1]) } else { None };
            self.say(text, about, shell);
        }
        match news {
            LinkNews::Game(event) => return self.hear_event(table, event, shell),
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

    fn paint(&mut self, table: &LinkTable, ui: &mut Ui, layout: &Layout, shell: &mut Shell) {
        self.board.paint(ui.painter(), layout, &seen(table, shell), &shell.motion);
        let left = table.game().time_left(table.session().elapsed(shell.now()));
        shell.sound(self.ticker.follow(left.filter(|_| table.session().is_live())));
    }

    fn describe(&self, table: &LinkTable, cell: Cell, shell: &Shell) -> String {
        self.board.describe(cell, &seen(table, shell), shell.language)
    }

    fn remark(&self, _: &LinkTable, shell: &Shell) -> Option<Banner<LinkAction>> {
        let remark = self.remark.as_ref().filter(|remark| shell.motion.before(remark.until))?;
        Some(Banner::new(remark.text.clone(), remark.about))
    }

    fn lesson(table: &LinkTable, layout: &Layout, shell: &Shell) -> Option<Illustration> {
        let lesson = table.lesson()?;
        let faces = seen(table, shell).faces;
        let is_turned = layout.is_turned();
        Some(Box::new(move |painter, room| {
            super::lesson::paint(painter, room, lesson, &faces, is_turned);
        }))
    }
}

fn seen<'a>(table: &'a LinkTable, shell: &Shell) -> Seen<'a> {
    let faces = Faces::chosen(table.session().mode().theme(), shell);
    Seen { board: table.game().board(), faces, selection: table.selection() }
}

impl LinkView {
    fn say(&mut self, text: String, about: Option<Cell>, shell: &Shell) {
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

    fn hear_event(&mut self, table: &LinkTable, event: Event, shell: &mut Shell) -> Option<Cell> {
        if let about @ Some(_) = LinkBoard::place_of(&event) {
            self.say(String::new(), about, shell);
        }
        let hinted = if let Event::Hinted(path) = event { Some(path.ends()[0]) } else { None };
        shell.sound(self.board.hear(event, &seen(table, shell), &shell.motion));
        hinted
    }
}
